package dev.shaderlens.hlsl;

import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.TextureAccess.Role;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Prints one operation on a texture. */
final class TexturePrinter {
  private static final List<String> CHANNELS = List.of("Red", "Green", "Blue", "Alpha");

  private final Body body;
  private final TextureAccess.Kind kind;
  private final Map<Role, Operand> operands;
  private final Address handle;
  private final TextureType texture;

  TexturePrinter(Body body, TextureAccess access, Statement.Apply apply) {
    this.body = body;
    this.kind = access.kind();
    this.operands = access.byRole(apply.operands());
    this.handle = apply.address();
    this.texture = TextureAccess.textureOf(handle);
  }

  Snippet print(Span place) {
    if (texture.dimension() == TextureType.Dimension.RECT) {
      throw CompileProblem.NOT_IN_TARGET.raise(place, "HLSL", "a rectangle texture");
    }
    return switch (kind) {
      case SAMPLE -> sample();
      case GATHER ->
          filtered(
              operands.get(Role.COMPONENT) instanceof Constant channel
                  ? "Gather" + CHANNELS.get((int) channel.integer())
                  : "GatherCmp",
              Role.REFERENCE);
      case LOAD -> load();
      case STORE -> Snippet.primary(texel() + " = " + take(Role.VALUE).text());
      case SIZE -> Snippet.primary(dimensions() + "." + "xyzw".substring(0, axes()));
      case LEVELS, SAMPLES -> Snippet.primary(dimensions() + "." + "xyzw".charAt(axes()));
    };
  }

  /** A comparison's level is always zero. */
  private Snippet sample() {
    if (operands.containsKey(Role.REFERENCE)) {
      return filtered(
          operands.containsKey(Role.LEVEL) ? "SampleCmpLevelZero" : "SampleCmp", Role.REFERENCE);
    }
    if (operands.containsKey(Role.GRADIENT_X)) {
      return filtered("SampleGrad", Role.GRADIENT_X, Role.GRADIENT_Y);
    }
    return operands.containsKey(Role.LEVEL)
        ? filtered("SampleLevel", Role.LEVEL)
        : filtered(operands.containsKey(Role.BIAS) ? "SampleBias" : "Sample", Role.BIAS);
  }

  private Snippet filtered(String method, Role... particulars) {
    Snippet sampler =
        operands.containsKey(Role.SAMPLER)
            ? take(Role.SAMPLER)
            : Snippet.primary(body.globals.samplerOf(handle.root()));
    Stream<Role> roles =
        Stream.of(List.of(Role.COORDINATES), List.of(particulars), List.of(Role.OFFSET))
            .flatMap(List::stream);
    return call(
        method,
        Stream.concat(Stream.of(sampler), roles.filter(operands::containsKey).map(this::take))
            .toList());
  }

  private Snippet load() {
    if (texture.access().canWrite()) {
      return Snippet.primary(texel());
    }
    if (texture.multisampled()) {
      return call(
          "Load", List.of(signed(axes(), take(Role.COORDINATES)), signed(1, take(Role.SAMPLE))));
    }
    return call(
        "Load",
        List.of(
            hasLevels()
                ? signed(axes() + 1, take(Role.COORDINATES), level())
                : signed(1, take(Role.COORDINATES))));
  }

  /** Gives the name of a vector that holds the size, and then the number of levels or samples. */
  private String dimensions() {
    List<Snippet> arguments = new ArrayList<>(hasLevels() ? List.of(level()) : List.of());
    String all = body.scratch(new Type.Vector(Scalar.U32, 4));
    for (int i = 0; i < axes() + (hasLevels() || texture.multisampled() ? 1 : 0); i++) {
      arguments.add(Snippet.primary(all + "." + "xyzw".charAt(i)));
    }
    body.line(call("GetDimensions", arguments).text() + ";");
    return all;
  }

  /** A storage texture that is only read is an ordinary one to HLSL. */
  private boolean hasLevels() {
    return !texture.access().canWrite()
        && !texture.multisampled()
        && texture.dimension() != TextureType.Dimension.BUFFER;
  }

  private int axes() {
    return IrBuilder.width(TextureAccess.sizeType(texture));
  }

  private Snippet level() {
    return body.take(operands.getOrDefault(Role.LEVEL, Constant.u32(0)));
  }

  private Snippet signed(int size, Snippet... parts) {
    return Snippet.call(
        body.declarations.type(Type.Vector.orScalar(Scalar.I32, size)), List.of(parts));
  }

  private String texel() {
    return body.name(handle.root()) + "[" + take(Role.COORDINATES).text() + "]";
  }

  private Snippet call(String method, List<Snippet> arguments) {
    return Snippet.call(body.name(handle.root()) + "." + method, arguments);
  }

  private Snippet take(Role role) {
    return body.take(Objects.requireNonNull(operands.get(role)));
  }
}
