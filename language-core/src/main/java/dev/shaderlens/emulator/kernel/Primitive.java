package dev.shaderlens.emulator.kernel;

import java.util.Arrays;

/**
 * The operations that lane programs are made of, each on 32 bits a lane. {@link Arithmetic} says
 * what they compute; everything else that a shader can do is composed from them.
 */
public enum Primitive {
  COPY,
  SELECT,
  /** Reads another lane of the same vector. */
  SHUFFLE,

  // On booleans.
  BOTH,
  EITHER,
  NOT,

  // On integers.
  ADD,
  SUBTRACT,
  MULTIPLY,
  AND,
  OR,
  XOR,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  SHIFT_RIGHT_SIGNED,
  MIN_SIGNED,
  MAX_SIGNED,
  MIN_UNSIGNED,
  MAX_UNSIGNED,
  BIT_COUNT,
  LEADING_ZEROS,
  REVERSE_BITS,
  EQUAL,
  LESS_SIGNED,
  LESS_UNSIGNED,
  SIGNED_TO_FLOAT,

  // On floats.
  FLOAT_TO_SIGNED,
  PLUS,
  MINUS,
  TIMES,
  OVER,
  FMA,
  NEGATE,
  ABS,
  SQRT,
  SAME_AS,
  BELOW,
  AT_MOST,
  MIN,
  MAX,
  ROUND,
  FLOOR,
  ROUND_TO_HALF,
  SIN,
  COS,
  EXP2,
  LOG2,
  ATAN;

  /** Roughly how many vector operations this takes, its constants included. */
  public int weight() {
    return switch (this) {
      case MIN, MAX -> 2;
      case ROUND, FLOOR, ROUND_TO_HALF -> 6;
      case SIN, COS, EXP2, LOG2, ATAN -> 30;
      default -> 1;
    };
  }

  public boolean yieldsBoolean() {
    return switch (this) {
      case BOTH, EITHER, NOT, EQUAL, LESS_SIGNED, LESS_UNSIGNED, SAME_AS, BELOW, AT_MOST -> true;
      default -> false;
    };
  }

  /** The result for one lane, by the very code that computes it for many. */
  public int evaluate(int... arguments) {
    int[] registers = new int[(arguments.length + 1) * Vectors.LENGTH];
    int[] operands = new int[2 * (arguments.length + 1)];
    for (int i = 0; i < arguments.length; i++) {
      operands[2 * i] = (i + 1) * Vectors.LENGTH;
      Arrays.fill(registers, operands[2 * i], operands[2 * i] + Vectors.LENGTH, arguments[i]);
    }
    SingleKernels.of(this).run(registers, operands, Vectors.covering(1));
    return registers[0];
  }
}
