package dev.shaderlens.intrinsic;

import java.util.List;

/**
 * What a variable of an overload may be.
 *
 * @param words the set as a reader should see it, such as "an integer"
 * @param members in order of preference; empty if the {@link Dialect} decides by {@code name}
 */
record Constraint(String name, String words, List<Object> members) {}
