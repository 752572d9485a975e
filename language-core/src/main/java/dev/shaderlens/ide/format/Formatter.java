package dev.shaderlens.ide.format;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Formats a file. */
public final class Formatter {
  /**
   * How code should look.
   *
   * @param indent one level of indentation: spaces or a tab
   * @param width the column at which lines wrap
   */
  public record Style(String indent, int width) {
    public static final Style DEFAULT = new Style("    ", 100);
  }

  private Formatter() {}

  /** The formatted text. Declarations with syntax errors stay as they are. */
  public static String format(Analysis analysis, Style style) {
    Page page = new Page(style, analysis.lines().terminator());
    Blocks blocks = new Blocks(page, new Runs(page, analysis.language().allowsTrailingCommas()));
    Spacing spacing = new Spacing(analysis.text());
    Pieces.forEach(
        analysis, tokens -> blocks.statements(Nesting.of(spacing.leaves(tokens)), 0, false));
    // A line break after a comment that is never closed would become part of it.
    return (analysis.text().startsWith("\uFEFF") ? "\uFEFF" : "")
        + page.finish(!spacing.endsInComment());
  }

  /** The same as edits, each as small as the gap between two tokens, so that cursors stay put. */
  public static List<Edit> edits(Analysis analysis, Style style) {
    String before = analysis.text();
    String after = format(analysis, style);
    List<Edit> edits = new ArrayList<>();
    for (int from = 0, to = 0; from <= before.length(); from++, to++) {
      int fromEnd = endOfGap(before, from);
      int toEnd = endOfGap(after, to);
      if (!before.regionMatches(from, after, to, toEnd - to) || fromEnd - from != toEnd - to) {
        edits.add(new Edit(new Span(from, fromEnd), after.substring(to, toEnd)));
      }
      from = fromEnd;
      to = toEnd;
    }
    return edits;
  }

  private static int endOfGap(String text, int start) {
    int end = start;
    while (end < text.length()
        && " ,\t\n\r\f\u000B\u0085\u200E\u200F\u2028\u2029".indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    return end;
  }
}
