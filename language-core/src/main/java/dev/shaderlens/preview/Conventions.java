package dev.shaderlens.preview;

import dev.shaderlens.host.Picture;
import dev.shaderlens.lower.Items;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.type.TextureType;
import org.jspecify.annotations.Nullable;

/**
 * How a language's pictures differ from plain ones.
 *
 * @param premultiplied whether the shader reads and writes colours multiplied by their alpha
 * @param overlay the texture that is blended onto another, and so starts as a picture of its own
 */
record Conventions(boolean premultiplied, @Nullable String overlay) {
  static Conventions of(Analysis analysis) {
    String source =
        new Items(analysis)
            .functions().stream()
                .map(found -> found.item().symbol())
                .filter(function -> function.stage() != null && analysis.kind().equals("blender"))
                .map(main -> main.parameters().getFirst().name())
                .findFirst()
                .orElse(null);
    return new Conventions(analysis.language().premultipliesAlpha(), source);
  }

  /** A picture as the shader reads it from a texture. */
  Picture seenThrough(TextureType texture, Picture picture) {
    return premultiplied
            && texture.kind() != TextureType.Kind.STORAGE
            && texture.sampled().isFloat()
        ? picture.premultiplied()
        : picture;
  }
}
