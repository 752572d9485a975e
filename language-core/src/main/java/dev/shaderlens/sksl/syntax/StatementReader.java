package dev.shaderlens.sksl.syntax;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.sksl.syntax.SkslParser.BlockContext;
import dev.shaderlens.sksl.syntax.SkslParser.ClausesContext;
import dev.shaderlens.sksl.syntax.SkslParser.LabelContext;
import dev.shaderlens.sksl.syntax.SkslParser.SimpleContext;
import dev.shaderlens.sksl.syntax.SkslParser.StatementContext;
import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Parsing;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.tree.ParseTree;

/** Reads statements from ANTLR's tree. */
final class StatementReader {
  private final Parsing parsing;
  private final Chunk chunk;
  private final ExpressionReader expressions;
  private final VariableReader variables;

  StatementReader(Parsing parsing, ExpressionReader expressions, VariableReader variables) {
    this.parsing = parsing;
    this.chunk = parsing.chunk();
    this.expressions = expressions;
    this.variables = variables;
  }

  Statement.Block block(BlockContext context, int depth) {
    return new Statement.Block(
        chunk.span(context),
        context.statement().stream().map(each -> statement(each, depth + 1)).toList());
  }

  private Statement statement(StatementContext context, int outerDepth) {
    Span span = chunk.span(context);
    int depth = outerDepth + 1;
    if (expressions.isTooDeep(context, depth)) {
      return new Statement.Empty(span);
    }
    if (context.block() != null) {
      return block(context.block(), depth);
    }
    if (context.keyword == null) {
      return context.simple() == null
          ? new Statement.Empty(span)
          : simple(context.simple(), span, depth);
    }
    Token keyword = expressions.token(context.keyword);
    List<Statement> bodies =
        context.statement().stream().map(each -> statement(each, depth)).toList();
    return switch (keyword.text()) {
      case "if" ->
          new Statement.If(
              span,
              expressions.read(context.expression(0), depth),
              bodies.getFirst(),
              bodies.size() == 1 ? null : bodies.getLast());
      case "for" ->
          new Statement.For(
              span,
              new Span(span.start(), headerEnd(context)),
              context.simple() == null
                  ? null
                  : simple(context.simple(), chunk.span(context.simple()), depth),
              expressions.optional(context.condition, depth),
              expressions.optional(context.update, depth),
              bodies.getFirst());
      case "while", "do" ->
          new Statement.While(
              span, keyword, expressions.read(context.expression(0), depth), bodies.getFirst());
      case "switch" ->
          new Statement.Switch(
              span,
              expressions.read(context.expression(0), depth),
              clauses(context.clauses(), depth));
      case "return" ->
          new Statement.Return(span, expressions.optional(context.expression(0), depth));
      default -> new Statement.Jump(span, keyword);
    };
  }

  private int headerEnd(StatementContext loop) {
    var closing = loop.CLOSE_PARENTHESIS();
    return chunk.span(closing == null ? loop.keyword : closing.getSymbol()).end();
  }

  private Statement simple(SimpleContext context, Span span, int depth) {
    if (context.expression() != null) {
      return new Statement.Evaluate(span, expressions.read(context.expression(), depth));
    }
    if (context.declarators() == null) {
      return new Statement.Empty(span);
    }
    TypeSyntax type =
        context.type() == null
            ? variables.type(List.of(), context.name, context.dimension())
            : variables.type(context.modifier(), context.type());
    return new Statement.Variables(
        span, type, variables.declarators(context.declarators().declarator(), depth));
  }

  private List<Statement.Clause> clauses(ClausesContext context, int depth) {
    List<Statement.Clause> clauses = new ArrayList<>();
    for (ParseTree child : context.children) {
      if (child instanceof LabelContext label) {
        if (!clauses.isEmpty() && clauses.getLast().value() == null) {
          parsing.report(SyntaxProblem.MISPLACED_DEFAULT.at(chunk.span(label)));
        }
        clauses.add(
            new Statement.Clause(
                chunk.span(label),
                expressions.optional(label.expression(), depth),
                new ArrayList<>()));
      } else if (child instanceof StatementContext statement && clauses.isEmpty()) {
        String found = "`" + chunk.text(statement.start) + "`";
        parsing.report(
            CommonProblem.EXPECTED.at(chunk.span(statement.start), "`case` or `default`", found),
            chunk.span(context));
      } else if (child instanceof StatementContext statement) {
        clauses.getLast().statements().add(statement(statement, depth));
      }
    }
    return clauses;
  }
}
