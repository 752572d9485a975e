package dev.shaderlens.preview;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.Picture;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Pictures;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.wgsl.Wgsl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCorpusTest {
  private static final Emulator EMULATOR = new Emulator();

  @ParameterizedTest
  @ValueSource(strings = {"blur", "cells", "clouds", "mandelbrot", "plasma", "raymarch"})
  void benchmarksLookAsDawnDrawsThem(String name) throws IOException {
    Path file = Outside.shared("bench/" + name + ".wgsl");
    Picture picture = new Picture(320, 180);
    Inputs inputs =
        Inputs.DEFAULT
            .at(1, 0)
            .withTextures(Map.of("image", Pictures.read(Outside.shared("bench/image.png"))));
    new Scene(Wgsl.LANGUAGE.analyze(Files.readString(file)), Settings.DEFAULT)
        .draw(EMULATOR, inputs, picture, new Control());
    Pictures.assertAlike(Pictures.drawnByDawn(file, picture.width(), picture.height()), picture);
  }

  @Test
  void realFragmentShadersRenderWithDefaultInputs() {
    List<Corpus.Case> cases =
        Corpus.cases("wgsl-real").stream()
            .filter(each -> each.source().contains("@fragment"))
            .toList();
    assertFalse(cases.isEmpty());
    List<String> failures =
        Shaders.failures(
            cases,
            Corpus.Case::id,
            each ->
                new Scene(Wgsl.LANGUAGE.analyze(each.source()), Settings.DEFAULT)
                    .draw(EMULATOR, Inputs.DEFAULT, new Picture(32, 32), new Control()));
    assertEquals("", String.join("\n", failures));
  }
}
