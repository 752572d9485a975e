package dev.shaderlens.spirv;

import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Scalar;
import java.util.Collections;
import java.util.List;

/** Writes one operation that involves other invocations: an atomic, a barrier or a subgroup's. */
final class SynchronizationWriter {
  private static final int DEVICE = 1;
  private static final int WORKGROUP = 2;
  private static final int SUBGROUP = 3;

  private static final int RELAXED = 0;
  private static final int ACQUIRE_RELEASE = 0x8;
  private static final int BUFFER_MEMORY = 0x40;
  private static final int WORKGROUP_MEMORY = 0x100;
  private static final int IMAGE_MEMORY = 0x800;

  private final Emitter emitter;
  private final TypeWriter types;
  private final Statement.Apply apply;
  private final List<Integer> operands;

  SynchronizationWriter(Emitter emitter, Statement.Apply apply) {
    this.emitter = emitter;
    this.types = emitter.types;
    this.apply = apply;
    this.operands = emitter.ids(apply.operands());
  }

  int barrier(Opcode opcode) {
    int memory =
        switch (opcode) {
          case STORAGE_BARRIER -> BUFFER_MEMORY;
          case TEXTURE_BARRIER -> IMAGE_MEMORY;
          default -> WORKGROUP_MEMORY;
        };
    return emitter.emit(
        Op.CONTROL_BARRIER,
        apply.type(),
        types.u32(WORKGROUP),
        types.u32(WORKGROUP),
        types.u32(ACQUIRE_RELEASE | memory));
  }

  int atomic(Opcode opcode) {
    boolean unsigned = IrBuilder.scalar(apply.address()).isUnsigned();
    Op op =
        switch (opcode) {
          case ATOMIC_ADD -> Op.ATOMIC_I_ADD;
          case ATOMIC_SUB -> Op.ATOMIC_I_SUB;
          case ATOMIC_MIN -> unsigned ? Op.ATOMIC_U_MIN : Op.ATOMIC_S_MIN;
          case ATOMIC_MAX -> unsigned ? Op.ATOMIC_U_MAX : Op.ATOMIC_S_MAX;
          default -> Op.valueOf(opcode.name());
        };
    int scope =
        types.u32(apply.address().root().space() == AddressSpace.WORKGROUP ? WORKGROUP : DEVICE);
    List<Integer> values = operands.subList(1, operands.size());
    List<Integer> orderings =
        Collections.nCopies(op == Op.ATOMIC_COMPARE_EXCHANGE ? 2 : 1, types.u32(RELAXED));
    return emitter.emit(op, apply.type(), operands.getFirst(), scope, orderings, values.reversed());
  }

  int collective(Opcode opcode) {
    return switch (opcode) {
      case SUBGROUP_ELECT ->
          group(Capability.GROUP_NON_UNIFORM, Op.GROUP_NON_UNIFORM_ELECT, operands);
      case SUBGROUP_ALL, SUBGROUP_ANY -> sameName(Capability.GROUP_NON_UNIFORM_VOTE, opcode);
      case SUBGROUP_BALLOT, SUBGROUP_BROADCAST, SUBGROUP_BROADCAST_FIRST ->
          sameName(Capability.GROUP_NON_UNIFORM_BALLOT, opcode);
      case SUBGROUP_SHUFFLE, SUBGROUP_SHUFFLE_XOR ->
          sameName(Capability.GROUP_NON_UNIFORM_SHUFFLE, opcode);
      case SUBGROUP_SHUFFLE_UP, SUBGROUP_SHUFFLE_DOWN ->
          sameName(Capability.GROUP_NON_UNIFORM_SHUFFLE_RELATIVE, opcode);
      case QUAD_BROADCAST ->
          group(Capability.GROUP_NON_UNIFORM_QUAD, Op.GROUP_NON_UNIFORM_QUAD_BROADCAST, operands);
      case QUAD_SWAP_X -> swap(0);
      case QUAD_SWAP_Y -> swap(1);
      case QUAD_SWAP_DIAGONAL -> swap(2);
      case SUBGROUP_INCLUSIVE_ADD, SUBGROUP_INCLUSIVE_MUL ->
          combine(opcode, GroupOperation.INCLUSIVE_SCAN);
      case SUBGROUP_EXCLUSIVE_ADD, SUBGROUP_EXCLUSIVE_MUL ->
          combine(opcode, GroupOperation.EXCLUSIVE_SCAN);
      default -> combine(opcode, GroupOperation.REDUCE);
    };
  }

  private int combine(Opcode opcode, GroupOperation how) {
    Scalar scalar = IrBuilder.scalar(apply.result());
    Op op =
        switch (opcode) {
          case SUBGROUP_AND -> Op.GROUP_NON_UNIFORM_BITWISE_AND;
          case SUBGROUP_OR -> Op.GROUP_NON_UNIFORM_BITWISE_OR;
          case SUBGROUP_XOR -> Op.GROUP_NON_UNIFORM_BITWISE_XOR;
          case SUBGROUP_MIN ->
              OperationWriter.byScalar(
                  scalar,
                  Op.GROUP_NON_UNIFORM_F_MIN,
                  Op.GROUP_NON_UNIFORM_S_MIN,
                  Op.GROUP_NON_UNIFORM_U_MIN);
          case SUBGROUP_MAX ->
              OperationWriter.byScalar(
                  scalar,
                  Op.GROUP_NON_UNIFORM_F_MAX,
                  Op.GROUP_NON_UNIFORM_S_MAX,
                  Op.GROUP_NON_UNIFORM_U_MAX);
          case SUBGROUP_MUL, SUBGROUP_INCLUSIVE_MUL, SUBGROUP_EXCLUSIVE_MUL ->
              scalar.isFloat() ? Op.GROUP_NON_UNIFORM_F_MUL : Op.GROUP_NON_UNIFORM_I_MUL;
          default -> scalar.isFloat() ? Op.GROUP_NON_UNIFORM_F_ADD : Op.GROUP_NON_UNIFORM_I_ADD;
        };
    return group(Capability.GROUP_NON_UNIFORM_ARITHMETIC, op, List.of(how, operands));
  }

  private int swap(int direction) {
    return group(
        Capability.GROUP_NON_UNIFORM_QUAD,
        Op.GROUP_NON_UNIFORM_QUAD_SWAP,
        List.of(operands, types.u32(direction)));
  }

  private int sameName(Capability capability, Opcode opcode) {
    return group(
        capability, Op.valueOf(opcode.name().replace("SUBGROUP", "GROUP_NON_UNIFORM")), operands);
  }

  private int group(Capability capability, Op op, List<?> rest) {
    emitter.assembly.require(capability);
    return emitter.emit(op, apply.type(), types.u32(SUBGROUP), rest);
  }
}
