package dev.shaderlens.hlsl;

import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Declares the global variables, and says how each is reached. */
final class Globals {
  private final Declarations declarations;
  private final Map<Variable, String> access = new HashMap<>();

  /** The first register space that the shader leaves free, for what it gives no binding. */
  private final int spareSpace;

  Globals(Declarations declarations, List<Variable> all) {
    this.declarations = declarations;
    this.spareSpace =
        all.stream()
            .map(Variable::binding)
            .filter(Objects::nonNull)
            .mapToInt(binding -> binding.group() + 1)
            .max()
            .orElse(0);
  }

  String name(Variable variable) {
    return Objects.requireNonNull(access.get(variable));
  }

  /** The sampler that a combined texture and sampler was split from. */
  String samplerOf(Variable combined) {
    return declarations.names.of(List.of(combined), name(combined) + "_sampler");
  }

  /** Says that a stage variable is reached through an expression, and needs no declaration. */
  void alias(Variable variable, String expression) {
    access.put(variable, expression);
  }

  void declare(Variable variable) {
    if (access.containsKey(variable)) {
      return;
    }
    String name = declarations.names.fresh(variable.name());
    access.put(variable, name);
    Type type = variable.type();
    boolean writable = variable.access().canWrite();
    declarations.add(
        switch (variable.space()) {
          case UNIFORM, IMMEDIATE -> constantBuffer(name, type, register('b', variable));
          case STORAGE -> resource("ByteAddressBuffer", writable, variable);
          case HANDLE -> handle(variable);
          case WORKGROUP -> "groupshared " + declarations.declare(type, name) + ";";
          case INPUT, OUTPUT, PRIVATE, FUNCTION ->
              (writable || variable.initializer() == null ? "static " : "static const ")
                  + declarations.define(
                      type, name, declarations.initializer(variable.initialValue()));
        });
  }

  /** HLSL has no value for the size of a dispatch, so the host passes it. */
  String workgroupCount() {
    String name = declarations.names.of("workgroup count", "num_workgroups");
    if (!access.containsValue(name)) {
      declarations.add(
          constantBuffer(name, new Type.Vector(Scalar.U32, 3), register('b', 1, spareSpace)));
    }
    return name;
  }

  private String constantBuffer(String name, Type type, String register) {
    return "cbuffer "
        + declarations.names.fresh(name + "_buffer")
        + register
        + " {\n  "
        + declarations.declare(type, name)
        + ";\n};";
  }

  private String handle(Variable variable) {
    if (variable.type() instanceof Type.Sampler(boolean comparison)) {
      return bound(
          comparison ? "SamplerComparisonState" : "SamplerState", name(variable), 's', variable);
    }
    TextureType texture = TextureAccess.textureOf(variable.address());
    String declaration = resource(texture(texture), texture.access().canWrite(), variable);
    return variable.type() instanceof Type.CombinedSampler
        ? declaration + "\n" + bound("SamplerState", samplerOf(variable), 's', variable)
        : declaration;
  }

  private String resource(String type, boolean writable, Variable variable) {
    return bound(writable ? "RW" + type : type, name(variable), writable ? 'u' : 't', variable);
  }

  private String bound(String type, String name, char registerKind, Variable variable) {
    return type + " " + name + register(registerKind, variable) + ";";
  }

  private String texture(TextureType texture) {
    String shape =
        switch (texture.dimension()) {
          case D1 -> "Texture1D";
          case D2, RECT -> texture.multisampled() ? "Texture2DMS" : "Texture2D";
          case D3 -> "Texture3D";
          case CUBE -> "TextureCube";
          case BUFFER -> "Buffer";
        };
    boolean writable = texture.access().canWrite();
    TexelFormat format = texture.format();
    String range =
        !writable || format == null
            ? ""
            : switch (format.encoding()) {
              case UNORM -> "unorm ";
              case SNORM -> "snorm ";
              default -> "";
            };
    return shape
        + (texture.arrayed() ? "Array<" : "<")
        + range
        + declarations.type(texture.sampled())
        + "4>";
  }

  private String register(char kind, Variable variable) {
    Decorations.Binding binding = variable.binding();
    return binding == null
        ? register(kind, 0, spareSpace)
        : register(kind, binding.binding(), binding.group());
  }

  private static String register(char kind, int number, int space) {
    return " : register(" + kind + number + (space == 0 ? "" : ", space" + space) + ")";
  }
}
