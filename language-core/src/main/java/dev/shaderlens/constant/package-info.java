/** Constant values, and the arithmetic on them that both languages share. */
@NullMarked
package dev.shaderlens.constant;

import org.jspecify.annotations.NullMarked;
