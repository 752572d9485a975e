package dev.shaderlens.lower;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Reference;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;

/** The items of a program, each with the declaration that its spans are relative to. */
public final class Items {
  public record Found<T extends Item>(T item, Placed home) {
    /** Where in the file the item's name is declared. */
    public Span name() {
      return nameOf(item.symbol());
    }

    /** Where in the file the item declares a symbol, such as one of its parameters. */
    public Span nameOf(Symbol symbol) {
      return home.declaration().definitions().stream()
          .filter(definition -> definition.symbol().equals(symbol))
          .map(definition -> home.absolute(definition.name()))
          .findFirst()
          .orElse(home.span());
    }
  }

  private final SequencedMap<Symbol.Function, Found<Item.Function>> functions =
      new LinkedHashMap<>();
  private final SequencedMap<Symbol.Variable, Found<Item.Global>> globals = new LinkedHashMap<>();

  public Items(Analysis analysis) {
    for (Placed home : analysis.declarations()) {
      for (Item item : home.declaration().items()) {
        switch (item) {
          case Item.Function function ->
              functions.put(function.symbol(), new Found<>(function, home));
          case Item.Global global -> globals.put(global.symbol(), new Found<>(global, home));
        }
      }
    }
  }

  /** In source order. */
  public List<Found<Item.Function>> functions() {
    return List.copyOf(functions.values());
  }

  /** In source order. */
  public List<Found<Item.Global>> globals() {
    return List.copyOf(globals.values());
  }

  public List<Item.Global> overrides() {
    return globals.values().stream()
        .map(Found::item)
        .filter(global -> global.symbol().kind() == Symbol.Variable.Kind.OVERRIDE)
        .toList();
  }

  /** The definition of a function, which in SkSL may have been declared in other words before. */
  public Found<Item.Function> function(Symbol.Function symbol) {
    Found<Item.Function> found = functions.get(symbol);
    return found != null
        ? found
        : functions.values().stream()
            .filter(each -> each.item.symbol().isSameOverloadAs(symbol))
            .findFirst()
            .orElseThrow();
  }

  /**
   * The globals that a function names, or those that it calls do, even where that has no effect.
   */
  public Set<Symbol.Variable> staticallyUsedBy(String function) {
    Set<Symbol> used = new HashSet<>();
    Deque<Found<Item.Function>> pending =
        functions.values().stream()
            .filter(each -> each.item.symbol().name().equals(function))
            .collect(Collectors.toCollection(ArrayDeque::new));
    while (!pending.isEmpty()) {
      for (Reference reference : pending.pop().home.declaration().references()) {
        if (used.add(reference.symbol()) && functions.containsKey(reference.symbol())) {
          pending.add(functions.get(reference.symbol()));
        }
      }
    }
    return globals.keySet().stream().filter(used::contains).collect(Collectors.toSet());
  }

  /** Empty for a variable that the language predeclares. */
  public Optional<Found<Item.Global>> global(Symbol.Variable symbol) {
    return Optional.ofNullable(globals.get(symbol));
  }
}
