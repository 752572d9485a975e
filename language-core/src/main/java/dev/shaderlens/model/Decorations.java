package dev.shaderlens.model;

import dev.shaderlens.type.Io;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What attributes and qualifiers say about a variable or parameter.
 *
 * @param id an override's {@code @id}
 * @param qualifiers SkSL's qualifiers and layout flags, such as {@code out} or {@code color}
 */
public record Decorations(
    @Nullable Binding binding, @Nullable Integer id, Io io, Set<String> qualifiers) {
  public static final Decorations NONE = new Decorations(null, null, Io.NONE, Set.of());

  public record Binding(int group, int binding) {}
}
