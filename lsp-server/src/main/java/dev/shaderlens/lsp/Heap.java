package dev.shaderlens.lsp;

/**
 * Keeps the heap near the size of what is in use. The serial collector would rather grow it than
 * collect old objects, and each program that an edit replaces after a while is one of those.
 */
final class Heap {
  private static final long SLACK_BYTES = 64L << 20;

  private long limit = 2 * SLACK_BYTES;

  /** Collects once there may be more garbage than the slack, and than half of what is live. */
  void trim() {
    if (used() > limit) {
      System.gc();
      limit = Math.max(2 * SLACK_BYTES, used() + Math.max(SLACK_BYTES, used() / 2));
    }
  }

  private static long used() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
