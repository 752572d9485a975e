package dev.shaderlens.emulator.kernel;

import java.time.Duration;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Predicate;

/** The fused kernels of recent shaders, by shape. Thread-safe. */
public final class KernelCache {
  private static final int CAPACITY = 1024;

  private final SequencedMap<Shape, Fusion> recent = new LinkedHashMap<>();
  private final Map<Primitive, Fusion> singles = new EnumMap<>(Primitive.class);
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

  /** Has some of the interpreter's kernels compiled in the background. */
  public synchronized List<Fusion> warmSingles(Set<Primitive> primitives) {
    return primitives.stream()
        .map(primitive ->
            singles.computeIfAbsent(
                primitive,
                _ -> {
                  Fusion single = new Fusion(SingleKernels.shape(primitive));
                  warmer.add(single, _ -> SingleKernels.of(primitive));
                  return single;
                }))
        .toList();
  }

  /** Waits, for at most {@code limit}, until none of the wanted kernels is being warmed. */
  public void awaitWarm(Predicate<Fusion> wanted, Duration limit) {
    warmer.await(wanted, limit);
  }
}
