/**
 * The live preview as a plain Swing component, speaking the protocol of docs/preview.md. Nothing
 * here knows the IDE.
 */
@NullMarked
package dev.shaderlens.intellij.preview;

import org.jspecify.annotations.NullMarked;
