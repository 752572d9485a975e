/**
 * What a live preview shows, as plain values: controls, frames, the values at a pixel, and tables
 * of buffers. {@link dev.shaderlens.preview.live.LiveScene} keeps a user's choices from edit to
 * edit. There are no threads and no protocol here.
 */
@NullMarked
package dev.shaderlens.preview.live;

import org.jspecify.annotations.NullMarked;
