/**
 * The way from a checked shader of either language to the IR, and what a host needs to know about
 * it.
 */
@NullMarked
package dev.shaderlens.compiler;

import org.jspecify.annotations.NullMarked;
