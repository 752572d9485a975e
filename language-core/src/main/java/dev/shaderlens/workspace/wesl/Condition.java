package dev.shaderlens.workspace.wesl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A translate-time expression. */
sealed interface Condition {
  static Condition always() {
    return new Joined(true, List.of());
  }

  record Flag(String name) implements Condition {}

  record Not(Condition operand) implements Condition {}

  /** Holds if all operands do, or else if any does. */
  record Joined(boolean all, List<Condition> operands) implements Condition {}

  default boolean holds(Flags flags) {
    return switch (this) {
      case Flag(String name) -> flags.isOn(name);
      case Not(Condition operand) -> !operand.holds(flags);
      case Joined(boolean all, List<Condition> operands) -> {
        for (Condition operand : operands) {
          if (operand.holds(flags) != all) {
            yield !all;
          }
        }
        yield all;
      }
    };
  }

  default Stream<String> flags() {
    return switch (this) {
      case Flag(String name) -> Stream.of(name);
      case Not(Condition operand) -> operand.flags();
      case Joined joined -> joined.operands.stream().flatMap(Condition::flags);
    };
  }

  /** Reads the condition in a pair of parentheses, if it is well formed. */
  static Optional<Condition> read(Tokens tokens, int open) {
    Parser parser = new Parser(tokens, open);
    Condition condition = parser.operand(0);
    return tokens.is(open, "(") && !parser.failed ? Optional.of(condition) : Optional.empty();
  }

  /** Descends through the grammar. */
  final class Parser {
    private static final int DEEPEST = 64;

    private final Tokens tokens;
    private int next;
    private boolean failed;

    private Parser(Tokens tokens, int first) {
      this.tokens = tokens;
      this.next = first;
    }

    private Condition joined(boolean all, int depth) {
      List<Condition> operands = new ArrayList<>();
      do {
        operands.add(all ? operand(depth) : joined(true, depth));
      } while (!failed && takes(all ? "&&" : "||"));
      return operands.size() == 1 ? operands.getFirst() : new Joined(all, operands);
    }

    private Condition operand(int depth) {
      if (depth < DEEPEST && takes("!")) {
        return new Not(operand(depth + 1));
      }
      if (depth < DEEPEST && takes("(")) {
        Condition inner = joined(false, depth + 1);
        next += depth == 0 && tokens.is(next, ",") ? 1 : 0;
        failed |= !takes(")");
        return inner;
      }
      failed |= !tokens.isName(next);
      return takes("true")
          ? always()
          : takes("false") ? new Not(always()) : new Flag(tokens.word(next++));
    }

    private boolean takes(String word) {
      boolean found = tokens.is(next, word);
      next += found ? 1 : 0;
      return found;
    }
  }
}
