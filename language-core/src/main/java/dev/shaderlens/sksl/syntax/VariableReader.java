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
import java.util.Collections;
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
    List<Token> qualifiers = new ArrayList<>();
    List<Modifiers.LayoutItem> layout = new ArrayList<>();
    Modifiers modifiers =
        new Modifiers(
            Collections.unmodifiableList(qualifiers), Collections.unmodifiableList(layout));
    for (ModifierContext context : contexts) {
      if (context.layout() == null) {
        Token word = expressions.token(context.start);
        if (word.is("inout")
            ? modifiers.has("in") || modifiers.has("out")
            : modifiers.has(word.text())) {
          parsing.report(
              SyntaxProblem.REPEATED_QUALIFIER
                  .at(word.span(), word.text())
                  .fix("Remove it", word.span(), ""));
        } else {
          qualifiers.add(word);
        }
        continue;
      }
      if (!qualifiers.isEmpty() || !layout.isEmpty()) {
        parsing.report(SyntaxProblem.MISPLACED_LAYOUT.at(chunk.span(context)));
      }
      for (LayoutItemContext item : context.layout().layoutItem()) {
        Token name = expressions.token(item.name);
        Token value = item.value == null ? null : expressions.token(item.value);
        if (modifiers.hasLayout(name.text())) {
          parsing.report(SyntaxProblem.REPEATED_QUALIFIER.at(name.span(), name.text()));
        } else {
          Integer number =
              value == null || value.is("")
                  ? null
                  : Math.clamp(expressions.integer(value), 0, Integer.MAX_VALUE);
          layout.add(new Modifiers.LayoutItem(name, number));
        }
      }
    }
    return contexts.isEmpty() ? Modifiers.NONE : modifiers;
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
        .map(
            each ->
                new TypeSyntax.Dimension(
                    chunk.span(each), expressions.optional(each.expression(), 0)))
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
