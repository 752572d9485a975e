package dev.shaderlens.sksl.syntax;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.sksl.syntax.SkslParser.DeclarationContext;
import dev.shaderlens.sksl.syntax.SkslParser.DeclaratorsContext;
import dev.shaderlens.sksl.syntax.SkslParser.EndingContext;
import dev.shaderlens.sksl.syntax.SkslParser.MemberContext;
import dev.shaderlens.sksl.syntax.SkslParser.MembersContext;
import dev.shaderlens.sksl.syntax.SkslParser.NamedContext;
import dev.shaderlens.sksl.syntax.SkslParser.ParameterContext;
import dev.shaderlens.sksl.syntax.SkslParser.UnitContext;
import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Parsing;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a top-level declaration from ANTLR's tree. */
final class DeclarationReader {
  private final Parsing parsing;
  private final Chunk chunk;
  private final ExpressionReader expressions;
  private final VariableReader variables;

  DeclarationReader(Parsing parsing) {
    this.parsing = parsing;
    this.chunk = parsing.chunk();
    this.expressions = new ExpressionReader(parsing);
    this.variables = new VariableReader(parsing, expressions);
  }

  @Nullable TopLevel read(UnitContext unit) {
    Span span = chunk.span(unit.start).to(chunk.span(chunk.tokens().getLast()));
    DeclarationContext declaration = unit.declaration();
    if (declaration == null || declaration.getChildCount() == 0) {
      return null;
    }
    if (declaration.name == null) {
      if (unit.modifier().isEmpty()) {
        parsing.report(CommonProblem.UNEXPECTED_TOKEN.at(span, ";").fix("Remove it", span, ""));
        return null;
      }
      return new TopLevel.Defaults(span, variables.modifiers(unit.modifier()));
    }
    NamedContext rest = declaration.named();
    TypeSyntax type =
        variables.type(
            unit.modifier(), declaration.name, rest == null ? List.of() : rest.dimension());
    if (rest == null) {
      return new TopLevel.Structure(
          span,
          false,
          type,
          members(declaration.members()),
          declarators(declaration.declarators()));
    }
    if (rest.members() != null) {
      return new TopLevel.Structure(
          span, true, type, members(rest.members()), declarators(rest.declarators()));
    }
    EndingContext ending = rest.ending();
    if (ending == null) {
      return null;
    }
    List<Declarator> declarators =
        variables.declarators(
            Stream.concat(Stream.of(rest.declarator()), ending.declarator().stream()).toList(), 0);
    if (ending.parameters() == null) {
      return new Statement.Variables(span, type, declarators);
    }
    Declarator head = declarators.getFirst();
    if (!head.span().equals(head.name().span())) {
      parsing.report(
          CommonProblem.UNEXPECTED_TOKEN.at(chunk.span(ending.parameters().start), "("), span);
    }
    var body = ending.definition().block();
    return new TopLevel.Function(
        span,
        type,
        head.name(),
        parameters(ending.parameters().parameter()),
        body == null ? null : new StatementReader(parsing, expressions, variables).block(body, 0));
  }

  private List<Declarator> declarators(@Nullable DeclaratorsContext context) {
    return context == null ? List.of() : variables.declarators(context.declarator(), 0);
  }

  private List<Statement.Variables> members(MembersContext context) {
    List<Statement.Variables> members = new ArrayList<>();
    for (MemberContext member : context.member()) {
      TypeSyntax type = variables.type(member.modifier(), member.type());
      members.add(
          new Statement.Variables(chunk.span(member), type, declarators(member.declarators())));
    }
    return members;
  }

  private List<Statement.Variables> parameters(List<ParameterContext> contexts) {
    if (contexts.size() == 1 && chunk.text(chunk.span(contexts.getFirst())).equals("void")) {
      return List.of();
    }
    List<Statement.Variables> parameters = new ArrayList<>();
    for (ParameterContext context : contexts) {
      Span span = chunk.span(context);
      Token name =
          context.name == null
              ? new Token(Token.Kind.NAME, span, "")
              : expressions.token(context.name);
      Declarator declarator =
          new Declarator(span, name, variables.dimensions(context.dimension()), null);
      parameters.add(
          new Statement.Variables(
              span, variables.type(context.modifier(), context.type()), List.of(declarator)));
    }
    return List.copyOf(parameters);
  }
}
