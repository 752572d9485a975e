/**
 * What only WGSL needs to become IR: entry points and their interfaces, overrides, and its built-in
 * functions on textures, buffers and atomics.
 */
@NullMarked
package dev.shaderlens.wgsl.lower;

import org.jspecify.annotations.NullMarked;
