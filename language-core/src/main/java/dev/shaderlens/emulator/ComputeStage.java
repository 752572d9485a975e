package dev.shaderlens.emulator;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Integers;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.library.Subgroup;
import dev.shaderlens.emulator.resource.EmulatorException;
import dev.shaderlens.emulator.run.Executable;
import dev.shaderlens.emulator.run.Machine;
import dev.shaderlens.emulator.run.Register;
import dev.shaderlens.emulator.translate.Entry;
import dev.shaderlens.emulator.translate.Invocation;
import dev.shaderlens.emulator.translate.Port;
import dev.shaderlens.spirv.BuiltIn;
import java.util.Arrays;
import java.util.List;

/**
 * A compiled compute shader. A whole workgroup runs in step as one batch of lanes, which is why
 * barriers need no code; small workgroups are packed several to a batch.
 *
 * @param groupId the inputs for the position of a lane's workgroup
 * @param groupCount the parameters for the size of the grid
 * @param packedCount the input for how many of the batch's workgroups exist
 */
record ComputeStage(
    Executable executable,
    Packing packing,
    List<Register> groupId,
    List<Register> groupCount,
    Register packedCount) {
  private static final int MAX_INVOCATIONS = 1 << 14;

  /** {@code count} workgroups of {@code size} invocations each start {@code stride} lanes apart. */
  record Packing(int size, int stride, int count) {
    static Packing of(Entry entry, List<Integer> dimensions) {
      double size =
          dimensions.stream().mapToDouble(Integer::toUnsignedLong).reduce(1, (a, b) -> a * b);
      if (size < 1 || size > MAX_INVOCATIONS) {
        throw new EmulatorException(
            "a workgroup must have between 1 and " + MAX_INVOCATIONS + " invocations");
      }
      int stride = entry.usesSubgroups() ? wholeVectors((int) size) : (int) size;
      return new Packing((int) size, stride, Math.max(1, Task.LANES / stride));
    }

    int lanes() {
      return wholeVectors(stride * count);
    }

    private static int wholeVectors(int lanes) {
      return Math.ceilDiv(lanes, Subgroup.SIZE) * Subgroup.SIZE;
    }
  }

  static ComputeStage compile(Shader shader, Task task) {
    List<Integer> dimensions = shader.entry().workgroupSize();
    Packing packing = Packing.of(shader.entry(), dimensions);
    return shader
        .entry()
        .translate(
            packing.lanes(),
            task.bindings(),
            invocation -> {
              Builder builder = invocation.builder();
              Scalars groupId = Scalars.generate(3, _ -> builder.input(packing.count() > 1));
              Scalars groupCount = Scalars.generate(3, _ -> builder.parameter());
              Value packedCount = builder.input(false);
              Value group =
                  packing.count() > 1
                      ? Integers.divideUnsigned(builder.lane(), builder.integer(packing.stride()))
                      : builder.integer(0);
              Value index = builder.lane().subtract(group.multiply(packing.stride()));
              Value exists =
                  packing.count() > 1 ? group.lessSigned(packedCount) : builder.truth(true);
              builder.restrictTo(
                  packing.size() * packing.count() == packing.lanes()
                      ? exists
                      : exists.both(index.lessSigned(builder.integer(packing.size()))));
              invocation.pack(new Invocation.Workgroups(packing.count(), group));
              Scalars localId = localId(index, dimensions);
              invocation.run(port ->
                  !(port instanceof Port.Fixed(BuiltIn builtIn, int axis))
                      ? builder.integer(0)
                      : switch (builtIn) {
                        case WORKGROUP_ID -> groupId.get(axis);
                        case NUM_WORKGROUPS -> groupCount.get(axis);
                        case LOCAL_INVOCATION_ID -> localId.get(axis);
                        case GLOBAL_INVOCATION_ID ->
                            groupId.get(axis).multiply(dimensions.get(axis)).add(localId.get(axis));
                        case LOCAL_INVOCATION_INDEX -> index;
                        case SUBGROUP_ID ->
                            Integers.divideUnsigned(index, builder.integer(Subgroup.SIZE));
                        case NUM_SUBGROUPS ->
                            builder.integer(Math.ceilDiv(packing.size(), Subgroup.SIZE));
                        default -> builder.integer(0);
                      });
              return () -> {
                Executable executable = task.link(builder, List.of());
                return new ComputeStage(
                    executable,
                    packing,
                    executable.registers(groupId.values()),
                    executable.registers(groupCount.values()),
                    executable.register(packedCount));
              };
            });
  }

  private static Scalars localId(Value index, List<Integer> dimensions) {
    Builder builder = index.builder();
    return Scalars.generate(
        3,
        axis -> {
          int before = dimensions.subList(0, axis).stream().reduce(1, Math::multiplyExact);
          return dimensions.get(axis) == 1
              ? builder.integer(0)
              : Integers.remainderUnsigned(
                  Integers.divideUnsigned(index, builder.integer(before)),
                  builder.integer(dimensions.get(axis)));
        });
  }

  void run(Task task, int x, int y, int z) {
    long groups = Math.multiplyExact((long) x * y, z);
    task.inParallel(
        executable,
        Math.ceilDiv(groups, packing.count()),
        machine -> {
          machine.set(groupCount.get(0), x);
          machine.set(groupCount.get(1), y);
          machine.set(groupCount.get(2), z);
          return batch -> {
            long first = batch * packing.count();
            int count = (int) Math.min(packing.count(), groups - first);
            machine.set(packedCount, count);
            for (int i = 0; i < count; i++) {
              long row = (first + i) / x;
              setGroupId(machine, i, 0, (first + i) - row * x);
              setGroupId(machine, i, 1, row % y);
              setGroupId(machine, i, 2, row / y);
            }
            machine.run();
          };
        });
  }

  private void setGroupId(Machine machine, int group, int axis, long id) {
    if (packing.count() == 1) {
      machine.set(groupId.get(axis), (int) id);
    } else {
      int start = machine.place(groupId.get(axis), group * packing.stride());
      Arrays.fill(machine.registers(), start, start + packing.stride(), (int) id);
    }
  }
}
