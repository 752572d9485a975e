package dev.shaderlens.intrinsic;

import dev.shaderlens.type.Stage;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An overload with the patterns that the resolver matches.
 *
 * @param head the name with its template list, as written
 * @param variables the constraint of each variable that has one
 */
record Signature(
    Dialect dialect,
    String name,
    String head,
    String description,
    Map<String, String> tags,
    List<Pattern> templates,
    List<Parameter> parameters,
    List<Pattern> patterns,
    String resultText,
    @Nullable Pattern result,
    Map<String, Constraint> variables)
    implements Overload {

  @Override
  public Set<Stage> stages() {
    String stages = tags.get("stage");
    Set<Stage> allowed = EnumSet.allOf(Stage.class);
    allowed.removeIf(stage -> stages != null && !stages.contains(stage.toString()));
    return allowed;
  }

  @Override
  public boolean has(String tag) {
    return tags.containsKey(tag);
  }

  @Override
  public @Nullable String argument(String tag) {
    return tags.get(tag);
  }

  @Override
  public String signature() {
    return dialect.declare(head, parameterLabels(), resultText);
  }

  @Override
  public List<String> parameterLabels() {
    return parameters.stream().map(dialect::declare).toList();
  }

  @Override
  public List<String> constraints() {
    return variables.entrySet().stream()
        .map(variable -> "`" + variable.getKey() + "` is " + variable.getValue().words())
        .toList();
  }

  @Override
  public String link() {
    return dialect.link(this);
  }

  // Each overload is read once, so identity tells them apart, and costs less than their contents.
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }

  @Override
  public String toString() {
    return signature();
  }
}
