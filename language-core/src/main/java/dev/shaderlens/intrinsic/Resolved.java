package dev.shaderlens.intrinsic;

import dev.shaderlens.type.Type;
import java.util.List;

/** The overload that a call selects, with its open types closed. */
public record Resolved(Overload overload, List<Type> parameters, Type result)
    implements Resolution {}
