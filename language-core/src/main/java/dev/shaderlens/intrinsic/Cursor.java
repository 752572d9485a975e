package dev.shaderlens.intrinsic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads the pieces of one line of a table. */
final class Cursor {
  private final String line;
  private final Map<String, Pattern> aliases;
  private int position;

  Cursor(String line, Map<String, Pattern> aliases) {
    this.line = line;
    this.aliases = aliases;
  }

  boolean accept(String text) {
    skipSpaces();
    boolean present = line.startsWith(text, position);
    position += present ? text.length() : 0;
    return present;
  }

  void expect(String text) {
    if (!accept(text)) {
      throw malformed();
    }
  }

  void expectEnd() {
    if (!line.substring(position).isBlank()) {
      throw malformed();
    }
  }

  String word() {
    int start = mark();
    while (position < line.length() && isWordPart(line.charAt(position))) {
      position++;
    }
    if (position == start) {
      throw malformed();
    }
    return line.substring(start, position);
  }

  /** The text up to a character, which is passed too; or the rest of the line if there is none. */
  String until(char end) {
    int start = mark();
    int found = line.indexOf(end, start);
    position = found < 0 ? line.length() : found + 1;
    return line.substring(start, found < 0 ? position : found);
  }

  int mark() {
    skipSpaces();
    return position;
  }

  String since(int mark) {
    return line.substring(mark, position).strip();
  }

  /** Adds tags such as {@code @const @stage(fragment)}. */
  void tags(Map<String, String> tags) {
    while (accept("@")) {
      String tag = word();
      boolean hasArgument = line.startsWith("(", position) && accept("(");
      tags.put(tag, hasArgument ? until(')') : "");
    }
  }

  Pattern pattern() {
    String name = word();
    List<Pattern> arguments = templates();
    if (arguments.isEmpty()) {
      return aliases.getOrDefault(name, Pattern.leaf(name));
    }
    // The sizes in `vecN` and `matCxR` are arguments like the others.
    if (name.startsWith(Pattern.VECTOR) || name.startsWith(Pattern.MATRIX)) {
      List<Pattern> sized = new ArrayList<>();
      for (int i = Pattern.VECTOR.length(); i < name.length(); i += 2) {
        sized.add(Pattern.leaf(name.substring(i, i + 1)));
      }
      sized.addAll(arguments);
      return new Pattern(name.substring(0, Pattern.VECTOR.length()), sized);
    }
    return new Pattern(name, arguments);
  }

  List<Pattern> templates() {
    if (!accept("<")) {
      return List.of();
    }
    List<Pattern> templates = patterns(",");
    expect(">");
    return templates;
  }

  List<Pattern> patterns(String separator) {
    List<Pattern> patterns = new ArrayList<>();
    do {
      patterns.add(pattern());
    } while (accept(separator));
    return patterns;
  }

  private void skipSpaces() {
    while (position < line.length() && line.charAt(position) == ' ') {
      position++;
    }
  }

  private static boolean isWordPart(char c) {
    return Character.isLetterOrDigit(c) || c == '_';
  }

  private IllegalStateException malformed() {
    return new IllegalStateException("Malformed at column " + (position + 1) + ": " + line);
  }
}
