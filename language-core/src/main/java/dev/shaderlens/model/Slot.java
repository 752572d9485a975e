package dev.shaderlens.model;

import java.util.Set;

/**
 * What may be written at a place, for completion.
 *
 * @param categories the language's own words that fit; {@code TYPE} admits the program's types too
 * @param keywords the keywords that fit
 * @param values whether variables and functions fit
 */
public record Slot(Set<Word.Category> categories, Set<String> keywords, boolean values) {
  /** A new name, which nothing can suggest. */
  public static final Slot NOTHING = of();

  public static final Slot TYPE = of(Word.Category.TYPE);

  public static Slot of(Word.Category... categories) {
    return new Slot(Set.of(categories), Set.of(), false);
  }

  public static Slot keywords(String... keywords) {
    return new Slot(Set.of(), Set.of(keywords), false);
  }

  /** An expression, or a statement if it can also start with one of these keywords. */
  public static Slot code(String... keywords) {
    return new Slot(Set.of(Word.Category.TYPE, Word.Category.FUNCTION), Set.of(keywords), true);
  }
}
