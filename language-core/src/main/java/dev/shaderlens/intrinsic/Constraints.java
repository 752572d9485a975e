package dev.shaderlens.intrinsic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a table's sets, and says what the variables of its overloads may be. */
final class Constraints {
  private final Dialect dialect;
  private final Map<String, Constraint> sets = new HashMap<>();

  /** For the variables that an overload does not constrain itself. */
  private final Map<String, Constraint> usualConstraints = new HashMap<>();

  Constraints(Dialect dialect) {
    this.dialect = dialect;
  }

  void readSet(Cursor cursor) {
    String name = cursor.word();
    cursor.expect("\"");
    String words = cursor.until('"');
    List<Object> members = cursor.accept("=") ? members(cursor.patterns("|")) : List.of();
    sets.put(name, new Constraint(name, words, members));
  }

  void readUsualConstraint(Cursor cursor) {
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

  Map<String, Constraint> readVariables(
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
}
