package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.text.Span;
import java.util.List;

/** An expression. Types and enumerants are expressions too, as in the specification. */
public sealed interface Expression {
  Span span();

  record Literal(Span span, String text, boolean isFloat) implements Expression {}

  record Identifier(Span span, Name name, List<Expression> template) implements Expression {}

  record Call(Span span, Identifier callee, List<Expression> arguments) implements Expression {}

  record Parenthesized(Span span, Expression inner) implements Expression {}

  record Unary(Span span, Operator operator, Expression operand) implements Expression {}

  record AddressOf(Span span, Expression operand) implements Expression {}

  record Dereference(Span span, Expression operand) implements Expression {}

  record Binary(Span span, Operator operator, Span sign, Expression left, Expression right)
      implements Expression {}

  record Index(Span span, Expression base, Expression index) implements Expression {}

  record Member(Span span, Expression base, Name name) implements Expression {}

  /** Stands where a syntax error has been reported. */
  record Missing(Span span) implements Expression {}
}
