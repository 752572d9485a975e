/**
 * Runs lane programs: orders their operations into runs, gives each value a register, and links the
 * runs to kernels. A {@link dev.shaderlens.emulator.run.Machine} is one thread's registers and
 * memory.
 */
@NullMarked
package dev.shaderlens.emulator.run;

import org.jspecify.annotations.NullMarked;
