/**
 * What lowering needs to know about SkSL: its entry points, how its globals are bound, and its
 * built-in functions. A runtime effect becomes a fragment shader.
 */
@NullMarked
package dev.shaderlens.sksl.lower;

import org.jspecify.annotations.NullMarked;
