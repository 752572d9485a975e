/** What shader playgrounds put around the code that is pasted from them. */
@NullMarked
package dev.shaderlens.workspace.playground;

import org.jspecify.annotations.NullMarked;
