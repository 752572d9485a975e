package dev.shaderlens.intrinsic;

import dev.shaderlens.type.Stage;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One signature of a built-in, as its table declares it. */
public interface Overload {
  /** A parameter as written. {@code mode} is SkSL's {@code out} or {@code inout}, or empty. */
  record Parameter(String name, String type, String mode) {}

  String name();

  List<Parameter> parameters();

  default List<String> parameterNames() {
    return parameters().stream().map(Parameter::name).toList();
  }

  /** The stages that may reach a call. */
  Set<Stage> stages();

  /** Whether the overload has a tag, such as {@code const} or {@code must_use}. */
  boolean has(String tag);

  /** The argument of a tag, such as the {@code subgroups} of {@code @enable(subgroups)}. */
  @Nullable String argument(String tag);

  /** The signature with its open types, such as {@code fn abs(e: T) -> T}. */
  String signature();

  /** The text of each parameter within {@link #signature}. */
  List<String> parameterLabels();

  /** What the open types may be, a phrase each, with code in backquotes. */
  List<String> constraints();

  /** What the built-in does, with code in backquotes. Empty for operators. */
  String description();

  /** The address of its official documentation. */
  String link();
}
