/**
 * WGSL text to syntax: the passes over tokens, and the readers that turn ANTLR's tree of one
 * declaration into compact immutable nodes. Spans are relative to the declaration.
 */
@NullMarked
package dev.shaderlens.wgsl.syntax;

import org.jspecify.annotations.NullMarked;
