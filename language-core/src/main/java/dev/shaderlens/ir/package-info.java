/**
 * The intermediate representation between the front ends and the writers: immutable, structured and
 * typed. It has no pointer values: an {@link dev.shaderlens.ir.Address} always names its variable.
 * Only concrete 32- and 16-bit types occur, and atomics are plain integers.
 */
@NullMarked
package dev.shaderlens.ir;

import org.jspecify.annotations.NullMarked;
