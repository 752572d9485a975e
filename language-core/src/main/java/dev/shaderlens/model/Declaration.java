package dev.shaderlens.model;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One checked piece of the top level: the unit of reparsing and rechecking. It does not know where
 * in its file it stands.
 *
 * @param text from the end of the previous declaration, so with the comments before this one
 * @param looseExpressions those outside the items: in attributes, types and assertions
 * @param counts the expression behind each {@link Count.Overridable} written here, by its key
 * @param marks the places that other declarations can point at with a {@link Place.Anchor}
 */
public record Declaration(
    String text,
    boolean hasSyntaxErrors,
    List<Item> items,
    List<Expr> looseExpressions,
    Map<String, Expr> counts,
    List<Definition> definitions,
    List<Reference> references,
    Map<String, Span> marks,
    List<Finding> findings) {

  /** Visits every expression in this declaration, at any depth. */
  public void forEachExpression(Consumer<Expr> visitor) {
    looseExpressions.forEach(root -> root.forEach(visitor));
    for (Item item : items) {
      switch (item) {
        case Item.Function function -> function.body().forEachExpression(visitor);
        case Item.Global(var _, Expr initializer) -> {
          if (initializer != null) {
            initializer.forEach(visitor);
          }
        }
      }
    }
  }

  /** The top-level symbol of this name, if this declaration declares it. */
  public Optional<Definition> global(String name) {
    return definitions.stream()
        .filter(Definition::isGlobal)
        .filter(d -> d.symbol().name().equals(name))
        .findFirst();
  }

  public Stream<Item.Function> functions() {
    return items.stream().filter(Item.Function.class::isInstance).map(Item.Function.class::cast);
  }
}
