/**
 * The formatter. It works on tokens and brackets alone, so one serves both languages, and it
 * changes nothing but white space and trailing commas.
 */
@NullMarked
package dev.shaderlens.ide.format;

import org.jspecify.annotations.NullMarked;
