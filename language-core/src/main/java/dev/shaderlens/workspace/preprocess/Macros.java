package dev.shaderlens.workspace.preprocess;

import dev.shaderlens.constant.Value;
import dev.shaderlens.constant.Values;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.wgsl.Wgsl;
import dev.shaderlens.workspace.FileSettings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names that stand for other text, and the values of conditions. */
final class Macros {
  /** A word, {@code #{NAME}} or {@code #NAME}; a comment is matched only to be passed over. */
  private static final Pattern USE =
      Pattern.compile("//.*|#\\{(\\w+)}\\w*|#?\\b([A-Za-z_]\\w*)((?:::\\w+)*)");

  /**
   * Stands for what the host or an import supplies. No shader declares it, so it has the error
   * type.
   */
  static final String UNKNOWN = "supplied_by_host";

  private final Map<String, String> defined = new HashMap<>();
  private final Map<String, String> supplied = new HashMap<>();
  private final Map<String, Boolean> flags;
  private final boolean assumption;
  private boolean assumed;

  /** {@code assumption} is what a condition counts as if nothing gives it a value. */
  Macros(FileSettings settings, boolean assumption) {
    this.flags = settings.flags();
    this.assumption = assumption;
    settings
        .constants()
        .forEach((name, value) ->
            supplied.put(name, BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()));
  }

  boolean madeAssumptions() {
    return assumed;
  }

  void define(String name, String text) {
    defined.put(name, text);
  }

  void undefine(String name) {
    defined.remove(name);
  }

  boolean isDefined(String name) {
    return defined.containsKey(name)
        || supplied.containsKey(name)
        || (flags.containsKey(name) ? flags.get(name) : assume());
  }

  boolean holds(String condition) {
    String tested =
        Pattern.compile("defined\\s*\\(?\\s*(\\w+)\\s*\\)?")
            .matcher(condition)
            .replaceAll(test -> Boolean.toString(isDefined(test.group(1))));
    String known =
        Pattern.compile("\\b[A-Za-z_]\\w*")
            .matcher(expand(tested))
            .replaceAll(word ->
                flags.containsKey(word.group())
                    ? flags.get(word.group()).toString()
                    : supplied.getOrDefault(word.group(), word.group()));
    return evaluate(known).map(Values::isTrue).orElseGet(this::assume);
  }

  /** The value of a scalar expression, by WGSL's own rules. */
  static Optional<Value> evaluate(String expression) {
    return Wgsl.LANGUAGE
        .analyze("const value = " + expression + ";")
        .declarations()
        .getFirst()
        .declaration()
        .items()
        .stream()
        .flatMap(item ->
            item.symbol() instanceof Symbol.Variable constant
                ? Stream.ofNullable(constant.value())
                : Stream.empty())
        .filter(value -> value.type() instanceof Scalar)
        .findFirst();
  }

  private boolean assume() {
    assumed = true;
    return assumption;
  }

  String expand(String text) {
    return Edit.apply(text, replacements(text, new Span(0, text.length())));
  }

  /** The edits that replace the macros, host values and imported paths in a stretch of text. */
  List<Edit> replacements(String text, Span span) {
    List<Edit> edits = new ArrayList<>();
    for (MatchResult use : USE.matcher(text).region(span.start(), span.end()).results().toList()) {
      Span whole = new Span(use.start(), use.end());
      String name = use.group(1) != null ? use.group(1) : use.group(2);
      if (name != null && use.group().startsWith("#")) {
        String value = defined.getOrDefault(name, supplied.get(name));
        String suffix = use.group(1) == null ? "" : text.substring(use.end(1) + 1, use.end());
        edits.add(new Edit(whole, value == null ? UNKNOWN : value + suffix));
      } else if (name != null && (!use.group(3).isEmpty() || defined.containsKey(name))) {
        edits.add(
            new Edit(whole, use.group(3).isEmpty() ? defined.getOrDefault(name, name) : UNKNOWN));
      }
    }
    return edits;
  }
}
