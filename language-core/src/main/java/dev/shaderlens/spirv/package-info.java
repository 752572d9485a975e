/** SPIR-V: its vocabulary, a reader of instructions, and the writer. */
@NullMarked
package dev.shaderlens.spirv;

import org.jspecify.annotations.NullMarked;
