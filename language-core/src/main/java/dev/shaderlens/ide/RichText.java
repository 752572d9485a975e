package dev.shaderlens.ide;

import dev.shaderlens.model.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Text for a tooltip, in Markdown and in plain form. What authors wrote stays text in both. */
public final class RichText {
  private static final Pattern MARKUP = Pattern.compile("[\\\\`*_{}\\[\\]<>()#+!|~&$:=.@-]");
  private static final Pattern BACKQUOTES = Pattern.compile("`+");

  private final List<String> markdown = new ArrayList<>();
  private final List<String> plain = new ArrayList<>();

  public String markdown() {
    return String.join("\n\n", markdown);
  }

  public String plain() {
    return String.join("\n\n", plain);
  }

  public boolean isEmpty() {
    return plain.isEmpty();
  }

  RichText code(Language language, String code) {
    int longest =
        BACKQUOTES.matcher(code).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(Math.max(3, longest + 1));
    return add(fence + language.id() + "\n" + code + "\n" + fence, code);
  }

  /** A sentence of our own, whose backquotes mark code. */
  RichText prose(String sentence) {
    return add(sentence, sentence);
  }

  /** What an author wrote. Only its code in backquotes is formatted. */
  RichText quoted(String text) {
    return add(
        text.lines().map(RichText::escapeAroundCode).collect(Collectors.joining("\n")), text);
  }

  RichText link(String label, String address) {
    return address.isEmpty() ? this : add("[" + label + "](" + address + ")", address);
  }

  /** A table whose first row is its heading. Backquotes in cells mark code. */
  RichText table(List<List<String>> rows) {
    List<String> lines =
        new ArrayList<>(rows.stream().map(row -> "| " + String.join(" | ", row) + " |").toList());
    lines.add(1, "|" + "---|".repeat(rows.getFirst().size()));
    String text =
        rows.stream()
            .map(row -> String.join("\t", row).replace("`", ""))
            .collect(Collectors.joining("\n"));
    return add(String.join("\n", lines), text);
  }

  private RichText add(String asMarkdown, String asPlain) {
    if (!asPlain.isEmpty()) {
      markdown.add(asMarkdown);
      plain.add(asPlain);
    }
    return this;
  }

  private static String escapeAroundCode(String line) {
    String[] parts = line.strip().split("`", -1);
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < parts.length; i++) {
      boolean code = i % 2 == 1 && i + 1 < parts.length && !line.contains("``");
      String quote = i % 2 == 1 ? "`" : "";
      String text = quote + parts[i] + (i + 1 < parts.length ? quote : "");
      escaped.append(code ? text : MARKUP.matcher(text).replaceAll("\\\\$0"));
    }
    return escaped.toString();
  }
}
