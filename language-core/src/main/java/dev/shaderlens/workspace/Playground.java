package dev.shaderlens.workspace;

import java.util.function.Predicate;

/** What the setting {@code playground} can name. */
public enum Playground {
  COMPUTE_TOYS("compute.toys"),
  SHADERTOY("shadertoy"),
  SKIA("shaders.skia.org"),
  WGSL_PLAY("wgsl-play"),
  NONE("none");

  private final String spelling;

  Playground(String spelling) {
    this.spelling = spelling;
  }

  /** Whether a draft is for this playground. Its text is asked only if the settings do not say. */
  public boolean isHomeOf(Draft draft, Predicate<Draft> looksSo) {
    Playground named = draft.settings.playground();
    return named == null ? looksSo.test(draft) : named == this;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
