/**
 * SPIR-V: its vocabulary, the writer, a reader of instructions and a disassembler. The vocabulary
 * is wider than the writer needs, because the emulator also runs other compilers' modules.
 */
@NullMarked
package dev.shaderlens.spirv;

import org.jspecify.annotations.NullMarked;
