/**
 * Turns an entry point into a lane program by running it symbolically: calls are inlined, values
 * are split into scalars, variables become values where they can, and branches become masks.
 */
@NullMarked
package dev.shaderlens.emulator.translate;

import org.jspecify.annotations.NullMarked;
