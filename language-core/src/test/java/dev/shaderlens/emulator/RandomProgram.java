package dev.shaderlens.emulator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;

/**
 * A random GLSL function {@code int f(int n)} that also runs as Java. It mixes what is uniform with
 * what varies, under every kind of structured control flow.
 */
final class RandomProgram {
  private static final int VARIABLES = 4;
  private static final int CELLS = 40;

  private enum Outcome {
    NEXT,
    BREAK,
    CONTINUE,
    RETURN
  }

  private record Term(String text, IntSupplier value) {}

  private record Action(String text, Effect effect) {}

  private interface Effect {
    Outcome run();
  }

  private final Random random;
  private final int[] variables = new int[VARIABLES];
  private final int[] cells = new int[CELLS];
  private final List<Term> counters = new ArrayList<>();
  private final Action helper;
  private final Action body;

  RandomProgram(long seed) {
    random = new Random(seed);
    helper = block(2, null);
    body = block(4, helper);
  }

  String source() {
    return """
    int v0, v1, v2, v3, cells[%d];
    void helper() %s
    void body() %s
    int f(int n) {
      v0 = n; v1 = 1; v2 = 2; v3 = 3;
      for (int i = 0; i < cells.length(); i++) cells[i] = i;
      body();
      return v0 + 31 * v1 + 961 * v2 + 29791 * v3 + cells[n & 31];
    }\
    """
        .formatted(CELLS, helper.text(), body.text());
  }

  int run(int n) {
    Arrays.setAll(variables, i -> i == 0 ? n : i);
    Arrays.setAll(cells, i -> i);
    body.effect().run();
    return variables[0]
        + 31 * variables[1]
        + 961 * variables[2]
        + 29791 * variables[3]
        + cells[n & 31];
  }

  private Action block(int depth, Action callee) {
    List<Action> actions = new ArrayList<>();
    for (int count = 1 + random.nextInt(3) + depth / 4; count > 0; count--) {
      actions.add(statement(depth, callee));
    }
    return new Action(
        actions.stream().map(Action::text).collect(Collectors.joining("\n", "{\n", "\n}")),
        () -> {
          Outcome outcome = Outcome.NEXT;
          for (int i = 0; i < actions.size() && outcome == Outcome.NEXT; i++) {
            outcome = actions.get(i).effect().run();
          }
          return outcome;
        });
  }

  private Action statement(int depth, Action callee) {
    Term test = term(1);
    int target = random.nextInt(VARIABLES);
    Term value = term(2);
    return switch (random.nextInt(depth == 0 ? 5 : 9)) {
      case 0 ->
          plain(
              "cells[%s & 31] = %s;".formatted(test.text(), value.text()),
              () -> cells[test.value().getAsInt() & 31] = value.value().getAsInt());
      case 1 -> {
        Outcome jump =
            counters.isEmpty() ? Outcome.RETURN : Outcome.values()[1 + random.nextInt(3)];
        yield new Action(
            "if ((%s & 3) == 0) %s;".formatted(test.text(), jump.name().toLowerCase(Locale.ROOT)),
            () -> (test.value().getAsInt() & 3) == 0 ? jump : Outcome.NEXT);
      }
      case 2 -> callee == null ? plain(";", () -> {}) : plain("helper();", callee.effect()::run);
      case 3, 4 ->
          plain(
              "v%d = %s;".formatted(target, value.text()),
              () -> variables[target] = value.value().getAsInt());
      case 5, 6 -> {
        Action even = block(depth - 1, callee);
        Action odd = block(depth - 1, callee);
        yield new Action(
            "if ((%s & 1) == 0) %s else %s".formatted(test.text(), even.text(), odd.text()),
            () -> ((test.value().getAsInt() & 1) == 0 ? even : odd).effect().run());
      }
      default -> loop(test, depth, callee);
    };
  }

  private Action loop(Term bound, int depth, Action callee) {
    int[] counter = new int[1];
    String name = "i" + counters.size();
    counters.add(new Term(name, () -> counter[0]));
    Action inner = block(depth - 1, callee);
    counters.removeLast();
    return new Action(
        "for (int %s = 0; %s < (%s & 3); %s++) %s"
            .formatted(name, name, bound.text(), name, inner.text()),
        () -> {
          for (counter[0] = 0; counter[0] < (bound.value().getAsInt() & 3); counter[0]++) {
            Outcome outcome = inner.effect().run();
            if (outcome == Outcome.BREAK || outcome == Outcome.RETURN) {
              return outcome == Outcome.RETURN ? outcome : Outcome.NEXT;
            }
          }
          return Outcome.NEXT;
        });
  }

  private Term term(int depth) {
    int choice = random.nextInt(depth == 0 ? 3 : 6);
    int number = random.nextInt(VARIABLES);
    if (choice == 0) {
      return new Term("v" + number, () -> variables[number]);
    } else if (choice == 1 && !counters.isEmpty()) {
      return counters.get(number % counters.size());
    } else if (choice < 3) {
      return new Term(String.valueOf(number + 2), () -> number + 2);
    }
    Term a = term(depth - 1);
    Term b = term(depth - 1);
    return choice == 3
        ? new Term("cells[%s & 31]".formatted(a.text()), () -> cells[a.value().getAsInt() & 31])
        : new Term(
            "(%s * 3 + (%s >> 1))".formatted(a.text(), b.text()),
            () -> a.value().getAsInt() * 3 + (b.value().getAsInt() >> 1));
  }

  private static Action plain(String text, Runnable effect) {
    return new Action(
        text,
        () -> {
          effect.run();
          return Outcome.NEXT;
        });
  }
}
