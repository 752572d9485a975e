/**
 * What the IDE needs without the server: file types, and tokens from the compiler's own lexer
 * grammars.
 */
@NullMarked
package dev.shaderlens.intellij.syntax;

import org.jspecify.annotations.NullMarked;
