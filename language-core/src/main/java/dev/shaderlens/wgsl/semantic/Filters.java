package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.model.Word;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.syntax.Attribute;
import dev.shaderlens.wgsl.syntax.Expression;
import dev.shaderlens.wgsl.syntax.Name;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The diagnostic filters in force in one declaration ("Diagnostic Filtering"). */
final class Filters {
  /** A rule, and the name of the severity that it is given. */
  record Filter(String rule, String severity) {}

  private record Ranged(Span range, Filter filter) {}

  private final Context context;
  private final Map<String, String> global;

  /** Outer ranges come before the ranges inside them. */
  private final List<Ranged> ranged = new ArrayList<>();

  Filters(Context context, Map<String, String> global) {
    this.context = context;
    this.global = global;
  }

  void add(List<Attribute> attributes, Span range) {
    Set<String> rules = new HashSet<>();
    for (Attribute attribute : attributes) {
      Filter filter = check(attribute.arguments());
      if (filter != null && !rules.add(filter.rule)) {
        context.report(
            WgslProblem.CONFLICTING_FILTER.at(attribute.arguments().get(1).span(), filter.rule));
      } else if (filter != null) {
        ranged.add(new Ranged(range, filter));
      }
    }
  }

  /** Checks a severity and a rule name. */
  @Nullable Filter check(List<Expression> arguments) {
    Expression rule = arguments.get(1);
    boolean known =
        context.word(arguments.getFirst(), Word.Category.SEVERITY, "a severity") != null;
    Filter filter = read(arguments);
    if (known && filter == null) {
      context.report(WgslProblem.EXPECTED_WORD.at(rule.span(), "the name of a diagnostic rule"));
    }
    if (rule instanceof Expression.Identifier(var span, Name name, var _)) {
      Set<String> rules = Vocabulary.names(Word.Category.DIAGNOSTIC_RULE);
      context.predeclared(Word.Category.DIAGNOSTIC_RULE, name);
      if (!rules.contains(name.text())) {
        context.report(
            WgslProblem.UNKNOWN_RULE.at(span, name.text()).suggest(span, name.text(), rules));
      }
    }
    return known ? filter : null;
  }

  /** The filter that arguments spell, if they have its form. */
  static @Nullable Filter read(List<Expression> arguments) {
    if (arguments.size() != 2) {
      return null;
    }
    String severity = word(arguments.getFirst());
    String rule =
        arguments.get(1) instanceof Expression.Member member && word(member.base()) != null
            ? word(member.base()) + "." + member.name().text()
            : word(arguments.get(1));
    return severity == null || rule == null ? null : new Filter(rule, severity);
  }

  private static @Nullable String word(Expression expression) {
    return expression instanceof Expression.Identifier word && word.template().isEmpty()
        ? word.name().text()
        : null;
  }

  /** How much a rule matters at a place; null if it is off. */
  @Nullable Severity severity(String rule, Span place) {
    String name = global.getOrDefault(rule, "error");
    for (Ranged candidate : ranged) {
      if (candidate.filter.rule.equals(rule) && candidate.range.contains(place)) {
        name = candidate.filter.severity;
      }
    }
    return switch (name) {
      case "off" -> null;
      case "warning" -> Severity.WARNING;
      case "info" -> Severity.INFO;
      default -> Severity.ERROR;
    };
  }
}
