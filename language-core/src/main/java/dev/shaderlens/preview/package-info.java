/**
 * Turns a shader of either language into a picture. A {@link dev.shaderlens.preview.Scene} is
 * compiled once, lists what can be adjusted, and draws frames on the emulator. Whatever is not set
 * starts as something that shows.
 */
@NullMarked
package dev.shaderlens.preview;

import org.jspecify.annotations.NullMarked;
