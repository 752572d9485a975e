package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.kernel.Primitive;
import java.util.List;

/**
 * A primitive with its registers.
 *
 * @param position its number in the program
 * @param lastUse the number of the last statement that reads its result
 */
record Operation(
    Primitive primitive, Register target, List<Register> sources, int position, int lastUse) {}
