package dev.shaderlens.preview.live;

import dev.shaderlens.host.Picture;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the user has set. It is kept by name, so that it survives edits. */
public final class Choices {
  public @Nullable String entry;
  public @Nullable String mesh;
  public List<Double> mouse = List.of();
  public boolean findsNonFinite;

  /** The numbers of uniforms and overrides. */
  public final Map<String, List<Double>> values = new LinkedHashMap<>();

  public final Map<String, Picture> textures = new HashMap<>();
}
