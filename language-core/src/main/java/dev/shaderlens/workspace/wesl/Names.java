package dev.shaderlens.workspace.wesl;

import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The names in one declaration.
 *
 * @param uses of names that are not its own locals, in order
 */
record Names(List<Use> uses, Set<String> locals) {
  /** A name or a qualified path, by its first token. */
  record Use(int first, List<String> path) {
    int segment(int index) {
      return first + 2 * index;
    }

    int last() {
      return segment(path.size() - 1);
    }
  }

  /** The arguments of these are words of the language, whatever is declared. */
  private static final Set<String> WITH_OWN_WORDS = Set.of("builtin", "interpolate", "diagnostic");

  private static final Set<String> DECLARING =
      Set.of("fn", "struct", "alias", "const", "override", "let", "var");

  /** The name that a keyword declares, or none. */
  static int declaredBy(Tokens tokens, int keyword) {
    int name = keyword + 1;
    if (tokens.is(keyword, "var") && tokens.is(name, "<")) {
      do {
        name++;
      } while (tokens.isName(name) || tokens.is(name, ","));
      name++;
    }
    return DECLARING.contains(tokens.word(keyword))
            && tokens.isName(name)
            && !DECLARING.contains(tokens.word(name))
        ? name
        : Tokens.NONE;
  }

  static boolean isMemberOrParameter(Tokens tokens, int name) {
    return tokens.is(name + 1, ":") && tokens.opensList(tokens.parent(name));
  }

  /** The first segment of the path that a name is in. */
  static int startOfPath(Tokens tokens, int name) {
    int first = name;
    while (tokens.is(first - 1, "::")) {
      first -= 2;
    }
    return first;
  }

  static Use pathFrom(Tokens tokens, int first) {
    List<String> path = new ArrayList<>(List.of(tokens.word(first)));
    for (int last = first;
        tokens.is(last + 1, "::")
            && tokens.isName(last + 2)
            && !DECLARING.contains(tokens.word(last + 2));
        last += 2) {
      path.add(tokens.word(last + 2));
    }
    return new Use(first, List.copyOf(path));
  }

  static Names in(Tokens tokens, WeslModule.Item item, BitSet erased) {
    Map<String, List<Span>> scopes = new HashMap<>();
    List<Use> uses = new ArrayList<>();
    int declared = item.name();
    for (int i = erased.nextClearBit(item.start());
        i < item.end();
        i = erased.nextClearBit(i + 1)) {
      if (!tokens.isName(i) || i == declared || tokens.is(i - 1, ".")) {
        continue;
      }
      String word = tokens.word(i);
      if (tokens.is(i - 1, "@")) {
        i = WITH_OWN_WORDS.contains(word) ? tokens.afterAttribute(i - 1) - 1 : i;
      } else if (DECLARING.contains(word)) {
        declared = declaredBy(tokens, i);
        if (i != item.keyword() && declared != Tokens.NONE) {
          scopes
              .computeIfAbsent(tokens.word(declared), _ -> new ArrayList<>())
              .add(scopeOfLocal(tokens, i, erased));
        }
      } else if (isMemberOrParameter(tokens, i)) {
        if (tokens.is(item.keyword(), "fn")) {
          scopes
              .computeIfAbsent(word, _ -> new ArrayList<>())
              .add(new Span(next(tokens, tokens.parent(i), "{", item.end()), item.end()));
        }
      } else if (tokens.is(i + 1, "::") || !covers(scopes.getOrDefault(word, List.of()), i)) {
        uses.add(pathFrom(tokens, i));
        i = uses.getLast().last();
      }
    }
    return new Names(List.copyOf(uses), Set.copyOf(scopes.keySet()));
  }

  private static boolean covers(List<Span> scopes, int token) {
    for (Span scope : scopes.reversed()) {
      if (scope.start() <= token && token < scope.end()) {
        return true;
      }
    }
    return false;
  }

  /** In tokens: from the end of its statement to the end of its block, or of its loop. */
  private static Span scopeOfLocal(Tokens tokens, int keyword, BitSet erased) {
    int parent = tokens.parent(keyword);
    while (parent != Tokens.NONE && erased.get(parent)) {
      parent = tokens.parent(parent);
    }
    parent = Math.max(parent, 0);
    int end =
        tokens.after(
            tokens.is(parent, "(") ? tokens.afterAttributes(tokens.after(parent)) : parent);
    return new Span(next(tokens, keyword, ";", end), end);
  }

  private static int next(Tokens tokens, int from, String sign, int limit) {
    int index = from;
    while (index < limit && !tokens.is(index, sign)) {
      index = tokens.after(index);
    }
    return index;
  }
}
