package dev.shaderlens.workspace.wesl;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A node with {@code @if}, {@code @elif} or {@code @else}, as a range of tokens.
 *
 * @param sign the {@code @} of that attribute
 * @param previous the index of the branch before it among the module's conditionals, or none
 */
record Conditional(int start, int end, int sign, Condition condition, int previous) {
  static boolean isAttribute(String name) {
    return name.equals("if") || name.equals("elif") || name.equals("else");
  }

  boolean contains(int token) {
    return start <= token && token < end;
  }

  /** All of a module's, in order. */
  static List<Conditional> findAll(Tokens tokens, List<Finding> mistakes) {
    List<Conditional> all = new ArrayList<>();
    Map<Integer, Integer> continuable = new HashMap<>();
    for (int start = 0;
        start < tokens.count();
        start = Math.max(start + 1, tokens.afterAttributes(start))) {
      boolean found = false;
      for (int sign = start; tokens.is(sign, "@"); sign = tokens.afterAttribute(sign)) {
        String name = tokens.word(sign + 1);
        if (!isAttribute(name)) {
          continue;
        }
        Span span = tokens.span(sign, tokens.afterAttribute(sign));
        Optional<Condition> condition =
            name.equals("else")
                ? Optional.of(Condition.always())
                : Condition.read(tokens, sign + 2);
        int previous =
            name.equals("if") ? Tokens.NONE : continuable.getOrDefault(start, Tokens.NONE);
        int end = tokens.endOfNode(start);
        if (condition.isEmpty()) {
          mistakes.add(WeslProblem.INVALID_CONDITION.at(span));
        } else if (found) {
          mistakes.add(
              WeslProblem.MISPLACED_CONDITION.at(span, name, "be the only condition on its code"));
        } else if (previous == Tokens.NONE && !name.equals("if")) {
          mistakes.add(
              WeslProblem.MISPLACED_CONDITION.at(
                  span, name, "follow code that has `@if` or `@elif`"));
        } else if (!startsNode(tokens, start) || end == tokens.afterAttributes(start)) {
          mistakes.add(
              WeslProblem.MISPLACED_CONDITION.at(
                  span,
                  name,
                  "stand before a declaration, member, parameter, statement or clause"));
        }
        if (!name.equals("else")) {
          continuable.put(end, all.size());
        }
        all.add(new Conditional(start, end, sign, condition.orElse(Condition.always()), previous));
        found = true;
      }
    }
    return all;
  }

  private static boolean startsNode(Tokens tokens, int start) {
    int parent = tokens.parent(start);
    return tokens.opensList(parent)
        ? start - 1 == parent || tokens.is(start - 1, ",")
        : tokens.is(parent, "(")
            ? tokens.is(parent - 1, "for")
            : ";{}".contains(tokens.word(start - 1));
  }
}
