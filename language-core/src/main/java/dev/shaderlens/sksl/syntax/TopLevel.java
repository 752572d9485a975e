package dev.shaderlens.sksl.syntax;

import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A top-level declaration as written. */
public sealed interface TopLevel
    permits TopLevel.Version,
        TopLevel.Extension,
        TopLevel.Defaults,
        TopLevel.Structure,
        TopLevel.Function,
        Statement.Variables {
  Span span();

  record Version(Span span, int number) implements TopLevel {}

  record Extension(Span span) implements TopLevel {}

  /** Modifiers alone, as in {@code layout(local_size_x = 64) in;}. */
  record Defaults(Span span, Modifiers modifiers) implements TopLevel {}

  /** A {@code struct} or an interface block, and the variables that are declared with it. */
  record Structure(
      Span span,
      boolean isBlock,
      TypeSyntax type,
      List<Statement.Variables> members,
      List<Declarator> declarators)
      implements TopLevel {}

  /** A function or, without a body, a prototype. */
  record Function(
      Span span,
      TypeSyntax result,
      Token name,
      List<Statement.Variables> parameters,
      Statement.@Nullable Block body)
      implements TopLevel {}
}
