package dev.shaderlens.compiler;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.lower.WgslLowering;

/** Picks the lowering for a shader's language. */
public final class ShaderCompiler {
  private ShaderCompiler() {}

  /**
   * Lowers the chosen entry points.
   *
   * @throws CompileException with the shader's first error, if it has any or cannot be compiled
   */
  public static IrModule lower(Analysis analysis, PipelineOptions options) {
    analysis.diagnostics().stream()
        .filter(Diagnostic::isError)
        .findFirst()
        .ifPresent(
            error -> {
              throw new CompileException(error);
            });
    IrModule module =
        switch (analysis.language().id()) {
          case "wgsl" -> WgslLowering.lower(analysis, options);
          default ->
              throw CompileProblem.NOT_IN_TARGET.raise(
                  Span.at(0), "Shaderlens", analysis.language().id());
        };
    for (String name : options.entries()) {
      if (module.entries().stream().noneMatch(entry -> entry.name().equals(name))) {
        throw CompileProblem.NO_ENTRY_POINT.raise(Span.at(0), "entry point `" + name + "`");
      }
    }
    if (module.entries().isEmpty()) {
      throw CompileProblem.NO_ENTRY_POINT.raise(Span.at(0), "entry point");
    }
    return module;
  }
}
