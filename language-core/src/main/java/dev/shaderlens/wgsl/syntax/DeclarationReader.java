package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Parsing;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.syntax.WgslParser.AliasContext;
import dev.shaderlens.wgsl.syntax.WgslParser.AssertionContext;
import dev.shaderlens.wgsl.syntax.WgslParser.DeclarationContext;
import dev.shaderlens.wgsl.syntax.WgslParser.ExtensionsContext;
import dev.shaderlens.wgsl.syntax.WgslParser.FunctionContext;
import dev.shaderlens.wgsl.syntax.WgslParser.MemberContext;
import dev.shaderlens.wgsl.syntax.WgslParser.MembersContext;
import dev.shaderlens.wgsl.syntax.WgslParser.StructureContext;
import dev.shaderlens.wgsl.syntax.WgslParser.TypedNameContext;
import dev.shaderlens.wgsl.syntax.WgslParser.UnitContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one top-level declaration from ANTLR's tree. */
final class DeclarationReader {
  private final Parsing parsing;
  private final Chunk chunk;
  private final ExpressionReader expressions;
  private final AttributeReader attributes;
  private final StatementReader statements;

  DeclarationReader(Parsing parsing) {
    this.parsing = parsing;
    this.chunk = parsing.chunk();
    this.expressions = new ExpressionReader(parsing);
    this.attributes = new AttributeReader(parsing, expressions);
    this.statements = new StatementReader(parsing, expressions, attributes);
  }

  @Nullable TopLevel read(UnitContext unit) {
    Span span = chunk.span(unit.start).to(chunk.span(chunk.tokens().getLast()));
    List<Attribute> attributed = attributes.onDeclaration(unit.declarationAttribute());
    DeclarationContext declaration = unit.declaration();
    if (declaration.function() != null) {
      return function(declaration.function(), span, attributed);
    }
    if (declaration.variable() != null) {
      return statements.variable(declaration.variable(), span, attributed);
    }
    attributes.refuse(attributed, "this kind of declaration");
    return switch (declaration.getChild(0)) {
      case StructureContext structure ->
          new TopLevel.Structure(
              span, expressions.newName(structure.name), members(structure.members()));
      case AliasContext alias ->
          new TopLevel.Alias(span, expressions.newName(alias.name), statements.type(alias.type()));
      case AssertionContext assertion ->
          new Statement.Assertion(span, expressions.read(assertion.expression()));
      case ExtensionsContext list -> {
        expressions.refuseDoubledCommas(list);
        List<Name> names =
            list.NAME().stream().map(name -> expressions.name(name.getSymbol())).toList();
        yield new TopLevel.Extensions(span, list.keyword.getType() == WgslLexer.ENABLE, names);
      }
      case null, default ->
          declaration.arguments() == null
              ? null
              : new TopLevel.Filter(span, expressions.list(declaration.arguments()));
    };
  }

  private TopLevel function(FunctionContext context, Span span, List<Attribute> attributed) {
    expressions.refuseDoubledCommas(context.parameters());
    return new TopLevel.Function(
        span,
        attributed,
        expressions.newName(context.name),
        context.parameters().typedName().stream().map(this::field).toList(),
        attributes.onDeclaration(context.declarationAttribute()),
        context.reference() == null ? null : expressions.reference(context.reference()),
        statements.body(context.body()));
  }

  private List<TopLevel.Field> members(MembersContext context) {
    List<MemberContext> members = context.member();
    List<TopLevel.Field> fields =
        members.stream().map(member -> field(member.typedName())).toList();
    List<Finding.Replacement> commas = new ArrayList<>();
    for (int i = 0; i < members.size(); i++) {
      MemberContext member = members.get(i);
      if (member.separator == null && i + 1 < members.size()) {
        Span last = chunk.span(member.stop);
        parsing.report(
            CommonProblem.MISSING_TOKEN
                .at(last, ",", chunk.text(last))
                .fix("Insert `,`", Span.at(last.end()), ","));
      } else if (member.separator != null && member.separator.getType() == WgslLexer.SEMICOLON) {
        commas.add(new Finding.Replacement(chunk.span(member.separator), ","));
      }
    }
    if (!commas.isEmpty()) {
      parsing.report(
          SyntaxProblem.OLD_SYNTAX
              .at(commas.getFirst().place(), "A `;` between members", "a `,`")
              .fix("Separate the members with commas", commas));
    }
    return fields;
  }

  private TopLevel.Field field(TypedNameContext context) {
    return new TopLevel.Field(
        chunk.span(context),
        attributes.onDeclaration(context.declarationAttribute()),
        expressions.newName(context.name),
        statements.type(context.type()));
  }
}
