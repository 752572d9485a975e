/** The command line: one class per command, each a thin shell around {@code language-core}. */
@NullMarked
package dev.shaderlens.cli;

import org.jspecify.annotations.NullMarked;
