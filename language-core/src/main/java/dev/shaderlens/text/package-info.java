/**
 * Source text: places in it, its lines, its tokens, and edits to it. Offsets count UTF-16 units.
 */
@NullMarked
package dev.shaderlens.text;

import org.jspecify.annotations.NullMarked;
