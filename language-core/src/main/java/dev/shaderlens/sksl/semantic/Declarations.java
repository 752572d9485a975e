package dev.shaderlens.sksl.semantic;

import dev.shaderlens.analysis.Recorder;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.syntax.Declarator;
import dev.shaderlens.sksl.syntax.Modifiers;
import dev.shaderlens.sksl.syntax.SkslSyntax;
import dev.shaderlens.sksl.syntax.Statement;
import dev.shaderlens.sksl.syntax.TopLevel;
import dev.shaderlens.sksl.syntax.TypeSyntax;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Special;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Checks one top-level declaration. */
final class Declarations {
  /** Stars in pairs, which take the slash for text. */
  private static final Pattern MISSED_COMMENT_END = Pattern.compile("(?<!\\*)(\\*\\*)++/");

  private Declarations() {}

  static Checked check(Context context) {
    Parsed<TopLevel> parsed = context.parsed;
    try {
      warnOfEndlessComments(context, parsed.text());
      return context.finish(items(context));
    } catch (RuntimeException | StackOverflowError failure) {
      return new Checked(
          parsed, Recorder.failed(parsed, failure), Map.of(), Map.of(), Map.of(), false);
    }
  }

  static List<Item> globals(List<Stmt.Declare> declared) {
    return declared.stream()
        .<Item>map(each -> new Item.Global(each.variable(), each.initializer()))
        .toList();
  }

  private static List<Item> items(Context context) {
    switch (context.parsed.syntax()) {
      case TopLevel.Function function -> {
        return new Functions(context, function).check();
      }
      case TopLevel.Structure structure -> {
        return new Structures(context, structure).check();
      }
      case Statement.Variables(Span span, TypeSyntax type, List<Declarator> declarators) -> {
        return globals(
            new Variables(context, type.modifiers(), true, false)
                .declare(span, type, context.types.resolve(type), declarators));
      }
      case TopLevel.Version(Span span, int number)
          when number == 300 && context.settings.kind() == ProgramKind.COLOR_FILTER ->
          context.report(SkslProblem.COLOR_FILTER_VERSION, span);
      case TopLevel.Defaults defaults -> checkDefaults(context, defaults);
      case TopLevel.Extension(Span span) when context.settings.isEffect() ->
          context.report(SkslProblem.GPU_ONLY, span, "`#extension`");
      case null, default -> {}
    }
    return List.of();
  }

  private static void checkDefaults(Context context, TopLevel.Defaults defaults) {
    Modifiers modifiers = defaults.modifiers();
    Span span = defaults.span();
    List<String> written = modifiers.qualifiers().stream().map(Token::text).toList();
    new Qualifiers(context, modifiers)
        .allowOnly("this", Special.VOID, written, Qualifiers.ALL_LAYOUT);
    List<Integer> sizes =
        Qualifiers.LOCAL_SIZES.stream()
            .map(modifiers::layoutValue)
            .filter(Objects::nonNull)
            .toList();
    if (context.settings.isEffect()) {
      context.report(SkslProblem.GPU_ONLY, span, "A declaration of qualifiers alone");
    } else if (sizes.contains(0)) {
      context.report(SkslProblem.LAYOUT_VALUE, span, "local_size", "a number above 0");
    } else if (!sizes.isEmpty() && context.settings.kind() != ProgramKind.COMPUTE) {
      context.report(SkslProblem.WRONG_PROGRAM_KIND, span, "A workgroup size", "a compute program");
    } else if (!sizes.isEmpty() && !written.equals(List.of("in"))) {
      context.report(
          SkslProblem.QUALIFIER_NEEDED, span, "A workgroup size", "`in`, and no other qualifier");
    }
  }

  private static void warnOfEndlessComments(Context context, String text) {
    for (Token token : text.contains("**/") ? SkslSyntax.tokens(text) : List.<Token>of()) {
      if (token.text().startsWith("/*")) {
        MISSED_COMMENT_END
            .matcher(token.text().substring(2))
            .results()
            .map(found -> new Span(found.start(), found.end()).shifted(token.span().start() + 2))
            .forEach(span ->
                context.report(
                    SkslProblem.COMMENT_GOES_ON
                        .at(span)
                        .fix("End the comment", Span.at(span.end() - 2), " ")));
      }
    }
  }
}
