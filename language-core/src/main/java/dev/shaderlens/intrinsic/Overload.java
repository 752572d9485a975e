package dev.shaderlens.intrinsic;

import dev.shaderlens.type.Stage;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One signature of a built-in, as its table declares it. */
public interface Overload {
  String name();

  List<String> parameterNames();

  /** The stages that may reach a call. */
  Set<Stage> stages();

  /** Whether the overload has a tag, such as {@code const} or {@code must_use}. */
  boolean has(String tag);

  /** The argument of a tag, such as the {@code subgroups} of {@code @enable(subgroups)}. */
  @Nullable String argument(String tag);
}
