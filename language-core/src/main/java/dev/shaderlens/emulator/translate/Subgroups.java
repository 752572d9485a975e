package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Integers;
import dev.shaderlens.emulator.library.Quads;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.library.Subgroup;
import dev.shaderlens.emulator.read.SpirvModule;
import dev.shaderlens.spirv.GroupOperation;

/** The subgroup instructions. Each takes a scope first. */
record Subgroups(Builder builder, Expression it) {
  private static final int ALL_LANES = -1 >>> (Integer.SIZE - Subgroup.SIZE);

  Scalars evaluate() {
    Subgroup group = new Subgroup(builder.mask());
    Value index = Subgroup.index(builder);
    return switch (it.op()) {
      case GROUP_NON_UNIFORM_ELECT -> Scalars.of(group.firstLane().equal(index));
      case GROUP_NON_UNIFORM_ALL -> Scalars.of(group.all(it.scalar(1)));
      case GROUP_NON_UNIFORM_ANY -> Scalars.of(group.all(it.scalar(1).not()).not());
      case GROUP_NON_UNIFORM_ALL_EQUAL ->
          Scalars.of(
              group.all(
                  read(group.firstLane()).zip(it.scalars(1), Value::equal).reduce(Value::both)));
      case GROUP_NON_UNIFORM_BROADCAST_FIRST -> read(group.firstLane());
      case GROUP_NON_UNIFORM_BROADCAST, GROUP_NON_UNIFORM_SHUFFLE -> read(it.scalar(2));
      case GROUP_NON_UNIFORM_SHUFFLE_XOR -> read(index.xor(it.scalar(2)));
      case GROUP_NON_UNIFORM_SHUFFLE_UP -> read(index.subtract(it.scalar(2)));
      case GROUP_NON_UNIFORM_SHUFFLE_DOWN -> read(index.add(it.scalar(2)));
      case GROUP_NON_UNIFORM_QUAD_BROADCAST -> read(Quads.corner(builder).add(it.scalar(2)));
      case GROUP_NON_UNIFORM_QUAD_SWAP -> read(index.xor(it.scalar(2).add(1)));
      case GROUP_NON_UNIFORM_BALLOT ->
          Scalars.of(group.ballot(it.scalar(1))).followedBy(Scalars.repeat(3, builder.integer(0)));
      case GROUP_NON_UNIFORM_INVERSE_BALLOT ->
          Scalars.of(it.scalar(1).shiftRight(index).and(1).equal(1));
      case GROUP_NON_UNIFORM_BALLOT_BIT_EXTRACT ->
          Scalars.of(it.scalar(1).shiftRight(it.scalar(2)).and(1).equal(1));
      case GROUP_NON_UNIFORM_BALLOT_BIT_COUNT ->
          Scalars.of(it.scalar(2).and(lanesCounted()).apply(Primitive.BIT_COUNT));
      case GROUP_NON_UNIFORM_BALLOT_FIND_LSB -> Scalars.of(Integers.lowestBit(it.scalar(1)));
      case GROUP_NON_UNIFORM_BALLOT_FIND_MSB ->
          Scalars.of(Integers.highestBit(it.scalar(1).and(ALL_LANES)));
      case GROUP_NON_UNIFORM_I_ADD -> combine(group, Primitive.ADD, 0);
      case GROUP_NON_UNIFORM_I_MUL -> combine(group, Primitive.MULTIPLY, 1);
      case GROUP_NON_UNIFORM_F_ADD -> combine(group, Primitive.PLUS, 0);
      case GROUP_NON_UNIFORM_F_MUL -> combine(group, Primitive.TIMES, Float.floatToIntBits(1));
      case GROUP_NON_UNIFORM_S_MIN -> combine(group, Primitive.MIN_SIGNED, Integer.MAX_VALUE);
      case GROUP_NON_UNIFORM_S_MAX -> combine(group, Primitive.MAX_SIGNED, Integer.MIN_VALUE);
      case GROUP_NON_UNIFORM_U_MIN -> combine(group, Primitive.MIN_UNSIGNED, -1);
      case GROUP_NON_UNIFORM_U_MAX -> combine(group, Primitive.MAX_UNSIGNED, 0);
      case GROUP_NON_UNIFORM_F_MIN ->
          combine(group, Primitive.MIN, Float.floatToIntBits(Float.POSITIVE_INFINITY));
      case GROUP_NON_UNIFORM_F_MAX ->
          combine(group, Primitive.MAX, Float.floatToIntBits(Float.NEGATIVE_INFINITY));
      case GROUP_NON_UNIFORM_BITWISE_AND, GROUP_NON_UNIFORM_LOGICAL_AND ->
          combine(group, Primitive.AND, -1);
      case GROUP_NON_UNIFORM_BITWISE_OR, GROUP_NON_UNIFORM_LOGICAL_OR ->
          combine(group, Primitive.OR, 0);
      default -> combine(group, Primitive.XOR, 0);
    };
  }

  private Scalars read(Value lane) {
    return it.scalars(1).map(value -> Subgroup.read(value, lane));
  }

  private GroupOperation operation() {
    return SpirvModule.known(GroupOperation.of(it.literal(1)), "group operation");
  }

  private Scalars combine(Subgroup group, Primitive primitive, int identity) {
    return it.scalars(2)
        .map(value ->
            switch (operation()) {
              case REDUCE -> group.reduce(value, primitive, identity, Subgroup.SIZE);
              case CLUSTERED_REDUCE ->
                  group.reduce(value, primitive, identity, it.scalar(3).constant().orElseThrow());
              case INCLUSIVE_SCAN -> group.scan(value, primitive, identity, true);
              case EXCLUSIVE_SCAN -> group.scan(value, primitive, identity, false);
            });
  }

  private Value lanesCounted() {
    return switch (operation()) {
      case REDUCE, CLUSTERED_REDUCE -> builder.integer(ALL_LANES);
      case INCLUSIVE_SCAN -> Subgroup.ownBit(builder).shiftLeft(1).add(-1);
      case EXCLUSIVE_SCAN -> Subgroup.ownBit(builder).add(-1);
    };
  }
}
