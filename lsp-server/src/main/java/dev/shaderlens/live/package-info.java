/**
 * Live previews for any client. A {@link dev.shaderlens.live.Preview} takes requests and gives
 * events, as docs/preview.md specifies, and does not know what carries them.
 */
@NullMarked
package dev.shaderlens.live;

import org.jspecify.annotations.NullMarked;
