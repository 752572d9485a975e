/**
 * The rules of WGSL. {@link dev.shaderlens.wgsl.semantic.ModuleChecker} orders a file's
 * declarations and checks those whose text or dependencies changed; the other classes each hold one
 * family of rules.
 */
@NullMarked
package dev.shaderlens.wgsl.semantic;

import org.jspecify.annotations.NullMarked;
