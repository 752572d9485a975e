/**
 * Runs SPIR-V on the CPU. {@link dev.shaderlens.emulator.Emulator} is the way in; this package
 * holds the stages of the pipeline, which feed lane programs and take their results.
 */
@NullMarked
package dev.shaderlens.emulator;

import org.jspecify.annotations.NullMarked;
