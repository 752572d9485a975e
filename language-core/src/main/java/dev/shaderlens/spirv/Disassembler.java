package dev.shaderlens.spirv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Prints a module in the syntax of {@code spirv-as}, with ids named after what they are. */
public final class Disassembler {
  private static final int RESULT_COLUMN = 16;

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
                  + Enumerants.spell(StorageClass.values(), instruction.operand(0))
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
    List<String> words = new ArrayList<>(List.of("Op" + Enumerants.spell(instruction.op())));
    if (instruction.type() != 0) {
      words.add(id(instruction.type()));
    }
    for (int i = 0, position = 0; i < instruction.count(); position++) {
      OperandKind kind = OperandKind.of(instruction, position);
      words.add(operand(kind, instruction, i));
      i = kind == OperandKind.STRING ? instruction.afterString(i) : i + 1;
    }
    return String.join(" ", words);
  }

  private String operand(OperandKind kind, Instruction instruction, int index) {
    int word = instruction.operand(index);
    return switch (kind) {
      case ID -> id(word);
      case LITERAL -> Integer.toUnsignedString(word);
      case STRING -> '"' + instruction.string(index).replaceAll("[\"\\\\]", "\\\\$0") + '"';
      case TYPED_LITERAL -> number(instruction);
      case CONTROL -> "None";
      case ADDRESSING_MODEL -> "Logical";
      case MEMORY_MODEL -> "GLSL450";
      case CAPABILITY -> Enumerants.spell(Capability.values(), word);
      case EXECUTION_MODEL -> Enumerants.spell(ExecutionModel.values(), word);
      case EXECUTION_MODE -> Enumerants.spell(ExecutionMode.values(), word);
      case DECORATION -> Enumerants.spell(Decoration.values(), word);
      case BUILT_IN -> Enumerants.spell(BuiltIn.values(), word);
      case STORAGE_CLASS -> Enumerants.spell(StorageClass.values(), word);
      case GLSL_FUNCTION -> Enumerants.spell(Glsl.values(), word);
      case GROUP_OPERATION -> Enumerants.spell(GroupOperation.values(), word);
      case DIM -> Enumerants.spell(Dim.values(), word);
      case IMAGE_FORMAT -> Enumerants.imageFormat(word);
      case IMAGE_OPERANDS -> Enumerants.imageOperands(word);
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
}
