/**
 * What a host program does for a shader: it fills buffers and images, reads them back by type, and
 * dispatches compute shaders on the emulator.
 */
@NullMarked
package dev.shaderlens.host;

import org.jspecify.annotations.NullMarked;
