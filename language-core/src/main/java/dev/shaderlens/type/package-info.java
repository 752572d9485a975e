/** The types of both languages and of the IR, as immutable values, with their memory layout. */
@NullMarked
package dev.shaderlens.type;

import org.jspecify.annotations.NullMarked;
