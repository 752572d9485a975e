/**
 * Built-in functions, operators and constructors as data: the definition language of the tables,
 * and the one resolver that picks an overload for a call in either language.
 */
@NullMarked
package dev.shaderlens.intrinsic;

import org.jspecify.annotations.NullMarked;
