package dev.shaderlens.wgsl.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.ir.CompileProblem;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Offsets;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.lower.Expressions;
import dev.shaderlens.lower.Intrinsics;
import dev.shaderlens.lower.Items;
import dev.shaderlens.lower.LanguageLowering;
import dev.shaderlens.lower.Lowering;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Reference;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.semantic.Wgpu;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Lowers a WGSL program that has no errors. */
public final class WgslLowering implements LanguageLowering {
  private final Overrides overrides;

  private WgslLowering(Overrides overrides) {
    this.overrides = overrides;
  }

  /** Throws a {@link CompileException} for the errors that WGSL leaves to pipeline creation. */
  public static IrModule lower(Analysis analysis, PipelineOptions options) {
    if (analysis.kind().equals(Wgpu.NAME)) {
      analysis.declarations().forEach(WgslLowering::refuseExtensions);
    }
    Items items = new Items(analysis);
    Overrides overrides = new Overrides(analysis, items, options.constants());
    Lowering lowering = new Lowering(items, new WgslLowering(overrides), options.watched());
    List<IrModule.Entry> entries = new ArrayList<>();
    for (Items.Found<Item.Function> found : items.functions()) {
      Symbol.Function function = found.item().symbol();
      Stage stage = function.stage();
      if (stage != null && options.includes(function.name())) {
        List<Integer> size = stage == Stage.COMPUTE ? overrides.workgroupSize(found) : List.of();
        entries.add(
            lowering.entryPoint(
                found,
                stage,
                size,
                overrides.subgroupSize(found),
                code -> new StageInterface(code, size).call(function)));
      }
    }
    return new IrModule(analysis.lines(), entries, overrides.used());
  }

  /** The types that only wgpu has are checked, but the back end does not know them. */
  private static void refuseExtensions(Placed placed) {
    BiConsumer<Type, Span> refuse =
        (type, span) -> {
          Type held = type instanceof Type.View view ? view.store() : type;
          if (Traits.of(held).has(Traits.Holds.WGPU)) {
            throw notInTarget(placed.absolute(span), held);
          }
        };
    placed
        .declaration()
        .forEachExpression(expression -> refuse.accept(expression.type(), expression.span()));
    for (Definition definition : placed.declaration().definitions()) {
      if (definition.symbol() instanceof Symbol.Variable variable && variable.isLocal()) {
        refuse.accept(variable.type(), definition.name());
      }
    }
    for (Reference reference : placed.declaration().references()) {
      if (reference.symbol() instanceof Symbol.Predeclared word
          && Wgpu.isOnlyChecked(word.name())) {
        throw notInTarget(placed.absolute(reference.span()), word.name());
      }
    }
  }

  private static CompileException notInTarget(Span span, Object extension) {
    return CompileProblem.NOT_IN_TARGET.raise(span, "The compiler", "wgpu's `" + extension + "`");
  }

  @Override
  public @Nullable Value known(Expr expression, Placed home) {
    return overrides.known(expression, home);
  }

  @Override
  public int count(Count.Overridable count) {
    return overrides.count(count);
  }

  @Override
  public Operand intrinsic(Expressions code, Expr call, Resolved resolved) {
    IrBuilder builder = code.builder();
    String name = resolved.overload().name();
    List<Operand> arguments = code.values(call.operands());
    Type result = code.type(call);
    if (name.startsWith("texture") && !arguments.isEmpty()) {
      return new TextureCalls(builder, resolved.overload().parameterNames(), arguments)
          .lower(name, result);
    }
    return switch (name) {
      case "bufferView", "bufferArrayView" -> ViewCalls.view(builder, result, arguments);
      case "bufferLength" -> Offsets.size(builder, (Address) arguments.getFirst());
      case "atomicCompareExchangeWeak" -> {
        Operand old = builder.apply(Opcode.ATOMIC_COMPARE_EXCHANGE, result.part(0), arguments);
        yield builder.construct(
            result, List.of(old, builder.binary(Operator.EQUAL, old, arguments.get(1))));
      }
      case "workgroupUniformLoad" -> {
        builder.apply(Opcode.WORKGROUP_BARRIER, Special.VOID);
        Operand value = builder.load(arguments.getFirst());
        builder.apply(Opcode.WORKGROUP_BARRIER, Special.VOID);
        yield value;
      }
      default -> new Intrinsics(builder).call(name, result, arguments);
    };
  }
}
