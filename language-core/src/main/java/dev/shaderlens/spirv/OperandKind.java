package dev.shaderlens.spirv;

import java.util.List;

/** What a word of an instruction means, for the instructions that we write. */
enum OperandKind {
  ID,
  LITERAL,
  STRING,
  /** A number of the instruction's own type. */
  TYPED_LITERAL,
  /** The hints on a function, selection or loop, of which we give none. */
  CONTROL,
  ADDRESSING_MODEL,
  MEMORY_MODEL,
  CAPABILITY,
  EXECUTION_MODEL,
  EXECUTION_MODE,
  DECORATION,
  BUILT_IN,
  STORAGE_CLASS,
  GLSL_FUNCTION,
  GROUP_OPERATION,
  DIM,
  IMAGE_FORMAT,
  IMAGE_OPERANDS;

  /** The kind of an instruction's operand, where a string counts as one. */
  static OperandKind of(Instruction instruction, int position) {
    if (instruction.op() == Op.SWITCH) {
      return position > 1 && position % 2 == 0 ? LITERAL : ID;
    }
    List<OperandKind> kinds = of(instruction);
    return kinds.get(Math.min(position, kinds.size() - 1));
  }

  /** The last one repeats. */
  private static List<OperandKind> of(Instruction instruction) {
    return switch (instruction.op()) {
      case CAPABILITY -> List.of(CAPABILITY);
      case EXTENSION, EXT_INST_IMPORT, STRING -> List.of(STRING);
      case MEMORY_MODEL -> List.of(ADDRESSING_MODEL, MEMORY_MODEL);
      case ENTRY_POINT -> List.of(EXECUTION_MODEL, ID, STRING, ID);
      case EXECUTION_MODE -> List.of(ID, EXECUTION_MODE, LITERAL);
      case NAME -> List.of(ID, STRING);
      case MEMBER_NAME -> List.of(ID, LITERAL, STRING);
      case DECORATE ->
          List.of(
              ID,
              DECORATION,
              instruction.operand(1) == Decoration.BUILT_IN.code() ? BUILT_IN : LITERAL);
      case MEMBER_DECORATE -> List.of(ID, LITERAL, DECORATION, LITERAL);
      case TYPE_INT, TYPE_FLOAT -> List.of(LITERAL);
      case LINE, TYPE_VECTOR, TYPE_MATRIX, COMPOSITE_EXTRACT, ARRAY_LENGTH -> List.of(ID, LITERAL);
      case TYPE_IMAGE -> List.of(ID, DIM, LITERAL, LITERAL, LITERAL, LITERAL, IMAGE_FORMAT);
      case TYPE_POINTER, VARIABLE -> List.of(STORAGE_CLASS, ID);
      case CONSTANT -> List.of(TYPED_LITERAL);
      case FUNCTION -> List.of(CONTROL, ID);
      case SELECTION_MERGE -> List.of(ID, CONTROL);
      case LOOP_MERGE -> List.of(ID, ID, CONTROL);
      case VECTOR_SHUFFLE -> List.of(ID, ID, LITERAL);
      case EXT_INST -> List.of(ID, GLSL_FUNCTION, ID);
      case IMAGE_SAMPLE_IMPLICIT_LOD, IMAGE_SAMPLE_EXPLICIT_LOD, IMAGE_FETCH, IMAGE_READ ->
          List.of(ID, ID, IMAGE_OPERANDS, ID);
      case IMAGE_SAMPLE_DREF_IMPLICIT_LOD,
          IMAGE_SAMPLE_DREF_EXPLICIT_LOD,
          IMAGE_GATHER,
          IMAGE_DREF_GATHER,
          IMAGE_WRITE ->
          List.of(ID, ID, ID, IMAGE_OPERANDS, ID);
      default ->
          isGroupArithmetic(instruction.op()) ? List.of(ID, GROUP_OPERATION, ID) : List.of(ID);
    };
  }

  private static boolean isGroupArithmetic(Op op) {
    return Op.GROUP_NON_UNIFORM_I_ADD.code() <= op.code()
        && op.code() <= Op.GROUP_NON_UNIFORM_LOGICAL_XOR.code();
  }
}
