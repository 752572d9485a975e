package dev.shaderlens.sksl.syntax;

import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement as written. */
public sealed interface Statement {
  Span span();

  record Empty(Span span) implements Statement {}

  record Block(Span span, List<Statement> statements) implements Statement {}

  /** Variables at any level, members of a structure, or one parameter. */
  record Variables(Span span, TypeSyntax type, List<Declarator> declarators)
      implements Statement, TopLevel {}

  record Evaluate(Span span, Expression expression) implements Statement {}

  record If(Span span, Expression condition, Statement then, @Nullable Statement otherwise)
      implements Statement {}

  /** A {@code for} loop. Its {@code header} ends with the closing parenthesis. */
  record For(
      Span span,
      Span header,
      @Nullable Statement initializer,
      @Nullable Expression condition,
      @Nullable Expression update,
      Statement body)
      implements Statement {}

  record While(Span span, Token keyword, Expression condition, Statement body)
      implements Statement {}

  record Switch(Span span, Expression selector, List<Clause> clauses) implements Statement {}

  /** A {@code case} or, without a value, the {@code default}. */
  record Clause(Span span, @Nullable Expression value, List<Statement> statements) {}

  record Return(Span span, @Nullable Expression value) implements Statement {}

  /** {@code break}, {@code continue} or {@code discard}. */
  record Jump(Span span, Token keyword) implements Statement {}
}
