/** WGSL, the language of WebGPU: its syntax, its rules, its built-ins and its lowering. */
@NullMarked
package dev.shaderlens.wgsl;

import org.jspecify.annotations.NullMarked;
