/**
 * The language server: the one place that knows LSP. Each service class turns one family of
 * requests into calls of {@code language-core}, on the thread of the {@link
 * dev.shaderlens.lsp.Session}.
 */
@NullMarked
package dev.shaderlens.lsp;

import org.jspecify.annotations.NullMarked;
