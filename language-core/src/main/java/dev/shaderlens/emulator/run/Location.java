package dev.shaderlens.emulator.run;

/** The word at {@code index + displacement} of one of a machine's memories. */
record Location(int memory, Register index, int displacement) {
  int word(int[] registers, int lane) {
    return registers[index.at(lane)] + displacement;
  }
}
