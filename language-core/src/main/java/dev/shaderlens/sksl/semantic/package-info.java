/** Checks SkSL as Skia does, one declaration at a time, and writes the shared model. */
@NullMarked
package dev.shaderlens.sksl.semantic;

import org.jspecify.annotations.NullMarked;
