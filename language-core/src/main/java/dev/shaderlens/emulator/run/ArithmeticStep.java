package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.kernel.Fusion;
import dev.shaderlens.emulator.kernel.Kernel;
import dev.shaderlens.emulator.kernel.KernelCache;
import dev.shaderlens.emulator.kernel.SingleKernels;
import dev.shaderlens.emulator.kernel.Vectors;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of operations, all varying or all uniform: interpreted until its fused kernel is ready. */
final class ArithmeticStep extends Step {
  /** How often a run is interpreted before it is worth compiling. */
  private static final int HOT = 300;

  private static final int[] ONE_VECTOR = Vectors.covering(1);

  private final boolean varying;
  private final Kernel[] singles;
  private final int[][] singleOperands;
  private final KernelCache cache;
  private final @Nullable Fusion fusion;
  private final int[] fusedOperands;

  /** Counted without synchronisation: a lost count only delays the kernel. */
  private int runsUntilHot = HOT;

  ArithmeticStep(Fuser fuser, Tier tier, KernelCache cache) {
    List<Operation> operations = fuser.operations();
    this.varying = operations.getFirst().target().isVarying();
    this.singles =
        operations.stream()
            .map(operation -> SingleKernels.of(operation.primitive()))
            .toArray(Kernel[]::new);
    this.singleOperands = operations.stream().map(ArithmeticStep::operands).toArray(int[][]::new);
    this.cache = cache;

    this.fusedOperands = fuser.operands();
    this.fusion =
        tier == Tier.INTERPRETER || operations.size() == 1 ? null : cache.fusion(fuser.shape());
    if (fusion != null && tier == Tier.FUSED) {
      fusion.force();
    }
  }

  @Override
  void run(Machine machine, int[] live) {
    int[] vectors = varying ? live : ONE_VECTOR;
    Kernel fused = fusion == null ? null : fusion.ready();
    if (fused != null) {
      fused.run(machine.registers(), fusedOperands, vectors);
      return;
    }
    for (int i = 0; i < singles.length; i++) {
      singles[i].run(machine.registers(), singleOperands[i], vectors);
    }
    if (fusion != null && runsUntilHot >= 0 && --runsUntilHot < 0) {
      cache.warm(fusion);
    }
  }

  private static int[] operands(Operation operation) {
    int[] operands = new int[2 * (operation.sources().size() + 1)];
    for (int i = 0; i <= operation.sources().size(); i++) {
      Register register =
          i < operation.sources().size() ? operation.sources().get(i) : operation.target();
      operands[2 * i] = register.offset();
      operands[2 * i + 1] = register.laneMask();
    }
    return operands;
  }
}
