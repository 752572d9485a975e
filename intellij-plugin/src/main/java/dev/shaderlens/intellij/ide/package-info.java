/**
 * The adapters between the IDE's extension points and the server, which {@code plugin.xml}
 * registers.
 */
@NullMarked
package dev.shaderlens.intellij.ide;

import org.jspecify.annotations.NullMarked;
