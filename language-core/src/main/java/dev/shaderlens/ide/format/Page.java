package dev.shaderlens.ide.format;

import org.apache.commons.lang3.StringUtils;

/** The text being written, line by line. */
final class Page {
  private static final int TAB_COLUMNS = 4;

  private final Formatter.Style style;
  private final String terminator;
  private final StringBuilder out = new StringBuilder();
  private int column;

  /** The line breaks that the next token comes after, and its indentation then. */
  private int owedBreaks;

  private int owedLevel;
  private boolean atStart = true;

  Page(Formatter.Style style, String terminator) {
    this.style = style;
    this.terminator = terminator;
  }

  /** Makes the next token start a line, with an empty one above it if {@code breaks} is 2. */
  void newLine(int level, int breaks) {
    owedBreaks = Math.max(owedBreaks, Math.clamp(breaks, 1, 2));
    owedLevel = level;
  }

  /** Writes a token. If it is a comment that ends its line, the next starts at {@code level}. */
  void write(Node.Leaf leaf, int level) {
    if (leaf.isRemark() && leaf.breaks() > 0 && owedBreaks == 0) {
      newLine(level, 1);
    }
    String text = leaf.token().text();
    write(leaf.isRemark() ? StringUtils.stripEnd(text, " \t") : text, leaf.spaced());
    if (leaf.isRemark()) {
      newLine(level, 1);
    }
  }

  void write(String text, boolean spaced) {
    if (owedBreaks > 0 || atStart) {
      out.repeat(terminator, atStart ? 0 : owedBreaks).repeat(style.indent(), owedLevel);
      column = indentation();
    } else if (spaced) {
      out.append(' ');
      column++;
    }
    out.append(text);
    column += text.length();
    owedBreaks = 0;
    atStart = false;
  }

  /** Whether so many more columns fit. A space before the first token of a line is not written. */
  boolean fits(long width) {
    return (owedBreaks > 0 || atStart ? indentation() - 1 : column) + width <= style.width();
  }

  String finish(boolean endLine) {
    return out.append(atStart || !endLine ? "" : terminator).toString();
  }

  private int indentation() {
    return owedLevel * (style.indent().equals("\t") ? TAB_COLUMNS : style.indent().length());
  }
}
