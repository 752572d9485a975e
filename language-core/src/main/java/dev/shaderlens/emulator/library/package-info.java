/**
 * All that a shader can compute, composed from the primitives of lane programs: division,
 * elementary functions, geometry, texel formats, texture filtering and operations across lanes.
 */
@NullMarked
package dev.shaderlens.emulator.library;

import org.jspecify.annotations.NullMarked;
