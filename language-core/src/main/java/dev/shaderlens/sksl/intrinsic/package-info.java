/**
 * What SkSL predeclares: its types and their coercions, its table of built-ins and its built-in
 * variables for each kind of program, and which constant expressions Skia folds.
 */
@NullMarked
package dev.shaderlens.sksl.intrinsic;

import org.jspecify.annotations.NullMarked;
