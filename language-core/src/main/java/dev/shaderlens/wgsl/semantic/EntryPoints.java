package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.syntax.Name;
import dev.shaderlens.wgsl.syntax.TopLevel;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules that depend on an entry point's stage ("Shader Interface"). */
final class EntryPoints {
  private final Context context;
  private final Name name;
  private final Stage stage;
  private final boolean input;
  private final Map<String, Place> slots = new HashMap<>();
  private boolean faulty;

  /** Checks either the inputs or the outputs. */
  private EntryPoints(Context context, Name name, Stage stage, boolean input) {
    this.context = context;
    this.name = name;
    this.stage = stage;
    this.input = input;
  }

  static void check(
      Context context,
      TopLevel.Function syntax,
      Symbol.Function symbol,
      Stage stage,
      Effects effects) {
    EntryPoints inputs = new EntryPoints(context, syntax.name(), stage, true);
    for (int i = 0; i < symbol.parameters().size(); i++) {
      Symbol.Variable parameter = symbol.parameters().get(i);
      inputs.value(
          parameter.name(),
          parameter.type(),
          parameter.decorations().io(),
          syntax.parameters().get(i).span());
    }
    EntryPoints outputs = new EntryPoints(context, syntax.name(), stage, false);
    if (syntax.result() != null) {
      Span span =
          syntax.resultAttributes().isEmpty()
              ? syntax.result().span()
              : syntax.resultAttributes().getFirst().span().to(syntax.result().span());
      outputs.value(symbol.result().toString(), symbol.result(), symbol.resultIo(), span);
    }
    if (stage == Stage.VERTEX
        && !outputs.faulty
        && !outputs.slots.containsKey(slot(Io.ofBuiltin("position")))) {
      context.report(WgslProblem.MISSING_POSITION.at(syntax.name().span()));
    }
    inputs.checkReach(effects);
  }

  /** How an author writes the slot that these attributes claim. */
  static String slot(Io io) {
    return io.builtin() != null
        ? "@builtin(" + io.builtin() + ")"
        : "@location("
            + io.location()
            + ")"
            + (io.blendSource() == null ? "" : " @blend_src(" + io.blendSource() + ")");
  }

  private void value(String label, Type type, Io io, Place place) {
    if (!(type instanceof StructType struct) || !io.equals(Io.NONE)) {
      single(label, type, io, place);
      return;
    }
    for (StructType.Member member : struct.members()) {
      single(
          member.name(),
          member.type(),
          member.io(),
          new Place.Anchor(struct.name(), member.name()));
    }
  }

  private void single(String label, Type type, Io io, Place place) {
    if (type.isError() || io.equals(IoAttributes.FAULTY)) {
      faulty = true;
      return;
    }
    Finding fault = fault(label, type, io, place);
    if (fault != null) {
      context.report(
          place instanceof Span
              ? fault
              : fault.note(name.span(), "`" + name.text() + "` uses this structure."));
      faulty = true;
    }
  }

  private @Nullable Finding fault(String label, Type type, Io io, Place place) {
    String role = input ? "an input" : "an output";
    if (type instanceof StructType && io.equals(Io.NONE)) {
      return WgslProblem.INVALID_IO.at(place, "A structure inside a structure", role, stage);
    }
    if (io.builtin() == null && io.location() == null) {
      return WgslProblem.MISSING_IO.at(place, "`" + label + "`", role);
    }
    if (io.builtin() != null && io.location() != null) {
      return WgslProblem.DUPLICATE_ATTRIBUTE.at(place, "location", "builtin");
    }
    if (io.builtin() != null) {
      BuiltinValue value = BuiltinValue.named(io.builtin());
      if (!(input ? value.inputOf() : value.outputOf()).contains(stage)) {
        return WgslProblem.WRONG_BUILTIN_STAGE.at(place, io.builtin(), role, stage);
      }
    } else if (!IoAttributes.fitsLocation(type)) {
      return WgslProblem.INVALID_IO.at(place, "`" + type + "`", role, stage);
    } else if (stage == Stage.COMPUTE) {
      return WgslProblem.INVALID_IO.at(place, "A `@location`", role, stage);
    } else if (io.blendSource() != null && (input || stage != Stage.FRAGMENT)) {
      return WgslProblem.INVALID_IO.at(place, "A `@blend_src`", role, stage);
    } else if (IoAttributes.isIntegral(type)
        && io.interpolation() == null
        && !context.forWgpu()
        && input == (stage == Stage.FRAGMENT)) {
      return WgslProblem.NEEDS_FLAT.at(place);
    }
    Place first = slots.putIfAbsent(slot(io), place);
    return first == null
        ? null
        : WgslProblem.DUPLICATE_IO
            .at(place, slot(io), input ? "input" : "output", name.text())
            .note(first, "It is first used here.");
  }

  /** What the entry point reaches must suit its stage, and its resources must not clash. */
  private void checkReach(Effects effects) {
    String reached = "The " + stage + " shader `" + name.text() + "` reaches it.";
    for (Effects.Restriction restriction : effects.restrictions()) {
      if (!restriction.stages().contains(stage)) {
        context.report(
            WgslProblem.WRONG_STAGE
                .at(restriction.place(), restriction.what(), stage)
                .note(name.span(), reached));
      }
    }
    Map<Decorations.Binding, Symbol.Variable> bound = new HashMap<>();
    Symbol.Variable immediate = null;
    for (Effects.Use use : effects.globals().values()) {
      Symbol.Variable variable = use.variable();
      Decorations.Binding binding = variable.decorations().binding();
      Symbol.Variable other = binding == null ? null : bound.putIfAbsent(binding, variable);
      if (other != null && binding != null) {
        clash(variable, other, binding, reached);
      } else if (variable.type() instanceof Type.Reference memory
          && memory.space() == AddressSpace.IMMEDIATE) {
        if (immediate != null) {
          context.report(
              WgslProblem.TWO_IMMEDIATES.at(
                  name.span(), name.text(), immediate.name(), variable.name()));
        }
        immediate = variable;
      }
    }
  }

  private void clash(
      Symbol.Variable variable,
      Symbol.Variable other,
      Decorations.Binding binding,
      String reached) {
    Finding finding =
        WgslProblem.BINDING_CLASH
            .at(
                Place.Anchor.nameOf(variable.name()),
                variable.name(),
                other.name(),
                binding.group(),
                binding.binding())
            .note(Place.Anchor.nameOf(other.name()), "`" + other.name() + "` is declared here.")
            .note(name.span(), reached);
    context.late.add(module -> {
      String free = "@binding(" + Bindings.freeBinding(module, binding.group()) + ")";
      return finding.changeTo(new Place.Anchor(variable.name(), "@binding"), free);
    });
  }
}
