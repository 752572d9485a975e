package dev.shaderlens.workspace;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A language whose strings can hold shaders: how it writes them, and what else can hold a quote.
 */
enum Host {
  JAVASCRIPT(
      "js|jsx|mjs|cjs|ts|tsx|mts|cts",
      // A slash starts a regular expression where an operand is due.
      "(?<=[(,=:!&|?;{\\[]\\s{0,8})/(?![/*])(?:\\\\.|\\[[^\\]\\n]*+]|[^/\\\\\\n])++/",
      new Quoting("`", "`", true, true, "\\$\\{", ""),
      new Quoting("\"", "\"", false, true, "", ""),
      new Quoting("'", "'", false, true, "", "")),
  KOTLIN(
      "kt|kts",
      Quoting.CHARACTER,
      new Quoting("\"\"\"", "\"\"\"(?!\")", true, false, "\\$\\{|\\$[\\p{L}_]\\w*", ""),
      new Quoting("\"", "\"", false, true, "\\$\\{|\\$[\\p{L}_]\\w*", "")),
  JAVA(
      "java",
      Quoting.CHARACTER,
      new Quoting("\"\"\"", "\"\"\"", true, true, "", ""),
      new Quoting("\"", "\"", false, true, "", "")),
  CSHARP(
      "cs",
      Quoting.CHARACTER,
      new Quoting("\\$\\$\"\"\"", "\"\"\"", true, false, "\\{\\{(?!\\{)", ""),
      new Quoting("\\$\"\"\"", "\"\"\"", true, false, "\\{", ""),
      new Quoting("\"\"\"", "\"\"\"", true, false, "", ""),
      new Quoting("(?:\\$@|@\\$)\"", "\"", true, false, "\\{", "\"{}"),
      new Quoting("@\"", "\"", true, false, "", "\""),
      new Quoting("\\$\"", "\"", false, true, "\\{", "{}"),
      new Quoting("\"", "\"", false, true, "", "")),
  RUST(
      "rs",
      Quoting.CHARACTER,
      new Quoting("r##\"", "\"##", true, false, "", ""),
      new Quoting("r#\"", "\"#", true, false, "", ""),
      new Quoting("\\br\"", "\"", true, false, "", ""),
      new Quoting("\"", "\"", true, true, "", ""));

  /**
   * One way to write a string. All but the last are patterns.
   *
   * @param hole what starts an interpolation; if that ends with a brace, it lasts until the
   *     matching one
   * @param doubled the characters that stand for themselves when written twice
   */
  record Quoting(
      String open, String close, boolean multiline, boolean escapes, String hole, String doubled) {
    static final String CHARACTER = "'(?:\\\\.[^'\\n]{0,8}|[^'\\\\\\n])'";

    /** This quoting as the first argument of a function that formats it. */
    Quoting formatted(Host host) {
      return host == RUST
          ? new Quoting(open, close, multiline, escapes, "\\{", "{}")
          : new Quoting(
              open,
              close,
              multiline,
              escapes,
              (hole.isEmpty() ? "" : hole + "|") + "%[\\d$.]*[sdf]",
              doubled + "%");
    }
  }

  private final Pattern fileName;
  private final String skipped;

  @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
  private final List<Quoting> quotings;

  Host(String extensions, String skipped, Quoting... quotings) {
    this.fileName = Pattern.compile("\\.(?i:" + extensions + ")\\z");
    this.skipped = skipped;
    this.quotings = List.of(quotings);
  }

  static Optional<Host> ofFile(String name) {
    return Arrays.stream(values()).filter(host -> host.fileName.matcher(name).find()).findFirst();
  }

  List<Quoting> quotings() {
    return quotings;
  }

  /**
   * Finds a comment or something else to pass over, or else the opening of quoting n as group n +
   * 1.
   */
  Pattern scanner() {
    return Pattern.compile(
        quotings.stream()
            .map(quoting -> "(" + quoting.open + ")")
            .collect(
                Collectors.joining("|", "//.*|/\\*(?s:.*?)(?:\\*/|\\z)|" + skipped + "|", "")));
  }
}
