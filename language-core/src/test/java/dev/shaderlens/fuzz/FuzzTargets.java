package dev.shaderlens.fuzz;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.compiler.Target;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.emulator.run.Tier;
import dev.shaderlens.host.Picture;
import dev.shaderlens.ide.Completion;
import dev.shaderlens.ide.FormatterTest;
import dev.shaderlens.ide.Hover;
import dev.shaderlens.ide.format.Formatter;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.preview.Inputs;
import dev.shaderlens.preview.Scene;
import dev.shaderlens.preview.Settings;
import dev.shaderlens.sksl.Sksl;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.Wgsl;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;

/** What Jazzer calls, through {@code tools/fuzz}. Each must return, whatever the bytes. */
public final class FuzzTargets {
  private static final Emulator EMULATOR = new Emulator(Tier.INTERPRETER);

  private FuzzTargets() {}

  public static void fuzzerTestOneInput(byte[] data) {
    switch (System.getProperty("target")) {
      case "wgsl" -> wgsl(data);
      case "sksl" -> sksl(data);
      case "lowering" -> lowering(data);
      case "emulator" -> emulator(data);
      default -> throw new IllegalArgumentException("No such target");
    }
  }

  static void wgsl(byte[] data) {
    analyze(Wgsl.LANGUAGE, data);
  }

  static void sksl(byte[] data) {
    analyze(Sksl.LANGUAGE, data);
  }

  private static void analyze(Language language, byte[] data) {
    Analysis analysis = language.analyze(new String(data, StandardCharsets.UTF_8));
    assertNoCrash(analysis);
    FormatterTest.assertFormatsSafely(analysis, Formatter.Style.DEFAULT);
    int middle = analysis.text().length() / 2;
    Hover.at(analysis, middle).ifPresent(hover -> assertFalse(hover.text().isEmpty()));
    assertTrue(Completion.at(analysis, middle).span().touches(middle));
    if (!analysis.hasErrors()) {
      compile(analysis);
    }
  }

  static void lowering(byte[] data) {
    compile(Variations.of(data));
  }

  private static void compile(Analysis analysis) {
    refusingClearly(
        analysis,
        () -> {
          IrModule module = Shaders.lower(analysis);
          Arrays.stream(Target.values())
              .forEach(target -> assertNotEquals(0, target.write(module, "fuzz", false).length));
        });
  }

  static void emulator(byte[] data) {
    Analysis analysis = Variations.of(data);
    refusingClearly(
        analysis,
        () ->
            new Scene(analysis, Settings.DEFAULT)
                .draw(
                    EMULATOR,
                    Inputs.DEFAULT,
                    new Picture(8, 4),
                    new Control(Duration.ofMillis(100))));
  }

  static void assertNoCrash(Analysis analysis) {
    Span all = new Span(0, analysis.text().length());
    for (Diagnostic diagnostic : analysis.diagnostics()) {
      assertTrue(
          all.contains(diagnostic.span()) && !diagnostic.code().equals("internal-error"),
          () -> diagnostic + " in\n" + analysis.text());
    }
  }

  private static void refusingClearly(Analysis analysis, Runnable work) {
    try {
      work.run();
    } catch (CompileException refusal) {
      assertFalse(refusal.diagnostic().message().isBlank());
    } catch (RuntimeException | AssertionError crash) {
      throw new AssertionError(crash + " on\n" + analysis.text(), crash);
    }
  }
}
