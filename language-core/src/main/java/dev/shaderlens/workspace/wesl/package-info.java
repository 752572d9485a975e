/**
 * Links WESL into one WGSL text: decides conditions, follows imports, and renames what would clash.
 * It reads only as much of the syntax as that takes, and leaves all other checking to WGSL.
 */
@NullMarked
package dev.shaderlens.workspace.wesl;

import org.jspecify.annotations.NullMarked;
