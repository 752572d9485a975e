/** What a shader is given to work on: buffers, images and samplers, by group and binding. */
@NullMarked
package dev.shaderlens.emulator.resource;

import org.jspecify.annotations.NullMarked;
