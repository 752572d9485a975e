/** Shaders as files: which language a file is in, and how files are found and read. */
@NullMarked
package dev.shaderlens.workspace;

import org.jspecify.annotations.NullMarked;
