/**
 * The checked program, in a form that is the same for both languages: symbols, typed expressions
 * and statements, and the declarations that hold them. The front ends write it; lowering and the
 * IDE features read it. Everything here is immutable, and spans are relative to their declaration.
 */
@NullMarked
package dev.shaderlens.model;

import org.jspecify.annotations.NullMarked;
