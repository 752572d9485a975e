package dev.shaderlens.sksl.syntax;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as written. */
public sealed interface Expression {
  Span span();

  /** Stands where the parser found nothing usable. */
  record Missing(Span span) implements Expression {}

  record Literal(Span span, Value value) implements Expression {}

  record Identifier(Span span, Token name) implements Expression {}

  record Parenthesized(Span span, Expression inner) implements Expression {}

  record Member(Span span, Expression base, Token name) implements Expression {}

  record Index(Span span, Expression base, Expression index) implements Expression {}

  record Call(Span span, Expression callee, List<Expression> arguments) implements Expression {}

  /** A prefix operator. {@code +} is {@link Operator#ADD}. */
  record Unary(Span span, Operator operator, Expression operand) implements Expression {}

  record Step(Span span, Operator operator, boolean postfix, Expression operand)
      implements Expression {}

  record Binary(Span span, Operator operator, Expression left, Expression right)
      implements Expression {}

  record Assignment(Span span, @Nullable Operator operator, Expression target, Expression value)
      implements Expression {}

  record Conditional(Span span, Expression condition, Expression ifTrue, Expression ifFalse)
      implements Expression {}

  record Sequence(Span span, Expression first, Expression second) implements Expression {}
}
