package dev.shaderlens;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.compiler.ShaderCompiler;
import dev.shaderlens.compiler.Target;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.wgsl.Wgsl;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** The example of docs/library.md, which must quote it exactly. */
class LibraryExampleTest {
  @Test
  void checksAndCompiles() throws IOException {
    String source = "@fragment fn main() -> @location(0) vec4f { return vec4f(1); }";
    // Example
    Analysis analysis = Wgsl.LANGUAGE.analyze(source);
    for (Diagnostic diagnostic : analysis.diagnostics()) {
      int line = analysis.lines().line(diagnostic.span().start()) + 1;
      System.out.println(line + ": " + diagnostic.message());
    }
    IrModule module = ShaderCompiler.lower(analysis, PipelineOptions.DEFAULT);
    byte[] spirv = Target.SPIRV.write(module, "example.wgsl", /* debug= */ false);
    // Example
    assertEquals(0x07230203, ByteBuffer.wrap(spirv).order(ByteOrder.LITTLE_ENDIAN).getInt());

    String own =
        Files.readString(
            Outside.ROOT.resolve(
                "language-core/src/test/java/dev/shaderlens/LibraryExampleTest.java"));
    String example = own.split("    // Example\\R", -1)[1].stripTrailing().stripIndent();
    assertTrue(Files.readString(Outside.ROOT.resolve("docs/library.md")).contains(example));
  }
}
