package dev.shaderlens.compiler;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.lower.Items;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Item;
import dev.shaderlens.sksl.lower.SkslLowering;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.lower.WgslLowering;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Picks the lowering for a shader's language. */
public final class ShaderCompiler {
  private ShaderCompiler() {}

  /**
   * Lowers the chosen entry points, of which there must be at least one.
   *
   * @throws CompileException with the shader's first error, if it has any or cannot be compiled
   */
  public static IrModule lower(Analysis analysis, PipelineOptions options) {
    IrModule module = lowerAny(analysis, options);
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

  /** The given constants, and 1 for each override that would otherwise have no value. */
  public static Map<String, Double> withStandIns(Items items, Map<String, Double> given) {
    Map<String, Double> all = new HashMap<>(given);
    for (Item.Global override : items.overrides()) {
      if (override.initializer() == null
          && given.keySet().stream()
              .noneMatch(key -> PipelineOptions.names(key, override.symbol()))) {
        all.put(override.symbol().name(), 1.0);
      }
    }
    return all;
  }

  static IrModule lowerAny(Analysis analysis, PipelineOptions options) {
    for (Diagnostic diagnostic : analysis.diagnostics()) {
      if (diagnostic.isError()) {
        throw new CompileException(diagnostic);
      }
    }
    return switch (analysis.language().id()) {
      case "wgsl" -> WgslLowering.lower(analysis, options);
      case "sksl" -> SkslLowering.lower(analysis, options);
      default ->
          throw CompileProblem.NOT_IN_TARGET.raise(
              Span.at(0), "Shaderlens", analysis.language().id());
    };
  }

  /** Those of some constants that name an override of the shader. */
  public static Map<String, Double> declaredIn(Analysis analysis, Map<String, Double> constants) {
    List<Item.Global> overrides = new Items(analysis).overrides();
    Map<String, Double> declared = new HashMap<>(constants);
    declared
        .keySet()
        .removeIf(key ->
            overrides.stream()
                .noneMatch(override -> PipelineOptions.names(key, override.symbol())));
    return declared;
  }
}
