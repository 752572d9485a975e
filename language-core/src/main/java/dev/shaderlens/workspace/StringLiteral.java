package dev.shaderlens.workspace;

import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/**
 * A string in host code.
 *
 * @param span all of it, with its quotes
 * @param parts its content, in order
 */
record StringLiteral(Span span, List<Part> parts) {
  /** A stretch of content. {@code text} is what it means, and is absent for an interpolation. */
  record Part(Span span, @Nullable String text) {}

  private static final String ESCAPE =
      "\\\\(?:u\\{\\p{XDigit}{1,6}}|u\\p{XDigit}{4}|x\\p{XDigit}{2}|\\R|.)";
  private static final Pattern FORMATS_NEXT =
      Pattern.compile("\\bformat!?\\s*\\(\\s*(?:Locale[.\\w]*,\\s*|/[/*].*\\s*)?\\z");
  private static final Pattern THEN =
      Pattern.compile(
          "\\s*(?:\\.\\s*trimIndent\\(\\)\\s*)?\\.\\s*(format|formatted|trimMargin)\\s*\\(");

  /** Every string of a file. One that its line or the file ends inside lasts until there. */
  static List<StringLiteral> in(String text, Host host) {
    List<StringLiteral> literals = new ArrayList<>();
    Map<String, Pattern> patterns = new HashMap<>();
    Matcher scanner = host.scanner().matcher(text);
    for (int from = 0; scanner.find(from); ) {
      from = scanner.end();
      for (int i = 0; i < host.quotings().size(); i++) {
        if (scanner.start(i + 1) >= 0) {
          Span open = new Span(scanner.start(), scanner.end());
          Host.Quoting quoting = host.quotings().get(i);
          StringLiteral literal = read(text, open, quoting, false, patterns);
          Matcher then = THEN.matcher(text).region(literal.span.end(), text.length());
          String method = then.lookingAt() ? then.group(1) : "";
          if (method.startsWith("format")
              || FORMATS_NEXT
                  .matcher(text)
                  .region(Math.max(open.start() - 80, 0), open.start())
                  .find()) {
            literal = read(text, open, quoting.formatted(host), false, patterns);
          } else if (method.equals("trimMargin")) {
            literal = read(text, open, quoting, true, patterns);
          }
          literals.add(literal);
          from = Math.max(literal.span.end(), from);
        }
      }
    }
    return literals;
  }

  private static StringLiteral read(
      String text,
      Span open,
      Host.Quoting quoting,
      boolean hasMargin,
      Map<String, Pattern> patterns) {
    String never = "(?!)";
    String special =
        "(?<twice>%s)|(?<escape>%s)|(?<hole>%s)|(?<margin>%s)|%s|%s"
            .formatted(
                quoting.doubled().isEmpty() ? never : "(?<one>[" + quoting.doubled() + "])\\k<one>",
                quoting.escapes() ? ESCAPE : never,
                quoting.hole().isEmpty() ? never : quoting.hole(),
                hasMargin ? "(?<=\\n)[ \\t]*\\|" : never,
                quoting.close(),
                quoting.multiline() ? "\\z" : "(?=\\R|\\z)");
    Matcher found = patterns.computeIfAbsent(special, Pattern::compile).matcher(text);
    List<Part> parts = new ArrayList<>();
    for (int from = open.end(); found.find(from); ) {
      parts.add(new Part(new Span(from, found.start()), text.substring(from, found.start())));
      Span span = new Span(found.start(), found.end());
      if (found.group("twice") != null) {
        parts.add(new Part(span, found.group().substring(1)));
      } else if (found.group("escape") != null) {
        parts.add(new Part(span, unescape(found.group())));
      } else if (found.group("margin") != null) {
        parts.add(new Part(span, " "));
      } else if (found.group("hole") != null) {
        span = new Span(span.start(), endOfHole(text, span));
        parts.add(new Part(span, null));
      } else {
        return new StringLiteral(open.to(span), parts);
      }
      from = span.end();
    }
    throw new IllegalStateException("The end of the text ends every string");
  }

  private static int endOfHole(String text, Span opening) {
    long depth = opening.in(text).chars().filter(c -> c == '{').count();
    int end = opening.end();
    for (; depth > 0 && end < text.length(); end++) {
      depth += text.charAt(end) == '{' ? 1 : text.charAt(end) == '}' ? -1 : 0;
    }
    return end;
  }

  private static String unescape(String escape) {
    if (Lines.isBreak(escape.charAt(1))) {
      return "";
    }
    String digits = escape.replaceAll("^\\\\[ux]\\{?|}$", "");
    if (!digits.isEmpty() && !digits.startsWith("\\")) {
      return Character.toString(Math.min(Integer.parseInt(digits, 16), Character.MAX_CODE_POINT));
    }
    return escape.matches("\\\\[sux]") ? " " : StringEscapeUtils.unescapeJava(escape);
  }
}
