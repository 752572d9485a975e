package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declaration or directive at the top level of a module. */
public sealed interface TopLevel
    permits Statement.Variable,
        Statement.Assertion,
        TopLevel.Function,
        TopLevel.Structure,
        TopLevel.Alias,
        TopLevel.Directive {
  Span span();

  /** The name that this declares, if any. */
  default @Nullable Name name() {
    return null;
  }

  record Function(
      Span span,
      List<Attribute> attributes,
      Name name,
      List<Field> parameters,
      List<Attribute> resultAttributes,
      @Nullable Expression result,
      Statement.Block body)
      implements TopLevel {}

  record Structure(Span span, Name name, List<Field> members) implements TopLevel {}

  /** A parameter or a member. */
  record Field(Span span, List<Attribute> attributes, Name name, Expression type) {}

  record Alias(Span span, Name name, Expression type) implements TopLevel {}

  sealed interface Directive extends TopLevel {}

  /** A directive that enables or requires extensions. */
  record Extensions(Span span, boolean enables, List<Name> names) implements Directive {}

  record Filter(Span span, List<Expression> arguments) implements Directive {}
}
