/**
 * SkSL's syntax: compact immutable trees, one for each top-level declaration. A missing name is a
 * token with no text.
 */
@NullMarked
package dev.shaderlens.sksl.syntax;

import org.jspecify.annotations.NullMarked;
