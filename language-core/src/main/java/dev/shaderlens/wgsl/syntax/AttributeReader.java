package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Parsing;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.syntax.WgslParser.ArgumentsContext;
import dev.shaderlens.wgsl.syntax.WgslParser.AttributeContext;
import dev.shaderlens.wgsl.syntax.WgslParser.DeclarationAttributeContext;
import dev.shaderlens.wgsl.syntax.WgslParser.OldAttributesContext;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Reads attributes, and brings those of older WGSL up to date. */
final class AttributeReader {
  /** Attributes that WGSL no longer needs. */
  private static final Set<String> DROPPED = Set.of("block", "stride");

  private final Parsing parsing;
  private final Chunk chunk;
  private final ExpressionReader expressions;

  AttributeReader(Parsing parsing, ExpressionReader expressions) {
    this.parsing = parsing;
    this.chunk = parsing.chunk();
    this.expressions = expressions;
  }

  List<Attribute> read(List<AttributeContext> contexts) {
    return contexts.isEmpty() ? List.of() : contexts.stream().flatMap(this::modern).toList();
  }

  List<Attribute> onDeclaration(List<DeclarationAttributeContext> contexts) {
    return contexts.isEmpty()
        ? List.of()
        : contexts.stream()
            .flatMap(c ->
                c.attribute() != null
                    ? modern(c.attribute())
                    : bracketed(c.oldAttributes()).stream())
            .toList();
  }

  void refuse(List<Attribute> attributes, String what) {
    if (!attributes.isEmpty()) {
      Span all = attributes.getFirst().span().to(attributes.getLast().span());
      parsing.report(SyntaxProblem.NO_ATTRIBUTES_HERE.at(all, what));
    }
  }

  /** {@code [[a, b(1)]]}. */
  List<Attribute> bracketed(OldAttributesContext context) {
    List<Attribute> attributes =
        context.oldAttribute().stream()
            .map(old -> upgraded(attribute(chunk.span(old), old.name, old.arguments())))
            .filter(attribute -> !DROPPED.contains(attribute.name().text()))
            .toList();
    Span span = chunk.span(context);
    String modern = attributes.stream().map(this::spell).collect(Collectors.joining(" "));
    Finding finding = SyntaxProblem.outdated(span, chunk.text(span), modern);
    // Brackets could touch the next word, but an attribute cannot.
    int after = chunk.start() + span.end();
    if (after < chunk.end()
        && Character.isLetter(chunk.file().charAt(after))
        && !modern.isEmpty()) {
      finding = SyntaxProblem.outdated(span, chunk.text(span), modern + " ");
    }
    parsing.report(finding);
    return attributes;
  }

  private Stream<Attribute> modern(AttributeContext context) {
    Attribute written = attribute(chunk.span(context), context.name, context.arguments());
    Attribute current = upgraded(written);
    boolean dropped = DROPPED.contains(written.name().text());
    if (dropped || !current.name().equals(written.name())) {
      parsing.report(
          SyntaxProblem.outdated(
              written.span(), chunk.text(written.span()), dropped ? "" : spell(current)));
    }
    return dropped ? Stream.empty() : Stream.of(current);
  }

  private Attribute attribute(Span span, Token name, @Nullable ArgumentsContext arguments) {
    return new Attribute(
        span, expressions.name(name), expressions.list(arguments), arguments != null);
  }

  /** {@code stage(vertex)} is now {@code vertex}. */
  private static Attribute upgraded(Attribute attribute) {
    return attribute.name().text().equals("stage")
            && attribute.arguments().size() == 1
            && attribute.arguments().getFirst() instanceof Expression.Identifier stage
        ? new Attribute(attribute.span(), stage.name(), List.of(), false)
        : attribute;
  }

  private String spell(Attribute attribute) {
    Span name = attribute.name().span();
    return "@" + chunk.text(attribute.hasParentheses() ? name.to(attribute.span()) : name);
  }
}
