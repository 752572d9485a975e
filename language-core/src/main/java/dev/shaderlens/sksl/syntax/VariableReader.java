package dev.shaderlens.sksl.syntax;

import dev.shaderlens.sksl.syntax.SkslParser.DeclaratorContext;
import dev.shaderlens.sksl.syntax.SkslParser.DimensionContext;
import dev.shaderlens.sksl.syntax.SkslParser.LayoutItemContext;
import dev.shaderlens.sksl.syntax.SkslParser.ModifierContext;
import dev.shaderlens.sksl.syntax.SkslParser.TypeContext;
import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Parsing;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.List;

/** Reads modifiers, types and declarators from ANTLR's tree. */
final class VariableReader {
  private final Parsing parsing;
  private final Chunk chunk;
  private final ExpressionReader expressions;

  VariableReader(Parsing parsing, ExpressionReader expressions) {
    this.parsing = parsing;
    this.chunk = parsing.chunk();
    this.expressions = expressions;
  }

  Modifiers modifiers(List<ModifierContext> contexts) {
    if (contexts.isEmpty()) {
      return Modifiers.NONE;
    }
    Modifiers modifiers = new Modifiers(new ArrayList<>(), new ArrayList<>());
    for (ModifierContext context : contexts) {
      if (context.layout() == null) {
        addQualifier(modifiers, expressions.token(context.start));
        continue;
      }
      if (!modifiers.equals(Modifiers.NONE)) {
        parsing.report(SyntaxProblem.MISPLACED_LAYOUT.at(chunk.span(context)));
      }
      for (LayoutItemContext item : context.layout().layoutItem()) {
        addLayoutItem(modifiers, item);
      }
    }
    return new Modifiers(List.copyOf(modifiers.qualifiers()), List.copyOf(modifiers.layout()));
  }

  private void addQualifier(Modifiers modifiers, Token word) {
    if (word.is("inout")
        ? modifiers.has("in") || modifiers.has("out")
        : modifiers.has(word.text())) {
      parsing.report(
          SyntaxProblem.REPEATED_QUALIFIER
              .at(word.span(), word.text())
              .fix("Remove it", word.span(), ""));
    } else {
      modifiers.qualifiers().add(word);
    }
  }

  private void addLayoutItem(Modifiers modifiers, LayoutItemContext item) {
    Token name = expressions.token(item.name);
    Token value = item.value == null ? null : expressions.token(item.value);
    if (modifiers.hasLayout(name.text())) {
      parsing.report(SyntaxProblem.REPEATED_QUALIFIER.at(name.span(), name.text()));
    } else {
      Integer number =
          value == null || value.is("")
              ? null
              : Math.clamp(expressions.integer(value), 0, Integer.MAX_VALUE);
      modifiers.layout().add(new Modifiers.LayoutItem(name, number));
    }
  }

  TypeSyntax type(List<ModifierContext> modifiers, TypeContext type) {
    return type(modifiers, type.name, type.dimension());
  }

  TypeSyntax type(
      List<ModifierContext> modifiers,
      org.antlr.v4.runtime.Token name,
      List<DimensionContext> dimensions) {
    Span span =
        dimensions.isEmpty()
            ? chunk.span(name)
            : chunk.span(name).to(chunk.span(dimensions.getLast()));
    return new TypeSyntax(
        span, modifiers(modifiers), expressions.token(name), dimensions(dimensions));
  }

  List<TypeSyntax.Dimension> dimensions(List<DimensionContext> contexts) {
    return contexts.stream()
        .map(each ->
            new TypeSyntax.Dimension(chunk.span(each), expressions.optional(each.expression(), 0)))
        .toList();
  }

  List<Declarator> declarators(List<DeclaratorContext> contexts, int depth) {
    List<Declarator> declarators = new ArrayList<>();
    for (DeclaratorContext context : contexts) {
      Expression initializer =
          context.assignment() == null ? null : expressions.assignment(context.assignment(), depth);
      declarators.add(
          new Declarator(
              chunk.span(context),
              expressions.token(context.name),
              dimensions(context.dimension()),
              initializer));
    }
    return declarators;
  }
}
