/**
 * Says why a pixel has its colour. It works from SPIR-V's own debug information, {@code OpName} and
 * {@code OpLine}, by probes that add to the lane program of a fragment shader.
 */
@NullMarked
package dev.shaderlens.emulator.inspect;

import org.jspecify.annotations.NullMarked;
