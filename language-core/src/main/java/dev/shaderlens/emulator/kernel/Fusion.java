package dev.shaderlens.emulator.kernel;

import org.jspecify.annotations.Nullable;

/** The kernel of one shape, which is many times slower than the interpreter until it is warm. */
public final class Fusion {
  private final Shape shape;
  private volatile @Nullable Kernel ready;

  Fusion(Shape shape) {
    this.shape = shape;
  }

  /** The kernel, once it is fit to use. */
  public @Nullable Kernel ready() {
    return ready;
  }

  /** Makes the kernel available at once, however cold. */
  public void force() {
    if (ready == null) {
      publish(KernelWriter.define(shape));
    }
  }

  Shape shape() {
    return shape;
  }

  void publish(Kernel kernel) {
    ready = kernel;
  }
}
