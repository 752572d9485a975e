/**
 * Reads a SPIR-V module into functions, blocks and types, and answers questions about their
 * structure.
 */
@NullMarked
package dev.shaderlens.emulator.read;

import org.jspecify.annotations.NullMarked;
