package dev.shaderlens.workspace;

import dev.shaderlens.model.Language;
import dev.shaderlens.sksl.Sksl;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.Wgsl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A shader that is written as a string in host code.
 *
 * @param kind the SkSL program kind, if the call that takes the string says it
 * @param holes the interpolations whose text is not known
 * @param isPart whether another string of the file includes this one
 */
record EmbeddedShader(
    Language language,
    @Nullable String kind,
    MappedText text,
    List<Holes.Hole> holes,
    boolean isPart) {
  private static final String LANGUAGE = "(?i:wgsl|wesl|sksl|agsl)";

  private static final String NAMING = "\\s*(?:lang(?:uage)?\\s*=\\s*)?" + LANGUAGE;

  /** The start of a call that takes a shader. */
  private static final String CALL =
      "(?:\\bRuntime(?:Shader|ColorFilter|Xfermode)|RuntimeEffect\\s*\\.\\s*(?:[mM]ake|Create)\\w*)\\s*\\(\\s*"
          + "|\\bcreateShaderModule\\s*\\(\\s*\\{[^{}]{0,160}?\\bcode\\s*:\\s*";

  /** A comment or annotation, and then at most the head of a declaration. */
  private static final String LABEL =
      String.join(
              "|",
              "(?:/\\*" + NAMING + "\\s*\\*/",
              "//" + NAMING + "[ \\t]*\\R",
              "@Language\\(\\s*(?:value\\s*=\\s*)?\"" + LANGUAGE + "\"\\s*\\))")
          + "\\s*(?:[^;\"`{}\\n]*[=(:]\\s*)?";

  private static final Pattern MARK =
      Pattern.compile("(?:" + CALL + "|" + LABEL + "|\\b" + LANGUAGE + ")\\z");
  private static final Pattern MARKS_WGSL =
      Pattern.compile("(?i)^\\W*(?:lang\\w*\\W+(?:value\\W+)?)?w[ge]sl|createShaderModule");
  private static final Pattern NAMED_ARGUMENT = Pattern.compile("(?:" + CALL + ")(\\w+)\\s*[,)}]");
  private static final Pattern MENTION = Pattern.compile(LANGUAGE + "|Runtime|createShaderModule");
  private static final Pattern CONSTANT =
      Pattern.compile("\\b(\\w+)\\s*(?::\\s*&?[\\w' ]+)?=\\s*(?:/[/*].*\\s*|\\w+(?=\\z))?\\z");
  private static final Pattern JOIN =
      Pattern.compile(
          "(?:\\s|//.*\\R)*+\\+(?:\\s|//.*\\R)*+(?:([\\w.]+(?:\\([^()]*\\))?)\\s*(\\+\\s*)?)?");
  private static final Pattern PREFIX = Pattern.compile("([\\w.]+)\\s*\\+\\s*\\z");

  /** How many characters before a string are searched for its mark and its name. */
  private static final int CONTEXT = 240;

  /** Strings and other operands joined by {@code +}, and the code before them. */
  private record Joined(String before, List<StringLiteral.Part> parts) {}

  static List<EmbeddedShader> in(SourceFile file) {
    String text = file.lines().text();
    Optional<Host> host = Host.ofFile(file.name());
    if (host.isEmpty() || !MENTION.matcher(text).find()) {
      return List.of();
    }
    List<Joined> all = join(text, StringLiteral.in(text, host.get()));
    Map<String, String> passed = new HashMap<>();
    NAMED_ARGUMENT.matcher(text).results().forEach(call -> passed.put(call.group(1), call.group()));
    Map<String, List<StringLiteral.Part>> constants = new HashMap<>();
    // A name that is given two values has no known one.
    all.forEach(joined -> constants.merge(nameOf(joined), joined.parts, (_, _) -> List.of()));
    Set<String> included =
        all.stream()
            .flatMap(joined -> joined.parts.stream())
            .filter(part -> part.text() == null)
            .map(part -> Interpolator.expression(part.span().in(text)))
            .collect(Collectors.toSet());
    List<EmbeddedShader> shaders = new ArrayList<>();
    for (Joined joined : all) {
      String name = nameOf(joined);
      String mark =
          MARK.matcher(joined.before).results().findFirst().map(MatchResult::group).orElse("")
              + passed.getOrDefault(name, "");
      if (!mark.isEmpty()) {
        Interpolator interpolator = new Interpolator(file, constants);
        interpolator.add(joined.parts);
        shaders.add(of(mark, interpolator, !name.isEmpty() && included.contains(name)));
      }
    }
    return List.copyOf(shaders);
  }

  /** {@code mark} is the call, comment or tag that says that a string is a shader. */
  private static EmbeddedShader of(String mark, Interpolator interpolator, boolean isPart) {
    Language language = MARKS_WGSL.matcher(mark).find() ? Wgsl.LANGUAGE : Sksl.LANGUAGE;
    String kind =
        mark.contains("ColorFilter")
            ? "colorFilter"
            : mark.contains("Blender") || mark.contains("Xfermode") ? "blender" : null;
    return new EmbeddedShader(
        language, kind, interpolator.text(language), interpolator.holes(), isPart);
  }

  private static String nameOf(Joined joined) {
    Matcher constant = CONSTANT.matcher(joined.before);
    return constant.find() ? constant.group(1) : "";
  }

  private static List<Joined> join(String text, List<StringLiteral> literals) {
    List<Joined> all = new ArrayList<>();
    int continuesAt = -1;
    for (StringLiteral literal : literals) {
      int start = literal.span().start();
      if (start != continuesAt) {
        Matcher prefix = PREFIX.matcher(text).region(Math.max(start - CONTEXT / 4, 0), start);
        boolean prefixed = prefix.find();
        int first = prefixed ? prefix.start() : start;
        all.add(new Joined(text.substring(Math.max(first - CONTEXT, 0), first), new ArrayList<>()));
        if (prefixed) {
          all.getLast().parts.add(new StringLiteral.Part(new Span(first, prefix.end(1)), null));
        }
      }
      all.getLast().parts.addAll(literal.parts());
      Matcher next = JOIN.matcher(text).region(literal.span().end(), text.length());
      if (next.lookingAt()) {
        continuesAt = next.end();
        if (next.group(1) != null) {
          all.getLast()
              .parts
              .add(new StringLiteral.Part(new Span(next.start(1), next.end(1)), null));
        }
      }
    }
    return all;
  }
}
