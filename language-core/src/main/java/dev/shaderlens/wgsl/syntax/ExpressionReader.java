package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Limits;
import dev.shaderlens.syntax.Parsing;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.syntax.WgslParser.ArgumentsContext;
import dev.shaderlens.wgsl.syntax.WgslParser.ExpressionContext;
import dev.shaderlens.wgsl.syntax.WgslParser.OperandContext;
import dev.shaderlens.wgsl.syntax.WgslParser.PrimaryContext;
import dev.shaderlens.wgsl.syntax.WgslParser.ReferenceContext;
import dev.shaderlens.wgsl.syntax.WgslParser.TemplateContext;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Reads expressions and names from ANTLR's tree. */
final class ExpressionReader {
  private final Parsing parsing;
  private final Chunk chunk;

  /** The height of the expression that was read last. */
  private int height;

  ExpressionReader(Parsing parsing) {
    this.parsing = parsing;
    this.chunk = parsing.chunk();
  }

  Name name(Token token) {
    return new Name(chunk.text(token), chunk.span(token));
  }

  /** A name that is being declared, which the rules of "Identifiers" apply to. */
  Name newName(Token token) {
    Name name = name(token);
    if (WgslSyntax.isReserved(name.text())) {
      parsing.report(SyntaxProblem.RESERVED_WORD.at(name.span(), name.text()));
    } else if (name.text().startsWith("__")) {
      parsing.report(SyntaxProblem.DOUBLE_UNDERSCORE.at(name.span()));
    }
    return name;
  }

  @Nullable Expression optional(@Nullable ExpressionContext context) {
    return context == null ? null : read(context);
  }

  Expression read(ExpressionContext context) {
    return context.getChildCount() == 1
        ? operand((OperandContext) context.getChild(0))
        : new Chain(context).from(0);
  }

  Expression reference(ReferenceContext context) {
    return new Expression.Identifier(
        chunk.span(context), name(context.name), list(context.template()));
  }

  /** The expressions of a template or argument list. */
  List<Expression> list(@Nullable ParserRuleContext context) {
    height = 0;
    if (context == null) {
      return List.of();
    }
    refuseDoubledCommas(context);
    List<Expression> expressions = new ArrayList<>(context.getChildCount() / 2);
    int tallest = 0;
    for (int i = 0; i < context.getChildCount(); i++) {
      if (context.getChild(i) instanceof ExpressionContext expression) {
        expressions.add(read(expression));
        tallest = Math.max(tallest, height);
      }
    }
    height = tallest;
    return List.copyOf(expressions);
  }

  void refuseDoubledCommas(ParserRuleContext list) {
    for (int i = 1; i < list.getChildCount(); i++) {
      if (typeOf(list.getChild(i)) == WgslLexer.COMMA
          && typeOf(list.getChild(i - 1)) == WgslLexer.COMMA) {
        Span comma = chunk.span(((TerminalNode) list.getChild(i)).getSymbol());
        parsing.report(CommonProblem.UNEXPECTED_TOKEN.at(comma, ","), chunk.span(list));
      }
    }
  }

  private Expression operand(OperandContext context) {
    int prefixes = 0;
    while (!(context.getChild(prefixes) instanceof PrimaryContext)) {
      prefixes++;
    }
    Expression result = primary((PrimaryContext) context.getChild(prefixes));
    for (int i = prefixes + 1; i < context.getChildCount(); i++) {
      if (typeOf(context.getChild(i)) == WgslLexer.DOT) {
        Name name = name(matched(context, ++i));
        result = taller(new Expression.Member(result.span().to(name.span()), result, name));
      } else {
        int base = height;
        Expression index = read((ExpressionContext) context.getChild(++i));
        i++;
        height = Math.max(base, height);
        Span span = result.span().to(chunk.span(matched(context, i)));
        result = taller(new Expression.Index(span, result, index));
      }
    }
    for (int i = prefixes - 1; i >= 0; i--) {
      Token sign = matched(context, i);
      Span span = chunk.span(sign).to(result.span());
      result =
          taller(
              switch (sign.getType()) {
                case WgslLexer.AND -> new Expression.AddressOf(span, result);
                case WgslLexer.STAR -> new Expression.Dereference(span, result);
                case WgslLexer.MINUS -> new Expression.Unary(span, Operator.NEGATE, result);
                case WgslLexer.BANG -> new Expression.Unary(span, Operator.NOT, result);
                default -> new Expression.Unary(span, Operator.COMPLEMENT, result);
              });
    }
    return result;
  }

  private Expression primary(PrimaryContext context) {
    Span span = chunk.span(context);
    height = 0;
    if (context.getChildCount() == 0) {
      return new Expression.Missing(span);
    }
    Token first = context.start;
    return switch (first.getType()) {
      case WgslLexer.OPEN_PARENTHESIS ->
          new Expression.Parenthesized(span, read(context.expression()));
      case WgslLexer.NAME ->
          context.getChildCount() == 1
              ? new Expression.Identifier(span, new Name(chunk.text(first), span), List.of())
              : elaborated(context, span);
      default ->
          new Expression.Literal(span, chunk.text(first), first.getType() == WgslLexer.FLOAT);
    };
  }

  private Expression elaborated(PrimaryContext context, Span span) {
    Name name = name(context.start);
    TemplateContext template = context.template();
    Span named = template == null ? name.span() : name.span().to(chunk.span(template));
    Expression.Identifier identifier = new Expression.Identifier(named, name, list(template));
    ArgumentsContext arguments = context.arguments();
    return taller(
        arguments == null ? identifier : new Expression.Call(span, identifier, list(arguments)));
  }

  /** Counts a node above the last one, and cuts off a tree that grows past the limit. */
  private Expression taller(Expression node) {
    if (++height <= Limits.EXPRESSION_DEPTH) {
      return node;
    }
    Span start = new Span(node.span().start(), node.span().start() + 1);
    if (height == Limits.EXPRESSION_DEPTH + 1) {
      parsing.report(CommonProblem.TOO_DEEP.at(start, Limits.EXPRESSION_DEPTH), node.span());
    }
    return new Expression.Missing(node.span());
  }

  private static Token matched(ParserRuleContext context, int child) {
    return ((TerminalNode) context.getChild(child)).getSymbol();
  }

  private static int typeOf(ParseTree tree) {
    return tree instanceof TerminalNode terminal
        ? terminal.getSymbol().getType()
        : Token.INVALID_TYPE;
  }

  /** Groups a flat row of operands and binary operators by precedence. */
  private final class Chain {
    private final ExpressionContext context;
    private int next;

    Chain(ExpressionContext context) {
      this.context = context;
    }

    Expression from(int precedence) {
      Expression left = operand((OperandContext) context.getChild(next++));
      while (next < context.getChildCount()) {
        Token sign = matched(context, next);
        Operator operator = Operator.binary(chunk.text(sign));
        if (Precedence.of(operator) < precedence) {
          break;
        }
        next++;
        int leftHeight = height;
        Expression right = from(Precedence.of(operator) + 1);
        height = Math.max(leftHeight, height);
        var binary =
            new Expression.Binary(
                left.span().to(right.span()), operator, chunk.span(sign), left, right);
        left = taller(binary);
      }
      return left;
    }
  }
}
