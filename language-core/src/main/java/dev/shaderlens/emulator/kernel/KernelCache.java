package dev.shaderlens.emulator.kernel;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/** The fused kernels of recent shaders, by shape. Thread-safe. */
public final class KernelCache {
  private static final int CAPACITY = 1024;

  private final SequencedMap<Shape, Fusion> recent = new LinkedHashMap<>();
  private final Warmer warmer = new Warmer();

  public synchronized Fusion fusion(Shape shape) {
    Fusion fusion = recent.computeIfAbsent(shape, Fusion::new);
    recent.putLast(shape, fusion);
    if (recent.size() > CAPACITY) {
      recent.pollFirstEntry();
    }
    return fusion;
  }

  /** Has the kernel generated and compiled in the background. */
  public void warm(Fusion fusion) {
    warmer.add(fusion, KernelWriter::define);
  }

  /** Has the interpreter's kernels compiled in the background. */
  public void warmInterpreter() {
    for (Primitive primitive : Primitive.values()) {
      warmer.add(new Fusion(SingleKernels.shape(primitive)), _ -> SingleKernels.of(primitive));
    }
  }

  /** Waits until every kernel that was asked for is warm, or for at most {@code limit}. */
  public void awaitWarm(Duration limit) {
    warmer.await(limit);
  }
}
