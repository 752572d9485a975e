package dev.shaderlens.sksl.syntax;

import dev.shaderlens.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The qualifiers and the {@code layout(…)} before a declaration. Each occurs once. */
public record Modifiers(List<Token> qualifiers, List<LayoutItem> layout) {
  public static final Modifiers NONE = new Modifiers(List.of(), List.of());

  public record LayoutItem(Token name, @Nullable Integer value) {}

  /** Whether there is such a qualifier; {@code inout} counts as {@code in} and as {@code out}. */
  public boolean has(String qualifier) {
    boolean direction = qualifier.equals("in") || qualifier.equals("out");
    return qualifiers.stream()
        .anyMatch(token -> token.is(qualifier) || (direction && token.is("inout")));
  }

  public boolean hasLayout(String name) {
    return layout.stream().anyMatch(item -> item.name.is(name));
  }

  public @Nullable Integer layoutValue(String name) {
    return layout.stream()
        .filter(item -> item.name.is(name))
        .findFirst()
        .map(LayoutItem::value)
        .orElse(null);
  }
}
