package dev.shaderlens.wgsl.intrinsic;

import dev.shaderlens.type.Access;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.TextureType.Dimension;
import dev.shaderlens.type.TextureType.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** WGSL's texture types ("Texture and Sampler Types"). */
public final class TextureTypes {
  /** One example of each, by its name without template arguments. */
  public static final Map<String, TextureType> EXAMPLES = examples();

  private TextureTypes() {}

  private static Map<String, TextureType> examples() {
    List<TextureType> all = new ArrayList<>();
    for (Kind kind : List.of(Kind.SAMPLED, Kind.DEPTH)) {
      all.add(new TextureType(kind, Dimension.D2, false, true, Scalar.F32, null, Access.READ));
      for (Dimension dimension : List.of(Dimension.D2, Dimension.CUBE)) {
        all.add(new TextureType(kind, dimension, false, false, Scalar.F32, null, Access.READ));
        all.add(new TextureType(kind, dimension, true, false, Scalar.F32, null, Access.READ));
      }
    }
    all.add(TextureType.sampled(Dimension.D1, false, Scalar.F32));
    all.add(TextureType.sampled(Dimension.D3, false, Scalar.F32));
    all.add(
        new TextureType(Kind.EXTERNAL, Dimension.D2, false, false, Scalar.F32, null, Access.READ));
    for (Dimension dimension :
        List.of(Dimension.D1, Dimension.D2, Dimension.D3, Dimension.BUFFER)) {
      all.add(TextureType.storage(dimension, false, TexelFormat.RGBA8UNORM, Access.READ));
    }
    all.add(TextureType.storage(Dimension.D2, true, TexelFormat.RGBA8UNORM, Access.READ));
    Map<String, TextureType> byName = new LinkedHashMap<>();
    for (TextureType texture : all) {
      byName.put(texture.baseName(), texture);
    }
    return Collections.unmodifiableMap(byName);
  }
}
