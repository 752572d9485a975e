package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. */
public sealed interface Statement {
  Span span();

  /** A compound statement after its attributes, which apply to all of it. */
  record Attributed(Span span, List<Attribute> attributes, Statement inner) implements Statement {}

  record Block(Span span, List<Attribute> attributes, List<Statement> statements)
      implements Statement {}

  /** A {@code var}, {@code let}, {@code const} or {@code override}, at any level. */
  record Variable(
      Span span,
      List<Attribute> attributes,
      Name keyword,
      List<Expression> template,
      Name name,
      @Nullable Expression type,
      @Nullable Expression initializer)
      implements Statement, TopLevel {}

  record Assertion(Span span, Expression condition) implements Statement, TopLevel {}

  record Assign(Span span, Expression target, @Nullable Operator operator, Expression value)
      implements Statement {}

  /** {@code _ = value}. */
  record Ignore(Span span, Expression value) implements Statement {}

  record Step(Span span, Expression target, Operator operator) implements Statement {}

  /** A call or, after a syntax error, any expression. */
  record Evaluate(Span span, Expression expression) implements Statement {}

  record If(Span span, List<Branch> branches, @Nullable Block otherwise) implements Statement {}

  record Branch(Expression condition, Block body) {}

  /** A switch. {@code attributes} are those of its body. */
  record Switch(Span span, Expression selector, List<Attribute> attributes, List<Clause> clauses)
      implements Statement {}

  record Clause(List<Expression> values, List<Span> defaults, Block body) {}

  record Loop(Span span, Block body) implements Statement {}

  record Continuing(Span span, Block body) implements Statement {}

  /** A {@code for} loop, or a {@code while} loop, which has only the condition. */
  record For(
      Span span,
      @Nullable Statement initializer,
      @Nullable Expression condition,
      @Nullable Statement update,
      Block body)
      implements Statement {}

  record Return(Span span, @Nullable Expression value) implements Statement {}

  record Break(Span span) implements Statement {}

  record BreakIf(Span span, Expression condition) implements Statement {}

  record Continue(Span span) implements Statement {}

  record Discard(Span span) implements Statement {}

  /** A lone semicolon. */
  record Empty(Span span) implements Statement {}
}
