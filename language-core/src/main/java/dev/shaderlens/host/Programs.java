package dev.shaderlens.host;

import dev.shaderlens.emulator.resource.EmulatorException;
import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.spirv.SpirvWriter;
import dev.shaderlens.text.Span;

/** Hands a module to the emulator, and turns its failures into diagnostics. */
public final class Programs {
  private Programs() {}

  /** The SPIR-V that is run: what {@code compile} writes, with debug information. */
  public static int[] spirv(IrModule module) {
    return SpirvWriter.writeWithDebugInformation(module, "");
  }

  /** Runs some work on the emulator. A failure becomes a {@link CompileException} on its line. */
  public static void run(IrModule module, Runnable work) {
    try {
      work.run();
    } catch (EmulatorException e) {
      Span line = module.lines().span(Math.clamp(e.line() - 1L, 0, module.lines().count() - 1));
      String text = line.in(module.lines().text());
      Span place =
          e.line() == 0
              ? Span.at(0)
              : new Span(line.end() - text.stripLeading().length(), line.end());
      throw CompileProblem.CANNOT_RUN.raise(
          place, String.valueOf(e.getMessage()).replaceFirst("\\.$", ""));
    }
  }
}
