/** Runs the language server and talks LSP to it. Nothing here knows the IDE. */
@NullMarked
package dev.shaderlens.intellij.server;

import org.jspecify.annotations.NullMarked;
