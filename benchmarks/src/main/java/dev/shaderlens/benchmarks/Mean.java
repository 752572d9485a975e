package dev.shaderlens.benchmarks;

/** The geometric mean of some ratios. */
final class Mean {
  private double logarithms;
  private int count;

  /** Counts a ratio, and spells it. */
  String add(double theirs, double ours) {
    logarithms += Math.log(theirs / ours);
    count++;
    return Suite.ratio(theirs, ours);
  }

  @Override
  public String toString() {
    return "**" + Suite.ratio(Math.exp(logarithms / count), 1) + "**";
  }
}
