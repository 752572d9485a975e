/**
 * Lane programs: scalar operations that each run for many pixels or invocations at once, with
 * divergence turned into masks. {@link dev.shaderlens.emulator.lanes.Builder} folds, shares and
 * hoists values as they are made; the passes that follow find what is uniform and drop what is
 * dead.
 */
@NullMarked
package dev.shaderlens.emulator.lanes;

import org.jspecify.annotations.NullMarked;
