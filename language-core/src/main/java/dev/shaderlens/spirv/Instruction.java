package dev.shaderlens.spirv;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One instruction of a module, as a view of the module's words. */
public final class Instruction {
  public static final int MAGIC = 0x07230203;
  private static final int HEADER_WORDS = 5;

  private final Op op;
  private final int[] words;
  private final int firstOperand;
  private final int end;

  private Instruction(Op op, int[] words, int start, int end) {
    this.op = op;
    this.words = words;
    this.firstOperand =
        start
            + switch (op.shape()) {
              case STATEMENT -> 1;
              case RESULT -> 2;
              case VALUE -> 3;
            };
    this.end = end;
  }

  /** Splits a module into its instructions. */
  public static List<Instruction> readAll(int[] words) {
    if (words.length < HEADER_WORDS || words[0] != MAGIC) {
      throw new InvalidSpirvException("this is not a SPIR-V module");
    }
    List<Instruction> instructions = new ArrayList<>();
    for (int start = HEADER_WORDS; start < words.length; start += words[start] >>> 16) {
      int code = words[start] & 0xFFFF;
      Op op =
          Op.of(code)
              .orElseThrow(
                  () -> new InvalidSpirvException("SPIR-V opcode " + code + " is not supported"));
      Instruction instruction = new Instruction(op, words, start, start + (words[start] >>> 16));
      if (instruction.end > words.length || instruction.count() < 0) {
        throw new InvalidSpirvException(
            "the SPIR-V instruction at word " + start + " is cut short");
      }
      instructions.add(instruction);
    }
    return instructions;
  }

  public Op op() {
    return op;
  }

  /** The id of the result's type, or 0. */
  public int type() {
    return op.shape() == Op.Shape.VALUE ? words[firstOperand - 2] : 0;
  }

  /** The id that this instruction defines, or 0. */
  public int result() {
    return op.shape() == Op.Shape.STATEMENT ? 0 : words[firstOperand - 1];
  }

  /** The number of words after the type and the result. */
  public int count() {
    return end - firstOperand;
  }

  /** A word after the type and the result. */
  public int operand(int index) {
    if (index >= count()) {
      throw new InvalidSpirvException("the SPIR-V instruction " + op + " lacks an operand");
    }
    return words[firstOperand + index];
  }

  /** The operands from {@code index} to the end. */
  public int[] operandsFrom(int index) {
    return Arrays.copyOfRange(words, Math.min(end, firstOperand + index), end);
  }

  /** The literal string that starts at an operand. */
  public String string(int index) {
    ByteBuffer bytes =
        ByteBuffer.allocate(Integer.BYTES * (afterString(index) - index))
            .order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(words, firstOperand + index, afterString(index) - index);
    String padded = new String(bytes.array(), StandardCharsets.UTF_8);
    return padded.substring(0, padded.indexOf('\0'));
  }

  /** The index of the operand that follows the literal string at {@code index}. */
  public int afterString(int index) {
    int last = index;
    while (operand(last) >>> 24 != 0) {
      last++;
    }
    return last + 1;
  }
}
