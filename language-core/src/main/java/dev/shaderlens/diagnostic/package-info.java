/**
 * What we tell authors about their code. Each language keeps its messages in one catalogue of
 * {@link dev.shaderlens.diagnostic.Problem}s.
 */
@NullMarked
package dev.shaderlens.diagnostic;

import org.jspecify.annotations.NullMarked;
