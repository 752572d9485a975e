package dev.shaderlens.model;

import dev.shaderlens.text.Resources;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A word that the language defines, other than a built-in function, for hover and completion.
 *
 * @param snippet what completion inserts, in LSP's snippet syntax, if not just the name
 */
public record Word(Category category, String name, String description, @Nullable String snippet) {
  public enum Category {
    KEYWORD,
    TYPE,
    /** Described by the intrinsic table. */
    FUNCTION,
    /** A WGSL attribute, or an SkSL layout qualifier. */
    ATTRIBUTE,
    BUILTIN_VALUE,
    ADDRESS_SPACE,
    ACCESS_MODE,
    TEXEL_FORMAT,
    INTERPOLATION,
    SAMPLING,
    DEPTH_MODE,
    ENABLE_EXTENSION,
    LANGUAGE_EXTENSION,
    SEVERITY,
    DIAGNOSTIC_RULE
  }

  /**
   * Reads a table of words. A line {@code [CATEGORY]} starts a section, and each further line is
   * {@code name | description} or {@code name | description | snippet}, where {@code \n} and {@code
   * \t} are escapes.
   */
  public static List<Word> read(Class<?> owner, String resource) {
    return parse(Resources.text(owner, resource));
  }

  private static List<Word> parse(String table) {
    List<Word> words = new ArrayList<>();
    Category category = Category.KEYWORD;
    for (String line : table.lines().filter(l -> !l.isBlank() && !l.startsWith("//")).toList()) {
      if (line.startsWith("[")) {
        category = Category.valueOf(line.substring(1, line.length() - 1));
      } else {
        String[] cells = line.split(" \\| ", 3);
        String snippet = cells.length == 3 ? cells[2].translateEscapes() : null;
        words.add(new Word(category, cells[0], cells[1], snippet));
      }
    }
    return List.copyOf(words);
  }
}
