/**
 * The arithmetic of the emulator, and the generated vector loops that both tiers are made of. The
 * interpreter calls a kernel of one operation at a time; the fused tier calls kernels of many.
 */
@NullMarked
package dev.shaderlens.emulator.kernel;

import org.jspecify.annotations.NullMarked;
