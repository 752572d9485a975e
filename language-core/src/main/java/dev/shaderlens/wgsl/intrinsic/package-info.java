/**
 * WGSL's built-ins: their table, the automatic conversions that rank their overloads, and the rules
 * for constant arguments.
 */
@NullMarked
package dev.shaderlens.wgsl.intrinsic;

import org.jspecify.annotations.NullMarked;
