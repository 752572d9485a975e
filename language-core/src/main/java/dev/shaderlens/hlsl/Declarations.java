package dev.shaderlens.hlsl;

import dev.shaderlens.ir.Constant;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Spells types and constants, and collects the declarations that those need at the top of the file.
 */
final class Declarations {
  final Names names = new Names(null);

  private final StringBuilder text = new StringBuilder();
  private final Map<StructType, List<String>> members = new HashMap<>();
  private final Map<Object, String> declared = new HashMap<>();

  String text() {
    return text.toString();
  }

  void add(String declaration) {
    text.append(declaration).append(declaration.contains("\n") ? "\n\n" : "\n");
  }

  /** A variable or member with its type, such as {@code float3 points[5]}. */
  String declare(Type type, String name) {
    return type instanceof Type.Array array
        ? declare(array.element(), name + "[" + array.partCount() + "]")
        : type(type) + " " + name;
  }

  /** A whole declaration, such as {@code float x = 1.0f;}. */
  String define(Type type, String name, String initializer) {
    return declare(type, name) + " = " + initializer + ";";
  }

  /** A source matrix's columns are HLSL's rows, so indexing stays the same and products swap. */
  String type(Type type) {
    return switch (type) {
      case Scalar.BOOL -> "bool";
      case Scalar.F16 -> "float16_t";
      case Scalar scalar -> scalar.isFloat() ? "float" : scalar.isUnsigned() ? "uint" : "int";
      case Type.Vector(Scalar element, int size) -> type(element) + size;
      case Type.Matrix(Scalar element, int columns, int rows) ->
          type(element) + columns + "x" + rows;
      case Type.Array array ->
          once(array, label(array), name -> "typedef " + declare(array, name) + ";");
      case StructType struct ->
          once(
              struct,
              struct.name().replaceFirst("^_+", ""),
              name -> struct(name, declareMembers(struct)));
      default -> "void";
    };
  }

  String member(StructType struct, int index) {
    return members
        .computeIfAbsent(
            struct,
            _ -> {
              Names scope = new Names(names);
              return struct.members().stream().map(member -> scope.fresh(member.name())).toList();
            })
        .get(index);
  }

  /**
   * The name of the number of bytes that {@code GetDimensions} counts as one in a byte address
   * buffer.
   */
  String bufferUnit() {
    return once(
        "buffer unit",
        "buffer_unit",
        name ->
            """
            // Direct3D's compilers measure a buffer in bytes, but glslang does in words.
            #ifdef GL_GOOGLE_include_directive
            static const uint %1$s = 4u;
            #else
            static const uint %1$s = 1u;
            #endif\
            """
                .formatted(name));
  }

  /** An expression for a constant. Arrays and structures have none, so they are declared. */
  Snippet constant(Constant constant) {
    Type type = constant.type();
    if (type instanceof Scalar scalar) {
      String literal = literal(scalar, constant);
      return new Snippet(literal, literal.startsWith("-") ? Snippet.PREFIX : Snippet.PRIMARY, null);
    }
    if (type instanceof Type.Vector
        && constant.scalars().map(Constant::bits).distinct().count() == 1) {
      return Snippet.splat(type(type), constant(constant.part(0)));
    }
    if (constant.isZero()) {
      return zero(type);
    }
    if (type.scalar() != null) {
      return Snippet.call(type(type), constant.parts().stream().map(this::constant).toList());
    }
    return Snippet.primary(
        once(
            constant,
            "constant",
            name -> "static const " + define(type, name, initializer(constant))));
  }

  /** What may follow the {@code =} of a declaration. */
  String initializer(Constant constant) {
    return constant.type().scalar() != null || constant.isZero()
        ? constant(constant).text()
        : constant.parts().stream()
            .map(this::initializer)
            .collect(Collectors.joining(", ", "{", "}"));
  }

  /**
   * Not every compiler can cast zero to an array, but all can cast it to a structure around one.
   */
  private Snippet zero(Type type) {
    if (type instanceof Type.Array array) {
      return zero(new StructType.Builder("zero_" + label(array)).add("value", array).build())
          .suffixed(".value");
    }
    // glslang makes garbage of an integer that is cast to a matrix.
    return Snippet.prefix(
        "(" + type(type) + ")", Snippet.primary(type instanceof Type.Matrix ? "0.0f" : "0"));
  }

  private static String literal(Scalar type, Constant constant) {
    if (type == Scalar.BOOL) {
      return String.valueOf(!constant.isZero());
    }
    if (type.isInteger()) {
      return constant.integer() == Integer.MIN_VALUE
          ? "(-2147483647 - 1)"
          : constant.integer() + (type.isUnsigned() ? "u" : "");
    }
    float value = (float) constant.number();
    String digits =
        Float.isFinite(value)
            ? Float.toString(value).replace('E', 'e') + "f"
            : "asfloat(0x" + Integer.toHexString(Float.floatToRawIntBits(value)) + "u)";
    return type == Scalar.F16 ? "float16_t(" + digits + ")" : digits;
  }

  static String struct(String name, List<String> members) {
    return members.stream()
        .map(member -> "  " + member + ";\n")
        .collect(Collectors.joining("", "struct " + name + " {\n", "};"));
  }

  private List<String> declareMembers(StructType struct) {
    return IntStream.range(0, struct.partCount())
        .mapToObj(i -> declare(struct.part(i), member(struct, i)))
        .toList();
  }

  private String label(Type type) {
    return type instanceof Type.Array array
        ? label(array.element()) + "_" + array.partCount()
        : type(type);
  }

  /** The name of something that is declared when first needed, after all that it needs itself. */
  private String once(Object thing, String wish, UnaryOperator<String> declaration) {
    String name = declared.get(thing);
    if (name == null) {
      name = names.fresh(wish);
      declared.put(thing, name);
      add(declaration.apply(name));
    }
    return name;
  }
}
