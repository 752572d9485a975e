package dev.shaderlens.wgsl.syntax;

import java.util.List;

/** A top-level declaration, with the names that it needs from outside itself. */
public record Unit(TopLevel node, List<Name> freeNames) {}
