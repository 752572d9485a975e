package dev.shaderlens.spirv;

import dev.shaderlens.type.TexelFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a module in the syntax of {@code spirv-as}, with ids named after what they are. */
public final class Disassembler {
  private static final int RESULT_COLUMN = 16;
  private static final List<String> SHORT_NAMES =
      List.of("1D", "2D", "3D", "Cube", "Rect", "Buffer", "SubpassData");

  private final Map<Integer, String> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final Map<Integer, Instruction> definitions = new HashMap<>();

  private Disassembler() {}

  public static String print(int[] words) {
    Disassembler disassembler = new Disassembler();
    List<Instruction> instructions = Instruction.readAll(words);
    instructions.forEach(disassembler::chooseName);
    StringBuilder text = new StringBuilder();
    text.append("; SPIR-V ")
        .append(words[1] >> 16)
        .append('.')
        .append(words[1] >> 8 & 0xFF)
        .append('\n');
    for (Instruction instruction : instructions) {
      String result =
          instruction.result() == 0 ? "" : disassembler.id(instruction.result()) + " = ";
      text.repeat(' ', Math.max(0, RESULT_COLUMN - result.length()))
          .append(result)
          .append(disassembler.line(instruction));
      text.append(instruction.op() == Op.FUNCTION_END ? "\n\n" : "\n");
    }
    return text.toString().stripTrailing() + "\n";
  }

  private void chooseName(Instruction instruction) {
    definitions.put(instruction.result(), instruction);
    String wish =
        switch (instruction.op()) {
          case NAME -> instruction.string(1);
          case EXT_INST_IMPORT -> "glsl";
          case TYPE_VOID -> "void";
          case TYPE_BOOL -> "bool";
          case TYPE_SAMPLER -> "sampler";
          case TYPE_IMAGE -> "image";
          case TYPE_SAMPLED_IMAGE -> "sampled_image";
          case TYPE_INT -> (instruction.operand(1) == 0 ? "u" : "i") + instruction.operand(0);
          case TYPE_FLOAT -> "f" + instruction.operand(0);
          case TYPE_VECTOR -> "vec" + instruction.operand(1) + "_" + name(instruction.operand(0));
          case TYPE_MATRIX -> "mat" + instruction.operand(1) + "_" + name(instruction.operand(0));
          case TYPE_ARRAY, TYPE_RUNTIME_ARRAY -> "array_" + name(instruction.operand(0));
          case TYPE_POINTER ->
              "ptr_"
                  + spell(StorageClass.of(instruction.operand(0)), 0)
                  + "_"
                  + name(instruction.operand(1));
          case CONSTANT -> name(instruction.type()) + "_" + number(instruction).replace('-', 'n');
          case CONSTANT_TRUE -> "true";
          case CONSTANT_FALSE -> "false";
          case CONSTANT_NULL -> name(instruction.type()) + "_zero";
          default -> "";
        };
    int id = instruction.op() == Op.NAME ? instruction.operand(0) : instruction.result();
    if (!wish.isEmpty()) {
      String name = wish.replaceAll("\\W", "_");
      while (!taken.add(name)) {
        name += "_" + id;
      }
      names.putIfAbsent(id, name);
    }
  }

  private String line(Instruction instruction) {
    List<String> words = new ArrayList<>(List.of("Op" + spell(instruction.op())));
    if (instruction.type() != 0) {
      words.add(id(instruction.type()));
    }
    String kinds = operandKinds(instruction);
    for (int i = 0, position = 0; i < instruction.count(); position++) {
      char kind =
          instruction.op() == Op.SWITCH && i > 1 && i % 2 == 0
              ? 'n'
              : kinds.charAt(Math.min(position, kinds.length() - 1));
      words.add(operand(kind, instruction, i));
      i = kind == 's' ? instruction.afterString(i) : i + 1;
    }
    return String.join(" ", words);
  }

  /** A letter for each operand, as {@link #operand} reads them. The last one repeats. */
  private static String operandKinds(Instruction instruction) {
    return switch (instruction.op()) {
      case CAPABILITY -> "c";
      case EXTENSION, EXT_INST_IMPORT, STRING -> "s";
      case MEMORY_MODEL -> "aA";
      case ENTRY_POINT -> "e%s%";
      case EXECUTION_MODE -> "%xn";
      case NAME -> "%s";
      case MEMBER_NAME -> "%ns";
      case DECORATE -> instruction.operand(1) == Decoration.BUILT_IN.code() ? "%db" : "%dn";
      case MEMBER_DECORATE -> "%ndn";
      case TYPE_INT, TYPE_FLOAT -> "n";
      case LINE, TYPE_VECTOR, TYPE_MATRIX, COMPOSITE_EXTRACT, ARRAY_LENGTH -> "%n";
      case TYPE_IMAGE -> "%Dnnnnf";
      case TYPE_POINTER, VARIABLE -> "S%";
      case CONSTANT -> "k";
      case FUNCTION -> "h%";
      case SELECTION_MERGE -> "%h";
      case LOOP_MERGE -> "%%h";
      case VECTOR_SHUFFLE -> "%%n";
      case EXT_INST -> "%g%";
      case IMAGE_SAMPLE_IMPLICIT_LOD, IMAGE_SAMPLE_EXPLICIT_LOD, IMAGE_FETCH, IMAGE_READ -> "%%i%";
      case IMAGE_SAMPLE_DREF_IMPLICIT_LOD,
          IMAGE_SAMPLE_DREF_EXPLICIT_LOD,
          IMAGE_GATHER,
          IMAGE_DREF_GATHER,
          IMAGE_WRITE ->
          "%%%i%";
      default ->
          instruction.op().compareTo(Op.GROUP_NON_UNIFORM_I_ADD) >= 0
                  && instruction.op().compareTo(Op.GROUP_NON_UNIFORM_LOGICAL_XOR) <= 0
              ? "%G%"
              : "%";
    };
  }

  private String operand(char kind, Instruction instruction, int index) {
    int word = instruction.operand(index);
    return switch (kind) {
      case '%' -> id(word);
      case 's' -> '"' + instruction.string(index).replaceAll("[\"\\\\]", "\\\\$0") + '"';
      case 'k' -> number(instruction);
      case 'a' -> "Logical";
      case 'A' -> "GLSL450";
      case 'h' -> "None";
      case 'c' ->
          spell(
              Stream.of(Capability.values()).filter(each -> each.code() == word).findFirst(), word);
      case 'e' -> spell(ExecutionModel.of(word), word);
      case 'x' -> spell(ExecutionMode.of(word), word);
      case 'd' -> spell(Decoration.of(word), word);
      case 'b' -> spell(BuiltIn.of(word), word);
      case 'S' -> spell(StorageClass.of(word), word);
      case 'g' -> spell(Glsl.of(word), word);
      case 'G' -> spell(GroupOperation.of(word), word);
      case 'D' -> SHORT_NAMES.get(word);
      case 'f' ->
          word == 0
              ? "Unknown"
              : Stream.of(TexelFormat.values())
                  .filter(each -> each.spirvFormat() == word)
                  .map(Disassembler::format)
                  .findFirst()
                  .orElseThrow();
      case 'i' ->
          Stream.of(ImageOperand.values())
              .filter(each -> (each.code() & word) != 0)
              .map(Disassembler::spell)
              .collect(Collectors.joining("|"));
      default -> Integer.toUnsignedString(word);
    };
  }

  private String number(Instruction constant) {
    Instruction type = Objects.requireNonNull(definitions.get(constant.type()));
    int bits = constant.operand(0);
    if (type.op() == Op.TYPE_INT) {
      return type.operand(1) == 0 ? Integer.toUnsignedString(bits) : Integer.toString(bits);
    }
    if (type.operand(0) == Short.SIZE) {
      return Double.toString(Float.float16ToFloat((short) bits));
    }
    float value = Float.intBitsToFloat(bits);
    return Float.toString(value).replaceFirst("\\.0$", "");
  }

  private String id(int id) {
    return "%" + name(id);
  }

  private String name(int id) {
    return names.getOrDefault(id, Integer.toString(id));
  }

  private static String format(TexelFormat format) {
    String spelling =
        format
            .toString()
            .replace("unorm", "")
            .replace("snorm", "Snorm")
            .replace("uint", "ui")
            .replace("sint", "i")
            .replace("float", "f");
    return format == TexelFormat.RG11B10UFLOAT
        ? "R11fG11fB10f"
        : "R" + spelling.substring(1).replaceFirst("a2$", "A2");
  }

  private static String spell(Optional<? extends Enum<?>> known, int word) {
    return known.map(Disassembler::spell).orElse(Integer.toString(word));
  }

  /** Turns a constant's name into the specification's spelling. */
  private static String spell(Enum<?> constant) {
    return Pattern.compile("_")
        .splitAsStream(constant.name())
        .map(
            part ->
                switch (part) {
                  case "GL", "1D" -> part;
                  case "DPDX", "DPDY" -> "DP" + part.substring(2).toLowerCase(Locale.ROOT);
                  case "16BIT" -> "16Bit";
                  default -> part.charAt(0) + part.substring(1).toLowerCase(Locale.ROOT);
                })
        .collect(Collectors.joining());
  }
}
