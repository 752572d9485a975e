package dev.shaderlens.ide;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What can be written at a place.
 *
 * @param span the part of a word that is already typed
 * @param suggestions likeliest first
 */
public record Completion(Span span, List<Suggestion> suggestions) {
  /**
   * One thing to write.
   *
   * @param snippet in LSP's syntax, if there is more to insert than the label
   * @param documentation computed only when it is asked for
   */
  public record Suggestion(
      String label,
      NameKind kind,
      String detail,
      @Nullable String snippet,
      Supplier<RichText> documentation) {}

  public static Completion at(Analysis analysis, int offset) {
    Cursor cursor = new Cursor(analysis, offset);
    int start = cursor.word().map(word -> word.span().start()).orElse(cursor.at);
    Span typed = cursor.placed.absolute(new Span(start, cursor.at));
    List<Token> before = cursor.codeBefore(start);
    Token last = before.isEmpty() ? null : before.getLast();
    if (cursor.inNumber() || cursor.inComment()) {
      return new Completion(typed, List.of());
    }
    Suggestions suggestions = new Suggestions(cursor, ExpectedType.after(cursor, before));
    if (last != null && last.is(".") && before.size() > 1) {
      suggestions.addMembers(
          cursor.typeEndingWith(before.get(before.size() - 2)), typed.in(analysis.text()));
    } else {
      suggestions.addNames(cursor.language().slotAfter(before));
    }
    return new Completion(typed, suggestions.ranked());
  }
}
