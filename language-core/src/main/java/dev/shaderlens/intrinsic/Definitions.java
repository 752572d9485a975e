package dev.shaderlens.intrinsic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A table in the definition language, which docs/intrinsics.md describes. Loading only sorts the
 * lines by name; the overloads of a name are read when they are first needed.
 */
final class Definitions {
  /** A heading, and the overload lines that it shares with the headings next to it. */
  private record Entry(String sectionTags, String heading, List<String> overloads) {}

  private final Dialect dialect;
  private final Map<String, Pattern> aliases = new HashMap<>();
  private final Constraints constraints;
  private final Map<String, List<Entry>> entries = new LinkedHashMap<>();
  private final Map<String, List<Signature>> signatures = new ConcurrentHashMap<>();

  Definitions(String table, Dialect dialect) {
    this.dialect = dialect;
    this.constraints = new Constraints(dialect);
    String sectionTags = "";
    List<String> overloads = new ArrayList<>();
    for (String line : table.lines().toList()) {
      Cursor cursor = new Cursor(line, aliases);
      if (line.isBlank() || cursor.accept("//")) {
        continue;
      }
      if (line.startsWith(" ")) {
        overloads.add(line);
        continue;
      }
      String keyword = cursor.word();
      switch (keyword) {
        case "set" -> constraints.readSet(cursor);
        case "type" -> readAlias(cursor);
        case "var" -> constraints.readUsualConstraint(cursor);
        case "section" -> sectionTags = cursor.until('\n');
        default -> {
          overloads = overloads.isEmpty() ? overloads : new ArrayList<>();
          entries
              .computeIfAbsent(key(keyword, cursor.until(' ')), _ -> new ArrayList<>())
              .add(new Entry(sectionTags, cursor.until('\n'), overloads));
        }
      }
    }
  }

  static String key(String keyword, String name) {
    return keyword.concat(" ").concat(name);
  }

  boolean has(String key) {
    return entries.containsKey(key);
  }

  List<String> names(String keyword) {
    String prefix = key(keyword, "");
    return entries.keySet().stream()
        .filter(key -> key.startsWith(prefix))
        .map(key -> key.substring(prefix.length()))
        .toList();
  }

  /** The names whose first heading is in a section with a tag. It reads no signature. */
  List<String> namesInSections(String keyword, String tag) {
    List<String> names = new ArrayList<>();
    for (String name : names(keyword)) {
      Map<String, String> tags = new HashMap<>();
      Entry first = Objects.requireNonNull(entries.get(key(keyword, name))).getFirst();
      new Cursor(first.sectionTags, aliases).tags(tags);
      if (tags.containsKey(tag)) {
        names.add(name);
      }
    }
    return names;
  }

  List<Signature> signatures(String key) {
    return has(key) ? signatures.computeIfAbsent(key, this::readEntries) : List.of();
  }

  private void readAlias(Cursor cursor) {
    String name = cursor.word();
    cursor.expect("=");
    aliases.put(name, cursor.pattern());
  }

  private List<Signature> readEntries(String key) {
    String name = key.substring(key.indexOf(' ') + 1);
    List<Signature> all = new ArrayList<>();
    String description = "";
    for (Entry entry : entries.getOrDefault(key, List.of())) {
      Map<String, String> tags = new HashMap<>();
      new Cursor(entry.sectionTags, aliases).tags(tags);
      Cursor heading = new Cursor(entry.heading, aliases);
      heading.tags(tags);
      description = heading.accept("|") ? heading.until('\n') : description;
      heading.expectEnd();
      for (String line : entry.overloads) {
        // A last parameter in brackets is optional.
        int open = line.indexOf('[');
        int close = line.indexOf(']');
        if (open >= 0) {
          String without = line.substring(0, open) + line.substring(close + 1);
          all.add(readOverload(name, description, tags, without));
        }
        all.add(readOverload(name, description, tags, line.replace("[", "").replace("]", "")));
      }
    }
    return List.copyOf(all);
  }

  private Signature readOverload(
      String name, String description, Map<String, String> headingTags, String line) {
    Cursor cursor = new Cursor(line, aliases);
    int start = cursor.mark();
    List<Pattern> templates = cursor.templates();
    String head = name.concat(cursor.since(start));
    List<Overload.Parameter> parameters = new ArrayList<>();
    List<Pattern> patterns = new ArrayList<>();
    cursor.expect("(");
    while (!cursor.accept(")")) {
      String mode = cursor.accept("out ") ? "out" : cursor.accept("inout ") ? "inout" : "";
      String parameter = cursor.word();
      cursor.expect(":");
      start = cursor.mark();
      patterns.add(cursor.pattern());
      parameters.add(new Overload.Parameter(parameter, cursor.since(start), mode));
      cursor.accept(",");
    }
    boolean returns = cursor.accept("->");
    start = cursor.mark();
    Pattern result = returns ? cursor.pattern() : null;
    String resultText = cursor.since(start);
    Map<String, Constraint> variables = constraints.readVariables(cursor, templates, patterns);
    Map<String, String> tags = new HashMap<>(headingTags);
    cursor.tags(tags);
    cursor.expectEnd();
    return new Signature(
        dialect,
        name,
        head,
        description,
        tags,
        templates,
        List.copyOf(parameters),
        patterns,
        resultText,
        result,
        variables);
  }
}
