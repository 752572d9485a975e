package dev.shaderlens.model;

import dev.shaderlens.text.Span;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A checked statement. */
public sealed interface Stmt {
  Span span();

  record Block(Span span, List<Stmt> statements) implements Stmt {}

  record Declare(Span span, Symbol.Variable variable, @Nullable Expr initializer) implements Stmt {}

  /** A call, an assignment or any other expression whose value is dropped. */
  record Evaluate(Span span, Expr expression) implements Stmt {}

  /** Runs the first branch whose condition holds. An {@code else if} chain stays flat. */
  record If(Span span, List<Branch> branches, @Nullable Stmt otherwise) implements Stmt {}

  record Branch(Expr condition, Stmt body) {}

  record Switch(Span span, Expr selector, List<Case> cases) implements Stmt {}

  /** A clause of a switch. In SkSL, the end of its body falls through into the next clause. */
  record Case(List<Expr> values, boolean isDefault, Block body, boolean fallsThrough) {}

  /**
   * Every kind of loop. After {@code initializer}, each turn tests {@code condition}, runs {@code
   * body} and then {@code continuing}, which sees the body's names, and ends the loop if {@code
   * breakIf} holds.
   */
  record Loop(
      Span span,
      @Nullable Stmt initializer,
      @Nullable Expr condition,
      Stmt body,
      @Nullable Stmt continuing,
      @Nullable Expr breakIf)
      implements Stmt {}

  record Return(Span span, @Nullable Expr value) implements Stmt {}

  record Break(Span span) implements Stmt {}

  record Continue(Span span) implements Stmt {}

  /** In WGSL the invocation goes on as a helper; in SkSL nothing after it has an effect. */
  record Discard(Span span) implements Stmt {}

  /** Visits the statements and expressions directly inside this one, in the order they run. */
  default void forEachChild(Consumer<Stmt> statements, Consumer<Expr> expressions) {
    switch (this) {
      case Block block -> block.statements.forEach(statements);
      case Declare declare -> visit(declare.initializer, expressions);
      case Evaluate evaluate -> expressions.accept(evaluate.expression);
      case If choice -> {
        for (Branch branch : choice.branches) {
          expressions.accept(branch.condition);
          statements.accept(branch.body);
        }
        visit(choice.otherwise, statements);
      }
      case Switch choice -> {
        expressions.accept(choice.selector);
        for (Case clause : choice.cases) {
          clause.values.forEach(expressions);
          statements.accept(clause.body);
        }
      }
      case Loop loop -> {
        visit(loop.initializer, statements);
        visit(loop.condition, expressions);
        statements.accept(loop.body);
        visit(loop.continuing, statements);
        visit(loop.breakIf, expressions);
      }
      case Return exit -> visit(exit.value, expressions);
      case Break _, Continue _, Discard _ -> {}
    }
  }

  /** Visits every expression in this statement, at any depth. */
  default void forEachExpression(Consumer<Expr> visitor) {
    forEachChild(child -> child.forEachExpression(visitor), root -> root.forEach(visitor));
  }

  private static <T> void visit(@Nullable T node, Consumer<T> visitor) {
    if (node != null) {
      visitor.accept(node);
    }
  }
}
