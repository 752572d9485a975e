/**
 * The editor features, each written once for both languages over the checked model. They take an
 * analysis and offsets into its text, and give plain values; none knows LSP.
 */
@NullMarked
package dev.shaderlens.ide;

import org.jspecify.annotations.NullMarked;
