package dev.shaderlens.sksl.syntax;

import dev.shaderlens.constant.Numbers;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.sksl.syntax.SkslParser.AssignmentContext;
import dev.shaderlens.sksl.syntax.SkslParser.ExpressionContext;
import dev.shaderlens.sksl.syntax.SkslParser.OperandContext;
import dev.shaderlens.sksl.syntax.SkslParser.PrimaryContext;
import dev.shaderlens.sksl.syntax.SkslParser.SuffixContext;
import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Parsing;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Scalar;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/**
 * Reads expressions from ANTLR's tree. {@code depth} counts as Skia's parser does, which gives up
 * at the same point.
 */
final class ExpressionReader {
  private static final int MAX_DEPTH = 50;

  private final Parsing parsing;
  private final Chunk chunk;

  ExpressionReader(Parsing parsing) {
    this.parsing = parsing;
    this.chunk = parsing.chunk();
  }

  Token token(org.antlr.v4.runtime.Token token) {
    return new Token(Token.Kind.NAME, chunk.span(token), chunk.text(token));
  }

  /** Reports a node that lies too deep. */
  boolean isTooDeep(ParserRuleContext context, int depth) {
    if (depth > MAX_DEPTH) {
      Span span = chunk.span(context);
      parsing.report(SyntaxProblem.PARSE_DEPTH.at(span), chunk.span());
    }
    return depth > MAX_DEPTH;
  }

  @Nullable Expression optional(@Nullable ExpressionContext context, int depth) {
    return context == null ? null : read(context, depth);
  }

  Expression read(ExpressionContext context, int depth) {
    List<AssignmentContext> parts = context.assignment();
    Expression result = assignment(parts.getFirst(), depth);
    for (int i = 1; i < parts.size() && !isTooDeep(parts.get(i), depth + i); i++) {
      Expression next = assignment(parts.get(i), depth + i);
      result = new Expression.Sequence(result.span().to(next.span()), result, next);
    }
    return result;
  }

  Expression assignment(AssignmentContext context, int depth) {
    if (isTooDeep(context, depth)) {
      return new Expression.Missing(chunk.span(context));
    }
    Expression left = new Chain(context).from(0, depth);
    if (context.assignment() == null) {
      return left;
    }
    Span span = chunk.span(context);
    Expression right = assignment(context.assignment(), depth + 1);
    if (context.sign == null) {
      return new Expression.Conditional(span, left, read(context.expression(), depth + 1), right);
    }
    return new Expression.Assignment(
        span, Operator.ofUpdate(chunk.text(context.sign)), left, right);
  }

  private Expression operand(OperandContext context, int outerDepth) {
    int prefixes = context.children.indexOf(context.primary());
    int depth = outerDepth + prefixes;
    int suffixes = context.getChildCount() - prefixes - 1;
    if (isTooDeep(context, suffixes == 0 ? depth : depth + suffixes + 1)) {
      return new Expression.Missing(chunk.span(context));
    }
    Expression result = primary(context.primary(), depth);
    for (int i = 1; i <= suffixes; i++) {
      result = suffix(result, (SuffixContext) context.getChild(prefixes + i), depth + i + 1);
    }
    for (int i = prefixes - 1; i >= 0; i--) {
      Token sign = token(((TerminalNode) context.getChild(i)).getSymbol());
      Span span = sign.span().to(result.span());
      result =
          switch (sign.text()) {
            case "+" -> new Expression.Unary(span, Operator.ADD, result);
            case "-" -> new Expression.Unary(span, Operator.NEGATE, result);
            case "!" -> new Expression.Unary(span, Operator.NOT, result);
            case "~" -> new Expression.Unary(span, Operator.COMPLEMENT, result);
            default -> new Expression.Step(span, direction(sign.text()), false, result);
          };
    }
    return result;
  }

  private Expression suffix(Expression base, SuffixContext context, int depth) {
    Span span = base.span().to(chunk.span(context));
    return switch (context.start.getType()) {
      case SkslLexer.DOT -> new Expression.Member(span, base, token(context.name));
      case SkslLexer.OPEN_BRACKET ->
          new Expression.Index(span, base, read(context.expression(), depth));
      case SkslLexer.STEP ->
          new Expression.Step(span, direction(chunk.text(context.start)), true, base);
      default ->
          new Expression.Call(
              span,
              base,
              context.assignment().stream().map(each -> assignment(each, depth)).toList());
    };
  }

  private static Operator direction(String step) {
    return step.equals("++") ? Operator.ADD : Operator.SUBTRACT;
  }

  private Expression primary(PrimaryContext context, int depth) {
    Span span = chunk.span(context);
    if (context.getChildCount() == 0) {
      return new Expression.Missing(span);
    }
    Token first = token(context.start);
    return switch (context.start.getType()) {
      case SkslLexer.NAME -> new Expression.Identifier(span, first);
      case SkslLexer.INT ->
          new Expression.Literal(span, new Value.Int(Scalar.ABSTRACT_INT, integer(first)));
      case SkslLexer.FLOAT ->
          new Expression.Literal(span, new Value.Real(Scalar.ABSTRACT_FLOAT, real(first)));
      case SkslLexer.OPEN_PARENTHESIS ->
          new Expression.Parenthesized(span, read(context.expression(), depth + 1));
      default -> new Expression.Literal(span, new Value.Bool(first.is("true")));
    };
  }

  /** The value of an integer token, or 1 after an error. The suffix {@code u} changes nothing. */
  long integer(Token token) {
    String digits = token.text().toLowerCase(Locale.ROOT).replace("u", "");
    try {
      long value = Long.decode(digits);
      if (Numbers.fits(value, Scalar.U32)) {
        return value;
      }
    } catch (NumberFormatException _) {
      if (digits.matches("0[0-7]*[89]\\d*")) {
        parsing.report(SyntaxProblem.INVALID_OCTAL.at(token.span(), token.text()), token.span());
      }
    }
    parsing.report(SyntaxProblem.NUMBER_TOO_LARGE.at(token.span(), token.text()), token.span());
    return 1;
  }

  private float real(Token token) {
    Span span = token.span();
    if (token.text().endsWith("f") || token.text().endsWith("F")) {
      parsing.report(
          SyntaxProblem.FLOAT_SUFFIX
              .at(span)
              .fix("Remove the suffix", new Span(span.end() - 1, span.end()), ""));
    }
    float value = Float.parseFloat(token.text());
    if (Float.isInfinite(value)) {
      parsing.report(SyntaxProblem.NUMBER_TOO_LARGE.at(span, token.text()), span);
      return 1;
    }
    return value;
  }

  private static int precedence(Operator operator) {
    return switch (operator) {
      case LOGICAL_OR -> 0;
      case LOGICAL_XOR -> 1;
      case LOGICAL_AND -> 2;
      case OR -> 3;
      case XOR -> 4;
      case AND -> 5;
      case EQUAL, NOT_EQUAL -> 6;
      case SHIFT_LEFT, SHIFT_RIGHT -> 8;
      case ADD, SUBTRACT -> 9;
      case MULTIPLY, DIVIDE, REMAINDER -> 10;
      default -> 7;
    };
  }

  /** Groups a flat row of operands and binary operators by precedence. */
  private final class Chain {
    private final AssignmentContext context;
    private int next;

    Chain(AssignmentContext context) {
      this.context = context;
    }

    Expression from(int lowest, int depth) {
      Expression left = operand((OperandContext) context.getChild(next++), depth);
      int level = -1;
      int run = 0;
      while (context.getChild(next + 1) instanceof OperandContext following) {
        String sign = chunk.text(((TerminalNode) context.getChild(next)).getSymbol());
        Operator operator = Operator.binary(sign);
        run = precedence(operator) == level ? run + 1 : 1;
        level = precedence(operator);
        if (level < lowest || isTooDeep(following, depth + run)) {
          break;
        }
        next++;
        Expression right = from(level + 1, depth + run);
        left = new Expression.Binary(left.span().to(right.span()), operator, left, right);
      }
      return left;
    }
  }
}
