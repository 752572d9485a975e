/**
 * What the two ANTLR front ends share: cutting a file into declarations and doing so again after an
 * edit, recovery from syntax errors, and the wording of those errors.
 */
@NullMarked
package dev.shaderlens.syntax;

import org.jspecify.annotations.NullMarked;
