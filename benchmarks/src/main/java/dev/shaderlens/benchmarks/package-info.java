/**
 * Suites that time Shaderlens and a peer one after the other on the same input, and print the
 * ratio.
 */
@NullMarked
package dev.shaderlens.benchmarks;

import org.jspecify.annotations.NullMarked;
