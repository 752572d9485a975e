package dev.shaderlens.intrinsic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  private final Map<String, Constraint> sets = new HashMap<>();
  private final Map<String, Constraint> usualConstraints = new HashMap<>();
  private final Map<String, List<Entry>> entries = new LinkedHashMap<>();
  private final Map<String, List<Signature>> signatures = new ConcurrentHashMap<>();

  Definitions(String table, Dialect dialect) {
    this.dialect = dialect;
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
        case "set" -> readSet(cursor);
        case "type" -> readAlias(cursor);
        case "var" -> readUsualConstraint(cursor);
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

  List<Signature> signatures(String key) {
    return has(key) ? signatures.computeIfAbsent(key, this::readEntries) : List.of();
  }

  private void readSet(Cursor cursor) {
    String name = cursor.word();
    cursor.expect("\"");
    String words = cursor.until('"');
    List<Object> members = cursor.accept("=") ? members(cursor.patterns("|")) : List.of();
    sets.put(name, new Constraint(name, words, members));
  }

  private void readAlias(Cursor cursor) {
    String name = cursor.word();
    cursor.expect("=");
    aliases.put(name, cursor.pattern());
  }

  private void readUsualConstraint(Cursor cursor) {
    List<Pattern> variables = cursor.patterns(",");
    cursor.expect(":");
    Constraint constraint = readConstraint(cursor);
    variables.forEach(variable -> usualConstraints.put(variable.name(), constraint));
  }

  private Constraint readConstraint(Cursor cursor) {
    int start = cursor.mark();
    List<Pattern> alternatives = cursor.patterns("|");
    String text = cursor.since(start);
    Constraint named = sets.get(text);
    return named != null
        ? named
        : new Constraint(text, "`" + text.replace(" | ", "` or `") + "`", members(alternatives));
  }

  private List<Object> members(List<Pattern> alternatives) {
    List<Object> members = new ArrayList<>();
    for (Pattern pattern : alternatives) {
      Constraint set = (pattern.isVariable() ? usualConstraints : sets).get(pattern.name());
      if (set != null) {
        members.addAll(set.members());
      } else {
        expand(pattern, List.of(), members);
      }
    }
    return List.copyOf(members);
  }

  /** Adds the pattern once for each choice from the sets among its arguments. */
  private void expand(Pattern pattern, List<Object> chosen, List<Object> members) {
    if (chosen.size() == pattern.arguments().size()) {
      members.add(pattern.build(chosen, dialect));
      return;
    }
    for (Object choice : members(List.of(pattern.arguments().get(chosen.size())))) {
      List<Object> more = new ArrayList<>(chosen);
      more.add(choice);
      expand(pattern, more, members);
    }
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
    Map<String, Constraint> variables = readVariables(cursor, templates, patterns);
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

  private Map<String, Constraint> readVariables(
      Cursor cursor, List<Pattern> templates, List<Pattern> parameters) {
    Map<String, Constraint> written = new HashMap<>();
    while (cursor.accept(written.isEmpty() ? "where" : ",")) {
      String variable = cursor.word();
      cursor.expect(":");
      written.put(variable, readConstraint(cursor));
    }
    Set<String> names = new LinkedHashSet<>();
    templates.forEach(pattern -> pattern.collectVariables(names));
    parameters.forEach(pattern -> pattern.collectVariables(names));
    Map<String, Constraint> variables = new LinkedHashMap<>();
    for (String name : names) {
      Constraint constraint = written.getOrDefault(name, usualConstraints.get(name));
      if (constraint != null) {
        variables.put(name, constraint);
      }
    }
    return variables;
  }
}
