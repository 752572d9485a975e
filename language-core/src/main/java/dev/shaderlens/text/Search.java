package dev.shaderlens.text;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A regular expression that is tried only where a literal stands. Over a whole file at each
 * keystroke, that is many times faster than {@link Matcher#find}.
 */
public final class Search {
  private final String start;
  private final Pattern pattern;

  /** Every match of the expression must begin with {@code start}. */
  public Search(String start, String expression) {
    this.start = start;
    this.pattern = Pattern.compile(expression);
  }

  /** For a line that begins with {@code #} and then the expression. */
  public static Search ofDirective(String expression) {
    return new Search("#", "#(?=[ \\t]*(?:" + expression + "))(?<=(?m:^)[ \\t]{0,200}#)");
  }

  public Stream<MatchResult> matchesIn(String text) {
    Matcher matcher = pattern.matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
    return IntStream.iterate(next(text, 0), at -> at >= 0, at -> next(text, at + 1))
        .filter(at -> matcher.region(at, text.length()).lookingAt())
        .mapToObj(_ -> matcher.toMatchResult());
  }

  public boolean isIn(String text) {
    return matchesIn(text).findAny().isPresent();
  }

  /** The JDK finds a character several times faster than a string of one. */
  private int next(String text, int from) {
    return start.length() == 1 ? text.indexOf(start.charAt(0), from) : text.indexOf(start, from);
  }
}
