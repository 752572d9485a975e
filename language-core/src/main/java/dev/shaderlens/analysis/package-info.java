/**
 * What the two checkers share: scopes and the record of one declaration, control-flow behaviour,
 * fixes, and the assembly of checked declarations into a file's analysis.
 */
@NullMarked
package dev.shaderlens.analysis;

import org.jspecify.annotations.NullMarked;
