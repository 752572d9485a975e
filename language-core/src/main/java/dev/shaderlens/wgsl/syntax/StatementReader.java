package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Parsing;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.syntax.WgslParser.AssertionContext;
import dev.shaderlens.wgsl.syntax.WgslParser.BlockContext;
import dev.shaderlens.wgsl.syntax.WgslParser.BodyContext;
import dev.shaderlens.wgsl.syntax.WgslParser.BranchContext;
import dev.shaderlens.wgsl.syntax.WgslParser.ClauseContext;
import dev.shaderlens.wgsl.syntax.WgslParser.ContinuingContext;
import dev.shaderlens.wgsl.syntax.WgslParser.ExpressionContext;
import dev.shaderlens.wgsl.syntax.WgslParser.ForLoopContext;
import dev.shaderlens.wgsl.syntax.WgslParser.IfStatementContext;
import dev.shaderlens.wgsl.syntax.WgslParser.LoopContext;
import dev.shaderlens.wgsl.syntax.WgslParser.SelectorContext;
import dev.shaderlens.wgsl.syntax.WgslParser.SimpleContext;
import dev.shaderlens.wgsl.syntax.WgslParser.StatementContext;
import dev.shaderlens.wgsl.syntax.WgslParser.SwitchStatementContext;
import dev.shaderlens.wgsl.syntax.WgslParser.TypeContext;
import dev.shaderlens.wgsl.syntax.WgslParser.VariableContext;
import dev.shaderlens.wgsl.syntax.WgslParser.WhileLoopContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Reads statements from ANTLR's tree. */
final class StatementReader {
  private final Parsing parsing;
  private final Chunk chunk;
  private final ExpressionReader expressions;
  private final AttributeReader attributes;

  StatementReader(Parsing parsing, ExpressionReader expressions, AttributeReader attributes) {
    this.parsing = parsing;
    this.chunk = parsing.chunk();
    this.expressions = expressions;
    this.attributes = attributes;
  }

  Statement.Block body(BodyContext context) {
    return block(context.block(), attributes.read(context.attribute()));
  }

  Statement.Variable variable(VariableContext context, Span span, List<Attribute> attributed) {
    TypeContext type = context.type();
    return new Statement.Variable(
        span,
        attributed,
        context.keyword.getType() == WgslLexer.VAR
            ? new Name("var", chunk.span(context.keyword))
            : expressions.name(context.keyword),
        expressions.list(context.template()),
        expressions.newName(context.name),
        type == null ? null : type(type),
        expressions.optional(context.expression()));
  }

  Expression type(TypeContext context) {
    if (context.oldAttributes() != null) {
      attributes.refuse(attributes.bracketed(context.oldAttributes()), "a type");
    }
    return expressions.reference(context.reference());
  }

  private Statement.Block block(BlockContext context, List<Attribute> attributed) {
    List<Statement> statements = new ArrayList<>(context.getChildCount());
    for (int i = 0; i < context.getChildCount(); i++) {
      if (context.getChild(i) instanceof StatementContext statement) {
        statements.add(statement(statement));
      }
    }
    return new Statement.Block(chunk.span(context), attributed, statements);
  }

  private Statement statement(StatementContext context) {
    Span span = chunk.span(context);
    List<Attribute> attributed = attributes.read(context.attribute());
    ParseTree child = context.getChild(context.attribute().size());
    Statement inner =
        switch (child) {
          case SimpleContext simple -> simple(simple, span);
          case BlockContext block -> block(block, List.of());
          case IfStatementContext choice -> choice(choice, span);
          case SwitchStatementContext choice ->
              new Statement.Switch(
                  span,
                  expressions.read(choice.expression()),
                  attributes.read(choice.attribute()),
                  choice.clauses().clause().stream()
                      .filter(c -> c.body() != null)
                      .map(this::clause)
                      .toList());
          case LoopContext loop -> new Statement.Loop(span, body(loop.body()));
          case ContinuingContext continuing ->
              new Statement.Continuing(span, body(continuing.body()));
          case WhileLoopContext loop ->
              new Statement.For(
                  span, null, expressions.read(loop.expression()), null, body(loop.body()));
          case ForLoopContext loop ->
              new Statement.For(
                  span,
                  header(loop.first, true),
                  expressions.optional(loop.expression()),
                  header(loop.update, false),
                  body(loop.body()));
          case null, default -> new Statement.Empty(span);
        };
    if (attributed.isEmpty()) {
      return inner;
    }
    if (child instanceof SimpleContext
        || child instanceof ContinuingContext
        || inner instanceof Statement.Empty) {
      attributes.refuse(attributed, "this kind of statement");
      return inner;
    }
    return new Statement.Attributed(span, attributed, inner);
  }

  private @Nullable Statement header(@Nullable SimpleContext context, boolean initializes) {
    if (context == null) {
      return null;
    }
    Statement statement = simple(context, chunk.span(context));
    boolean allowed =
        switch (statement) {
          case Statement.Assign _, Statement.Ignore _, Statement.Step _, Statement.Evaluate _ ->
              true;
          case Statement.Variable _ -> initializes;
          default -> false;
        };
    if (!allowed) {
      parsing.report(
          SyntaxProblem.NOT_IN_FOR_HEADER.at(
              statement.span(), initializes ? "initializer" : "update"));
    }
    return allowed ? statement : null;
  }

  private Statement simple(SimpleContext context, Span span) {
    if (context.getChild(0) instanceof VariableContext variable) {
      return variable(variable, span, List.of());
    }
    if (context.getChild(0) instanceof AssertionContext assertion) {
      return new Statement.Assertion(span, expressions.read(assertion.expression()));
    }
    Expression first = expressions.optional(context.expression(0));
    return switch (context.keyword == null ? Token.INVALID_TYPE : context.keyword.getType()) {
      case WgslLexer.RETURN -> new Statement.Return(span, first);
      case WgslLexer.BREAK ->
          first == null ? new Statement.Break(span) : new Statement.BreakIf(span, first);
      case WgslLexer.CONTINUE -> new Statement.Continue(span);
      case WgslLexer.DISCARD -> new Statement.Discard(span);
      case WgslLexer.UNDERSCORE -> new Statement.Ignore(span, Objects.requireNonNull(first));
      default -> first == null ? new Statement.Empty(span) : update(context, span, first);
    };
  }

  private Statement update(SimpleContext context, Span span, Expression target) {
    if (context.operator == null) {
      if (!(target instanceof Expression.Call)) {
        parsing.report(SyntaxProblem.NOT_A_STATEMENT.at(target.span()), span);
      }
      return new Statement.Evaluate(span, target);
    }
    Operator operator = Operator.ofUpdate(chunk.text(context.operator));
    ExpressionContext value = context.expression(1);
    return value == null
        ? new Statement.Step(span, target, Objects.requireNonNull(operator))
        : new Statement.Assign(span, target, operator, expressions.read(value));
  }

  private Statement choice(IfStatementContext context, Span span) {
    List<Statement.Branch> branches = new ArrayList<>();
    Statement.Block otherwise = null;
    for (int i = 0; i < context.getChildCount(); i++) {
      switch (context.getChild(i)) {
        case BranchContext branch ->
            branches.add(
                new Statement.Branch(expressions.read(branch.expression()), body(branch.body())));
        case BodyContext body -> otherwise = body(body);
        case TerminalNode keyword -> {
          if (otherwise != null) {
            parsing.report(SyntaxProblem.ELSE_AFTER_ELSE.at(chunk.span(keyword.getSymbol())), span);
          }
        }
        default -> {}
      }
    }
    return new Statement.If(span, branches, otherwise);
  }

  private Statement.Clause clause(ClauseContext context) {
    expressions.refuseDoubledCommas(context);
    List<Expression> values = new ArrayList<>();
    List<Span> defaults = new ArrayList<>();
    if (context.alone != null) {
      defaults.add(chunk.span(context.alone));
    }
    for (SelectorContext selector : context.selector()) {
      if (selector.expression() != null) {
        values.add(expressions.read(selector.expression()));
      } else if (selector.DEFAULT() != null) {
        defaults.add(chunk.span(selector));
      }
    }
    return new Statement.Clause(values, defaults, body(context.body()));
  }
}
