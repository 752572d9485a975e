/** The SkSL front end: Skia's shading language, and Android's AGSL. */
@NullMarked
package dev.shaderlens.sksl;

import org.jspecify.annotations.NullMarked;
