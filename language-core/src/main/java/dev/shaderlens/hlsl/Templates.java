package dev.shaderlens.hlsl;

import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.type.Scalar;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How HLSL writes the opcodes that are expressions. */
final class Templates {
  /**
   * {@code $1} is the second operand; {@code #1} is the same, in parentheses if it has operators.
   */
  private static final Pattern OPERAND = Pattern.compile("([$#])(\\d)");

  private Templates() {}

  /** The template of an opcode. {@code $T} stands for the result's type. */
  static String of(Opcode opcode, Statement.Apply apply) {
    boolean signed = apply.type().scalar() == Scalar.I32;
    return switch (opcode) {
      case CONVERT -> "$T($0)";
      case BITCAST ->
          (signed ? "asint" : apply.type().scalar() == Scalar.U32 ? "asuint" : "asfloat") + "($0)";
      case COMPONENT -> "#0[$1]";
      case MATRIX_PRODUCT -> "mul($1, $0)";
      case SIGN -> signed ? "sign($0)" : "$T(sign($0))";
      case COUNT_ONE_BITS -> signed ? "asint(countbits(asuint($0)))" : "countbits($0)";
      case REVERSE_BITS -> signed ? "asint(reversebits(asuint($0)))" : "reversebits($0)";
      case FIRST_LEADING_BIT -> "$T(firstbithigh($0))";
      case FIRST_TRAILING_BIT -> "$T(firstbitlow($0))";
      case FMA -> "mad($0, $1, $2)";
      case FRACT -> "frac($0)";
      case INVERSE_SQRT -> "rsqrt($0)";
      case MIX -> "lerp($0, $1, $2)";
      case QUANTIZE_TO_F16 -> "f16tof32(f32tof16($0))";
      case PACK2X16FLOAT -> "(f32tof16(#0.x) | (f32tof16(#0.y) << 16u))";
      case UNPACK2X16FLOAT -> "f16tof32(uint2(#0 & 65535u, #0 >> 16u))";
      case DPDX, DPDX_COARSE, DPDX_FINE, DPDY, DPDY_COARSE, DPDY_FINE ->
          lowerCase(opcode).replace("dpd", "dd") + "($0)";
      case FWIDTH_COARSE -> "(abs(ddx_coarse($0)) + abs(ddy_coarse($0)))";
      case FWIDTH_FINE -> "(abs(ddx_fine($0)) + abs(ddy_fine($0)))";
      case DISCARD -> "discard";
      case WORKGROUP_BARRIER -> "GroupMemoryBarrierWithGroupSync()";
      case STORAGE_BARRIER, TEXTURE_BARRIER -> "DeviceMemoryBarrierWithGroupSync()";
      case QUAD_BROADCAST -> "QuadReadLaneAt($0, $1)";
      case QUAD_SWAP_X -> "QuadReadAcrossX($0)";
      case QUAD_SWAP_Y -> "QuadReadAcrossY($0)";
      case QUAD_SWAP_DIAGONAL -> "QuadReadAcrossDiagonal($0)";
      case SUBGROUP_ELECT -> "WaveIsFirstLane()";
      case SUBGROUP_ALL -> "WaveActiveAllTrue($0)";
      case SUBGROUP_ANY -> "WaveActiveAnyTrue($0)";
      case SUBGROUP_BALLOT -> "WaveActiveBallot($0)";
      case SUBGROUP_ADD -> "WaveActiveSum($0)";
      case SUBGROUP_MUL -> "WaveActiveProduct($0)";
      case SUBGROUP_MIN -> "WaveActiveMin($0)";
      case SUBGROUP_MAX -> "WaveActiveMax($0)";
      case SUBGROUP_AND -> signed ? "asint(WaveActiveBitAnd(asuint($0)))" : "WaveActiveBitAnd($0)";
      case SUBGROUP_OR -> signed ? "asint(WaveActiveBitOr(asuint($0)))" : "WaveActiveBitOr($0)";
      case SUBGROUP_XOR -> signed ? "asint(WaveActiveBitXor(asuint($0)))" : "WaveActiveBitXor($0)";
      case SUBGROUP_EXCLUSIVE_ADD -> "WavePrefixSum($0)";
      case SUBGROUP_EXCLUSIVE_MUL -> "WavePrefixProduct($0)";
      case SUBGROUP_INCLUSIVE_ADD -> "(WavePrefixSum($0) + #0)";
      case SUBGROUP_INCLUSIVE_MUL -> "(WavePrefixProduct($0) * #0)";
      case SUBGROUP_BROADCAST_FIRST -> "WaveReadLaneFirst($0)";
      case SUBGROUP_BROADCAST, SUBGROUP_SHUFFLE -> "WaveReadLaneAt($0, $1)";
      case SUBGROUP_SHUFFLE_UP -> "WaveReadLaneAt($0, WaveGetLaneIndex() - #1)";
      case SUBGROUP_SHUFFLE_DOWN -> "WaveReadLaneAt($0, WaveGetLaneIndex() + #1)";
      case SUBGROUP_SHUFFLE_XOR -> "WaveReadLaneAt($0, WaveGetLaneIndex() ^ #1)";
      default ->
          IntStream.range(0, apply.operands().size())
              .mapToObj(i -> "$" + i)
              .collect(Collectors.joining(", ", lowerCase(opcode).replace("_", "") + "(", ")"));
    };
  }

  /** Whether a template writes an operand more than once. */
  static boolean repeats(String template, int operand) {
    return OPERAND
            .matcher(template)
            .results()
            .filter(match -> Integer.parseInt(match.group(2)) == operand)
            .count()
        > 1;
  }

  static Snippet fill(String template, String type, List<Snippet> operands) {
    return Snippet.primary(
        OPERAND
            .matcher(template.replace("$T", type))
            .replaceAll(match ->
                operands
                    .get(Integer.parseInt(match.group(2)))
                    .within(match.group(1).equals("#") ? Snippet.PRIMARY : Snippet.CONDITIONAL)));
  }

  private static String lowerCase(Opcode opcode) {
    return opcode.name().toLowerCase(Locale.ROOT);
  }
}
