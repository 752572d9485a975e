package dev.shaderlens.analysis;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.text.Span;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ways in which a statement can end (WGSL, "Statements Behavior Analysis"). */
public record Behavior(boolean next, boolean returns, boolean breaks, boolean continues) {
  private static final Behavior NONE = new Behavior(false, false, false, false);
  private static final Behavior NEXT = new Behavior(true, false, false, false);

  public static Behavior of(@Nullable Stmt statement) {
    return switch (statement) {
      case null -> NEXT;
      case Stmt.Declare _, Stmt.Evaluate _, Stmt.Discard _ -> NEXT;
      case Stmt.Return _ -> new Behavior(false, true, false, false);
      case Stmt.Break _ -> new Behavior(false, false, true, false);
      case Stmt.Continue _ -> new Behavior(false, false, false, true);
      case Stmt.Block block -> {
        Behavior all = NEXT;
        for (int i = 0; i < block.statements().size() && all.next; i++) {
          all = all.then(of(block.statements().get(i)));
        }
        yield all;
      }
      case Stmt.If choice -> {
        Behavior all = of(choice.otherwise());
        for (Stmt.Branch branch : choice.branches()) {
          all = all.or(of(branch.body()));
        }
        yield all;
      }
      case Stmt.Switch choice -> ofSwitch(choice);
      case Stmt.Loop loop -> {
        Behavior body = of(loop.body());
        boolean exits =
            body.breaks || loop.condition() != null || (body.repeats() && loop.breakIf() != null);
        yield new Behavior(exits, body.returns, false, false);
      }
    };
  }

  private static Behavior ofSwitch(Stmt.Switch choice) {
    Behavior all = choice.cases().stream().anyMatch(Stmt.Case::isDefault) ? NONE : NEXT;
    Behavior following = NEXT;
    for (Stmt.Case clause : choice.cases().reversed()) {
      Behavior body = of(clause.body());
      following = clause.fallsThrough() && body.next ? body.then(following) : body;
      all = all.or(following);
    }
    return new Behavior(all.next || all.breaks, all.returns, false, all.continues);
  }

  /** Whether a loop with this body can come to another turn. */
  public boolean repeats() {
    return next || continues;
  }

  public boolean isOnlyNext() {
    return equals(NEXT);
  }

  public boolean neverEnds() {
    return equals(NONE);
  }

  /** A hint on the statements of a block that nothing reaches. */
  public static Optional<Finding> unreachable(List<Stmt> statements) {
    for (int i = 0; i + 1 < statements.size(); i++) {
      Behavior behavior = of(statements.get(i));
      if (!behavior.next && !behavior.neverEnds()) {
        Span rest = statements.get(i + 1).span().to(statements.getLast().span());
        return Optional.of(
            CommonProblem.UNREACHABLE.at(rest).fix("Remove unreachable code", rest, ""));
      }
    }
    return Optional.empty();
  }

  private Behavior then(Behavior second) {
    return isOnlyNext() ? second : new Behavior(false, returns, breaks, continues).or(second);
  }

  private Behavior or(Behavior other) {
    return new Behavior(
        next || other.next,
        returns || other.returns,
        breaks || other.breaks,
        continues || other.continues);
  }
}
