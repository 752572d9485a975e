package dev.shaderlens.ide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.ide.format.Formatter;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Resources;
import dev.shaderlens.text.Token;
import dev.shaderlens.workspace.Languages;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

public class FormatterTest {
  private static final Formatter.Style NARROW = new Formatter.Style("  ", 44);

  /** The resource holds pairs of texts: before, a line of dashes, and after. */
  static Stream<String> pairs() {
    return Pattern.compile("====\n")
        .splitAsStream(Resources.text(FormatterTest.class, "formatting.txt"));
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void formats(String pair) {
    String[] texts = pair.split("----\n", -1);
    assertEquals(texts[1], assertFormatsSafely(Marked.of(texts[0]).analysis(), NARROW));
  }

  @ParameterizedTest
  @ValueSource(chars = {0x0B, 0x0C, 0x85, 0x2028, 0x2029})
  void everyLineBreakOfWgslCounts(char lineBreak) {
    assertEquals(
        "// a\n// b\n",
        assertFormatsSafely(Marked.of("// a" + lineBreak + "// b").analysis(), NARROW));
  }

  @Test
  void keepsLineEndsAndTheByteOrderMark() {
    assertEquals(
        "\uFEFFfn f() {\r\n  return;\r\n}\r\n",
        Formatter.format(Marked.of("\uFEFFfn f(){\r\nreturn;}").analysis(), NARROW));
  }

  @ParameterizedTest
  @ValueSource(strings = {"wgsl-real", "sksl-real", "sksl-skia"})
  void realShadersKeepEveryTokenAndCommentAndSettleAtOnce(String corpus) {
    Language language = Languages.withId(corpus.substring(0, 4)).orElseThrow();
    Corpus.cases(corpus).parallelStream()
        .map(input -> language.analyze(input.source()))
        .forEach(analysis ->
            Stream.of(Formatter.Style.DEFAULT, NARROW)
                .forEach(style -> assertFormatsSafely(analysis, style)));
  }

  public static String assertFormatsSafely(Analysis analysis, Formatter.Style style) {
    Language language = analysis.language();
    String formatted = Formatter.format(analysis, style);
    assertSameLines(tokens(language, analysis.text()), tokens(language, formatted));
    assertEquals(formatted, Edit.apply(analysis.text(), Formatter.edits(analysis, style)));
    Analysis again = language.analyze(formatted);
    if (analysis.declarations().stream()
        .noneMatch(placed -> placed.declaration().hasSyntaxErrors())) {
      assertEquals(analysis.hasErrors(), again.hasErrors(), () -> Marked.describeErrors(again));
      assertSameLines(formatted.lines().toList(), Formatter.format(again, style).lines().toList());
    }
    return formatted;
  }

  private static void assertSameLines(List<String> expected, List<String> actual) {
    int first = Arrays.mismatch(expected.toArray(), actual.toArray());
    Function<List<String>, String> around =
        lines ->
            lines.stream().skip(Math.max(first - 3, 0)).limit(8).collect(Collectors.joining("\n"));
    assertTrue(first < 0, () -> around.apply(expected) + "\nbecame\n" + around.apply(actual));
  }

  /** All tokens but trailing commas. */
  private static List<String> tokens(Language language, String text) {
    Deque<String> kept = new ArrayDeque<>();
    boolean beforeBracket = false;
    for (Token token : language.tokens(text).reversed()) {
      if (!(beforeBracket && token.is(","))) {
        kept.push(token.text().strip());
      }
      beforeBracket = token.closes() || (beforeBracket && token.kind() == Token.Kind.COMMENT);
    }
    return List.copyOf(kept);
  }
}
