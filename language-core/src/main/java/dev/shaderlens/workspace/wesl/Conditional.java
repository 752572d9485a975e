package dev.shaderlens.workspace.wesl;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
    // By where it ends, each branch that an `@elif` or `@else` may follow.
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
        String rule =
            found
                ? "be the only condition on its code"
                : brokenRule(tokens, start, end, previous == Tokens.NONE && !name.equals("if"));
        if (condition.isEmpty()) {
          mistakes.add(WeslProblem.INVALID_CONDITION.at(span));
        } else if (rule != null) {
          mistakes.add(WeslProblem.MISPLACED_CONDITION.at(span, name, rule));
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

  /** What the condition on a range of tokens must do and does not, if anything. */
  private static @Nullable String brokenRule(Tokens tokens, int start, int end, boolean lacksIf) {
    if (lacksIf) {
      return "follow code that has `@if` or `@elif`";
    }
    return startsNode(tokens, start) && end != tokens.afterAttributes(start)
        ? null
        : "stand before a declaration, member, parameter, statement or clause";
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
