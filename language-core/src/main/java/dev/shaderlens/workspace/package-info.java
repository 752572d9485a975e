/**
 * Turns files into programs. {@link dev.shaderlens.workspace.Assembler} joins a shader with its
 * preludes, imports and playground, or finds it in host code, and remembers where each part was
 * written. {@link dev.shaderlens.workspace.Workspace} keeps the programs of an editor up to date.
 */
@NullMarked
package dev.shaderlens.workspace;

import org.jspecify.annotations.NullMarked;
