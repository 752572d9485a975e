package dev.shaderlens.emulator.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KernelTest {
  /** Stores {@code a * b + a}, where b is uniform. */
  private static Shape shape() {
    return new Shape(
        List.of(
            new Shape.Load(Shape.Stride.VARYING),
            new Shape.Load(Shape.Stride.UNIFORM),
            new Shape.Apply(Primitive.MULTIPLY, List.of(0, 1)),
            new Shape.Apply(Primitive.ADD, List.of(2, 0)),
            new Shape.Store(3, Shape.Stride.VARYING)));
  }

  @Test
  void onlyLiveVectorsAreComputed() {
    int[] registers = new int[3 * Vectors.LENGTH];
    Arrays.fill(registers, 5);
    KernelWriter.define(shape())
        .run(
            registers,
            new int[] {0, 2 * Vectors.LENGTH, 0},
            new int[] {Vectors.LENGTH, Vectors.END});
    assertArrayEquals(
        IntStream.range(0, registers.length).map(i -> i / Vectors.LENGTH == 1 ? 30 : 5).toArray(),
        registers);
  }

  @Test
  void equalShapesShareAKernel() {
    KernelCache cache = new KernelCache();
    assertSame(cache.fusion(shape()), cache.fusion(shape()));
  }

  @Test
  void aWarmedKernelBecomesReady() {
    KernelCache cache = new KernelCache();
    Fusion fusion = cache.fusion(shape());
    assertNull(fusion.ready());
    cache.warm(fusion);
    cache.awaitWarm(fusion::equals, Duration.ofMinutes(1));
    assertNotNull(fusion.ready());
  }

  @Test
  void aKernelThatNothingUsesIsUnloaded() {
    WeakReference<Class<?>> generated =
        new WeakReference<>(KernelWriter.define(shape()).getClass());
    for (int attempt = 0; attempt < 20 && !generated.refersTo(null); attempt++) {
      System.gc();
    }
    assertNull(generated.get());
  }
}
