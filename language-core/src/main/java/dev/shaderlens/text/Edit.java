package dev.shaderlens.text;

import java.util.Comparator;
import java.util.List;

/** A replacement of part of a text. */
public record Edit(Span span, String text) {
  /** Applies edits that do not overlap. Their spans all refer to the original text. */
  public static String apply(String original, List<Edit> edits) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Edit edit : edits.stream().sorted(Comparator.comparingInt(e -> e.span.start())).toList()) {
      result.append(original, copied, edit.span.start()).append(edit.text);
      copied = edit.span.end();
    }
    return result.append(original, copied, original.length()).toString();
  }
}
