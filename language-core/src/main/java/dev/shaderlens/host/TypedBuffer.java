package dev.shaderlens.host;

import com.google.gson.JsonElement;
import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.resource.Resource;
import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;

/** A variable's buffer, with a type in which every array has a length. */
public record TypedBuffer(String name, Type type, Buffer buffer) {
  private static final long MAX_BYTES = 1L << 29;

  /** Leaves room for the members before an array of unknown length. */
  private static final long MAX_ARRAY_BYTES = MAX_BYTES / 2;

  /**
   * A buffer of zeros, in which an array of unknown length gets {@code elements}, or as many as
   * fit.
   */
  public static TypedBuffer allocate(Variable variable, long elements) {
    Type type = sized(variable.type(), elements);
    long size = Layout.of(type).size();
    if (type instanceof StructType struct && !Traits.of(variable.type()).fixedSize()) {
      size = struct.members().getLast().offset() + struct.members().getLast().size();
    }
    if (size > MAX_BYTES) {
      throw CompileProblem.CANNOT_RUN.raise(
          Span.at(0),
          "the buffer `%s` is larger than %s MiB".formatted(variable.name(), MAX_BYTES >> 20));
    }
    return new TypedBuffer(
        variable.name(), type, new Buffer((int) Layout.roundUp(size, Integer.BYTES)));
  }

  /** Binds a resource where a variable expects it. */
  public static void bind(Bindings bindings, Variable variable, Resource resource) {
    Decorations.Binding binding = variable.binding();
    if (variable.space() == AddressSpace.IMMEDIATE && resource instanceof Buffer buffer) {
      bindings.pushConstants(buffer);
    } else if (binding != null) {
      bindings.bind(binding.group(), binding.binding(), resource);
    }
  }

  /** The contents: structures as objects, and arrays, vectors and matrices (by column) as lists. */
  public JsonElement toJson() {
    return BufferJson.read(type, 0, buffer);
  }

  private static Type sized(Type type, long elements) {
    return switch (type) {
      case Type.Array(Type element, Count.RuntimeSized _) ->
          new Type.Array(
              element,
              (int)
                  Math.clamp(
                      elements, 1, Math.max(1, MAX_ARRAY_BYTES / Layout.of(element).stride())));
      case Type.Buffer(Count.Fixed(int bytes)) ->
          new Type.Array(Scalar.U32, Math.ceilDiv(bytes, Integer.BYTES));
      case Type.Buffer _ -> sized(new Type.Array(Scalar.U32, Count.RUNTIME), elements);
      case StructType struct when !Traits.of(struct).fixedSize() -> {
        StructType.Builder builder = new StructType.Builder(struct.name());
        for (StructType.Member member : struct.members()) {
          Type part = sized(member.type(), elements);
          builder.addAt(member.offset(), member.name(), part, Layout.of(part), member.io());
        }
        yield builder.build();
      }
      default -> type;
    };
  }
}
