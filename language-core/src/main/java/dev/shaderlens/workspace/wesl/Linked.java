package dev.shaderlens.workspace.wesl;

import dev.shaderlens.workspace.MappedText;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The WGSL for one choice of flags.
 *
 * @param names what each linked declaration is called in the text
 * @param authored the author's name for each of those, and for names that were changed to stay
 *     unknown
 * @param offsets where each linked declaration's name is in the text
 * @param constants those of the host that it uses
 */
record Linked(
    MappedText text,
    Selection root,
    Map<Target.Declared, String> names,
    Map<String, String> authored,
    Map<Target.Declared, Integer> offsets,
    Set<String> constants,
    List<Mistake> mistakes) {
  private static final Pattern CHANGED = Pattern.compile("(?U)\\b\\w+__\\d+\\b");

  /** A message or label in the author's names. */
  String authored(String words) {
    return words.contains("__")
        ? CHANGED
            .matcher(words)
            .replaceAll(name -> authored.getOrDefault(name.group(), name.group()))
        : words;
  }
}
