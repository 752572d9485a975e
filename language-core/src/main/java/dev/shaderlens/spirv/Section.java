package dev.shaderlens.spirv;

import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.text.Span;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** A run of instructions that is being written. */
final class Section {
  private static final int MAX_WORDS = 0xFFFF;

  private int[] words = new int[64];
  private int size;

  /** Operands are integers, {@link Code}s, strings, and lists of those. */
  void add(Op op, Object... operands) {
    int start = size;
    word(0);
    for (Object operand : operands) {
      operand(operand);
    }
    if (size - start > MAX_WORDS) {
      throw CompileProblem.COMPILE_LIMIT.raise(
          Span.at(0), "a value or name is longer than SPIR-V allows");
    }
    words[start] = (size - start) << Short.SIZE | op.code();
  }

  void addAll(Section other) {
    for (int i = 0; i < other.size; i++) {
      word(other.words[i]);
    }
  }

  void word(int word) {
    if (size == words.length) {
      words = Arrays.copyOf(words, 2 * size);
    }
    words[size++] = word;
  }

  int[] toArray() {
    return Arrays.copyOf(words, size);
  }

  private void operand(Object operand) {
    switch (operand) {
      case Integer word -> word(word);
      case Code code -> word(code.code());
      case List<?> list -> list.forEach(this::operand);
      case String text -> {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        byte[] padded = Arrays.copyOf(bytes, (bytes.length / Integer.BYTES + 1) * Integer.BYTES);
        ByteBuffer buffer = ByteBuffer.wrap(padded).order(ByteOrder.LITTLE_ENDIAN);
        while (buffer.hasRemaining()) {
          word(buffer.getInt());
        }
      }
      default -> throw new IllegalArgumentException("not an operand: " + operand);
    }
  }
}
