/**
 * The lines that start with {@code #} in WGSL files, as older Bevy, compute.toys and home-made
 * build steps write them.
 */
@NullMarked
package dev.shaderlens.workspace.preprocess;

import org.jspecify.annotations.NullMarked;
