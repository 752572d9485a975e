package dev.shaderlens.sksl.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.lower.Expressions;
import dev.shaderlens.lower.Items;
import dev.shaderlens.lower.LanguageLowering;
import dev.shaderlens.lower.Lowering;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.BuiltinVariables;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.semantic.SkslProgram;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lowers an SkSL program that has no errors. */
public final class SkslLowering implements LanguageLowering {
  private final SkslProgram program;
  private final Globals globals;

  private SkslLowering(SkslProgram program, Items items) {
    this.program = program;
    this.globals = new Globals(items, program.kind().stage());
  }

  public static IrModule lower(Analysis analysis, PipelineOptions options) {
    Items items = new Items(analysis);
    SkslLowering language = new SkslLowering(SkslProgram.of(analysis), items);
    Lowering lowering = new Lowering(items, language, options.watched());
    Stage stage = language.program.kind().stage();
    List<Integer> size = stage == Stage.COMPUTE ? language.program.workgroupSize() : List.of();
    List<IrModule.Entry> entries =
        items.functions().stream()
            .filter(found -> found.item().symbol().stage() != null)
            .map(main ->
                lowering.entryPoint(
                    main, stage, size, null, code -> language.callMain(code, main.item().symbol())))
            .toList();
    return new IrModule(analysis.lines(), entries, Map.of());
  }

  @Override
  public Operand global(Expressions code, Symbol.Variable symbol) {
    return symbol.equals(BuiltinVariables.LAST_FRAG_COLOR)
        ? textures(code).atFragment(globals.image(symbol.name()).texture(), null)
        : globals.address(code, symbol);
  }

  @Override
  public Operand intrinsic(Expressions code, Expr call, Resolved resolved) {
    Overload overload = resolved.overload();
    if (overload.has("derivative") && program.kind().stage() != Stage.FRAGMENT) {
      throw CompileProblem.NOT_IN_TARGET.raise(
          code.span(call), "A " + program.kind() + " program", "`" + overload.name() + "`");
    }
    if (overload.has("texture")) {
      return textures(code).lower(resolved, code.values(call.operands()));
    }
    if (program.kind().isRuntimeEffect()
        && (overload.name().equals("sin") || overload.name().equals("cos"))) {
      RasterSine raster = new RasterSine(code.builder());
      Operand angle = code.value(call.operand(0));
      return overload.name().equals("sin") ? raster.sine(angle) : raster.cosine(angle);
    }
    return overload.has("method")
        ? evaluateChild(code, call)
        : new Functions(code).lower(call, overload);
  }

  private TextureCalls textures(Expressions code) {
    return new TextureCalls(code, globals, program.kind().stage());
  }

  /** A child shader is an image. The other children do what Skia does when they are left unset. */
  private Operand evaluateChild(Expressions code, Expr call) {
    List<Operand> arguments = code.values(call.operands());
    return switch ((Type.ChildEffect) call.operand(0).type()) {
      case SHADER ->
          textures(code).inTexels(globals.pairOf(arguments.getFirst()), arguments.get(1));
      case COLOR_FILTER -> arguments.get(1);
      case BLENDER ->
          new BlendModes(code.builder()).call("blend_src_over", arguments.subList(1, 3));
    };
  }

  private void callMain(Expressions code, Symbol.Function main) {
    IrBuilder builder = code.builder();
    List<Operand> arguments = new ArrayList<>();
    for (Symbol.Variable parameter : main.parameters()) {
      // A colour comes from an image of the parameter's name, stretched over the surface.
      arguments.add(
          parameter.type().loaded().partCount() == 2
              ? builder.leading(builder.load(global(code, BuiltinVariables.FRAG_COORD)), 2)
              : textures(code).stretched(globals.image(parameter.name())));
    }
    Operand result = code.call(main, arguments);
    if (result.type().equals(new Type.Vector(Scalar.F32, 4))) {
      builder.store((Address) global(code, BuiltinVariables.FRAG_COLOR), result);
    }
    if (program.kind() == ProgramKind.VERTEX) {
      globals
          .find(code, "sk_RTAdjust")
          .ifPresent(adjustment -> adjustPosition(code, builder.load(adjustment)));
    }
  }

  /**
   * {@code sk_RTAdjust} holds the scale and offset in x, then in y, from device space to clip
   * space.
   */
  private void adjustPosition(Expressions code, Operand adjustment) {
    IrBuilder builder = code.builder();
    Address output = (Address) global(code, BuiltinVariables.POSITION);
    Operand position = builder.load(output);
    Operand w = builder.part(position, 3);
    Operand scaled =
        builder.binary(
            Operator.MULTIPLY,
            builder.leading(position, 2),
            builder.swizzle(adjustment, List.of(0, 2)));
    Operand offset =
        builder.binary(Operator.MULTIPLY, w, builder.swizzle(adjustment, List.of(1, 3)));
    builder.store(
        output,
        builder.construct(
            output.type(),
            List.of(builder.binary(Operator.ADD, scaled, offset), Constant.zero(Scalar.F32), w)));
  }
}
