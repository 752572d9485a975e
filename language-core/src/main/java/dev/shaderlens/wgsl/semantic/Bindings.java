package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Symbol.Variable.Kind;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.syntax.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of a top-level variable: its {@code @group} and {@code @binding}, or its
 * {@code @id}.
 */
final class Bindings {
  private Bindings() {}

  static Decorations read(Context context, Statement.Variable syntax, Kind kind, Type type) {
    Attributes.Target target =
        switch (kind) {
          case VAR -> Attributes.Target.VARIABLE;
          case OVERRIDE -> Attributes.Target.OVERRIDE;
          default -> Attributes.Target.CONSTANT;
        };
    Attributes.Found found = context.attributes.read(syntax.attributes(), target, syntax.span());
    Long id =
        context.attributes.number(
            found.get("id"),
            n -> n >= 0 && n <= WgslLimits.OVERRIDE_ID,
            "from 0 to " + WgslLimits.OVERRIDE_ID);
    Integer group = context.attributes.index(found.get("group"));
    Integer binding = context.attributes.index(found.get("binding"));
    found
        .byName()
        .forEach((name, attribute) -> context.recorder.mark("@" + name, attribute.span()));
    if (type instanceof Type.Reference reference && !found.faulty()) {
      checkBinding(context, syntax, reference.space(), found, group);
    }
    return new Decorations(
        group == null || binding == null ? null : new Decorations.Binding(group, binding),
        id == null ? null : id.intValue(),
        Io.NONE,
        Set.of());
  }

  private static void checkBinding(
      Context context,
      Statement.Variable syntax,
      AddressSpace space,
      Attributes.Found found,
      @Nullable Integer group) {
    boolean resource =
        space == AddressSpace.UNIFORM
            || space == AddressSpace.STORAGE
            || space == AddressSpace.HANDLE;
    boolean grouped = found.has("group");
    boolean bound = found.has("binding");
    if (!resource && (grouped || bound)) {
      context.report(WgslProblem.BINDING_NOT_ALLOWED.at(syntax.span()));
    } else if (resource && !(grouped && bound)) {
      Finding finding = WgslProblem.NEEDS_BINDING.at(syntax.name().span(), syntax.name().text());
      Span before = Span.at(syntax.keyword().span().start());
      context.late.add(module -> {
        int free = freeBinding(module, group == null ? 0 : group);
        String added = (grouped ? "" : "@group(0) ") + (bound ? "" : "@binding(" + free + ") ");
        return finding.fix("Add `" + added.strip() + "`", before, added);
      });
    }
  }

  /** The lowest binding of a group that no variable has. */
  static int freeBinding(List<Symbol> module, int group) {
    Set<Decorations.Binding> taken = new HashSet<>();
    for (Symbol symbol : module) {
      if (symbol instanceof Symbol.Variable variable && variable.decorations().binding() != null) {
        taken.add(variable.decorations().binding());
      }
    }
    int binding = 0;
    while (taken.contains(new Decorations.Binding(group, binding))) {
      binding++;
    }
    return binding;
  }
}
