/**
 * Writes the IR as readable HLSL for Shader Model 5.1, or for 6 where a feature needs it. Buffers
 * are addressed by byte offsets, because HLSL would pack them differently from the source.
 */
@NullMarked
package dev.shaderlens.hlsl;

import org.jspecify.annotations.NullMarked;
