package dev.shaderlens.emulator.kernel;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** The processor's preferred vectors. */
public final class Vectors {
  public static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  public static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

  /** The lanes in one vector, which is also the size of a subgroup. */
  public static final int LENGTH = INTS.length();

  /** Ends a list of live vectors. */
  public static final int END = -1;

  private Vectors() {}

  /**
   * The first lane of each vector that covers {@code lanes} lanes, then {@link #END} up to a length
   * that is a power of two, as kernels need.
   */
  public static int[] covering(int lanes) {
    int[] live = new int[Integer.highestOneBit(2 * Math.ceilDiv(lanes, LENGTH) + 1)];
    Arrays.setAll(live, vector -> vector * LENGTH < lanes ? vector * LENGTH : END);
    return live;
  }
}
