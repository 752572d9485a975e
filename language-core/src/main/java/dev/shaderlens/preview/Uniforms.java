package dev.shaderlens.preview;

import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.host.InputException;
import dev.shaderlens.host.Scalars;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The uniforms of a scene, and the read-only buffers that serve as such. */
final class Uniforms {
  /** Of an array of structures, only so many elements can be set by name. */
  private static final int NAMED_ELEMENTS = 16;

  private static final int MAX_NAMES = 10_000;

  /** Anything larger is data rather than a setting, and starts as zeros. */
  private static final int MAX_BYTES = 1 << 16;

  private final List<Uniform> all = new ArrayList<>();
  private final Set<String> colors;

  /** {@code colors} has the names that the source marks as colours. */
  Uniforms(List<Variable> variables, Set<String> colors) {
    this.colors = colors;
    for (Variable variable : variables) {
      if (variable.space().isHostShared() && !variable.access().canWrite()) {
        collect(variable.name(), variable.type(), variable, 0);
      }
    }
  }

  List<Uniform> leaves() {
    return all.stream().filter(Uniform::isLeaf).toList();
  }

  void check(String name, int count) {
    if (named(name).isEmpty()) {
      throw InputException.unknown("uniform", name, leaves().stream().map(Uniform::name).toList());
    }
    for (Uniform uniform : named(name)) {
      long room = Scalars.of(uniform.type(), 0).count();
      if (count > room) {
        throw new InputException(
            "`" + uniform.name() + "` holds " + room + " numbers, but is given " + count + ".");
      }
    }
  }

  /** The uniforms with this path or, if there is none, those whose path ends with it. */
  private List<Uniform> named(String name) {
    List<Uniform> exact = all.stream().filter(each -> each.name().equals(name)).toList();
    return exact.isEmpty()
        ? all.stream().filter(each -> each.name().endsWith("." + name)).toList()
        : exact;
  }

  /**
   * Writes the start values, and over them those that are set. Names that match nothing are
   * ignored.
   */
  void fill(Variable variable, Buffer buffer, Inputs inputs, int width, int height) {
    for (Uniform uniform : all) {
      if (uniform.variable() == variable && uniform.isLeaf()) {
        write(uniform, uniform.startValue(inputs, width, height), buffer);
      }
    }
    inputs
        .uniforms()
        .forEach((name, numbers) ->
            named(name).stream()
                .filter(each -> each.variable() == variable)
                .forEach(each -> write(each, numbers, buffer)));
  }

  private static void write(Uniform uniform, List<Double> numbers, Buffer buffer) {
    List<Scalars.Slot> slots =
        Scalars.of(uniform.type(), uniform.offset()).limit(numbers.size()).toList();
    for (int i = 0; i < slots.size(); i++) {
      slots.get(i).write(buffer, numbers.get(i));
    }
  }

  private void collect(String path, Type type, Variable variable, long offset) {
    if (all.size() >= MAX_NAMES) {
      return;
    }
    Uniform uniform =
        Uniform.of(
            path,
            type,
            colors.contains(path.substring(path.lastIndexOf('.') + 1)),
            variable,
            offset);
    if (Traits.of(type).fixedSize() && Layout.of(type).size() <= MAX_BYTES) {
      all.add(uniform);
    }
    if (type instanceof StructType struct) {
      String prefix = path.isEmpty() ? "" : path + ".";
      struct
          .members()
          .forEach(member ->
              collect(prefix + member.name(), member.type(), variable, offset + member.offset()));
    } else if (!uniform.isLeaf()) {
      for (int i = 0; i < Math.min(type.partCount(), NAMED_ELEMENTS); i++) {
        collect(
            path + "[" + i + "]", type.part(i), variable, offset + Scalars.offsetOfPart(type, i));
      }
    }
  }
}
