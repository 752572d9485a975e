package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.model.Stmt;
import dev.shaderlens.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where {@code break}, {@code continue} and {@code return} may stand ("Control Flow"). */
final class Jumps {
  enum Construct {
    LOOP,
    SWITCH,
    CONTINUING
  }

  private static final String IN_CONTINUING = "cannot leave a `continuing` block";

  private final Context context;
  private final Deque<Construct> around = new ArrayDeque<>();

  Jumps(Context context) {
    this.context = context;
  }

  <T> T inside(Construct construct, Supplier<T> check) {
    around.push(construct);
    T checked = check.get();
    around.pop();
    return checked;
  }

  @Nullable Stmt exit(Span span) {
    if (around.isEmpty() || around.peek() == Construct.CONTINUING) {
      String rule =
          around.isEmpty()
              ? "must be inside a loop or a `switch`"
              : IN_CONTINUING + "; end it with `break if`";
      context.report(WgslProblem.MISPLACED_STATEMENT.at(span, "break", rule));
      return null;
    }
    return new Stmt.Break(span);
  }

  @Nullable Stmt next(Span span) {
    Construct target = around.stream().filter(c -> c != Construct.SWITCH).findFirst().orElse(null);
    if (target != Construct.LOOP) {
      context.report(
          WgslProblem.MISPLACED_STATEMENT.at(
              span, "continue", target == null ? "must be inside a loop" : IN_CONTINUING));
      return null;
    }
    return new Stmt.Continue(span);
  }

  void returns(Span span) {
    if (around.contains(Construct.CONTINUING)) {
      context.report(WgslProblem.MISPLACED_STATEMENT.at(span, "return", IN_CONTINUING));
    }
  }

  /** A {@code continue} must not jump over a declaration that the continuing block uses. */
  static void checkSkippedDeclarations(Context context, Stmt.Loop loop, Stmt.Block body) {
    List<Span> continues = new ArrayList<>();
    findContinues(body, continues);
    if (continues.isEmpty()) {
      return;
    }
    Span jump = continues.getFirst();
    for (Stmt statement : body.statements()) {
      if (statement instanceof Stmt.Declare declare && declare.span().start() > jump.start()) {
        int tail = Objects.requireNonNull(loop.continuing()).span().start();
        context
            .recorder
            .lastUse(declare.variable())
            .filter(use -> use.start() > tail)
            .ifPresent(use ->
                context.report(
                    WgslProblem.CONTINUE_SKIPS_DECLARATION
                        .at(jump, declare.variable().name())
                        .note(declare.span(), "It is declared here.")
                        .note(use, "It is used here.")));
      }
    }
  }

  private static void findContinues(Stmt statement, List<Span> found) {
    if (statement instanceof Stmt.Continue) {
      found.add(statement.span());
    } else if (!(statement instanceof Stmt.Loop)) {
      statement.forEachChild(child -> findContinues(child, found), _ -> {});
    }
  }
}
