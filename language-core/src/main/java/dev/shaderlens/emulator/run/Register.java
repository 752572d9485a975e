package dev.shaderlens.emulator.run;

/**
 * Where a value lives in a machine's registers.
 *
 * @param laneMask all ones if the register has a word for each lane; zero if it is uniform, and has
 *     only one vector
 */
public record Register(int offset, int laneMask) {
  public boolean isVarying() {
    return laneMask != 0;
  }

  /** The position of a lane's word or vector, where the lane is counted as live lists count. */
  int at(int lane) {
    return offset + (lane & laneMask);
  }
}
