/**
 * Lowers the checked tree of either language to the IR, and makes explicit what the targets leave
 * undefined: indices are clamped, divisions and shifts are guarded, and memory starts as zero. A
 * {@link dev.shaderlens.lower.LanguageLowering} adds what only one language has.
 */
@NullMarked
package dev.shaderlens.lower;

import org.jspecify.annotations.NullMarked;
