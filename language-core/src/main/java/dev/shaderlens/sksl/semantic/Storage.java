package dev.shaderlens.sksl.semantic;

import dev.shaderlens.constant.Value;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.syntax.Modifiers;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Type;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a variable's qualifiers into its symbol: where it lives, and how the pipeline reaches it.
 */
record Storage(Context context, Modifiers modifiers, boolean isGlobal, boolean isBlock) {
  Symbol.Variable symbol(String name, Type type, @Nullable Expr initializer) {
    int local = isGlobal ? Symbol.Variable.GLOBAL : context.recorder.nextLocal();
    if (modifiers.has("const")) {
      boolean broken =
          initializer == null
              || initializer.type().isError()
              || initializer.phase() != Expr.Phase.CONSTANT;
      Value value = initializer == null ? null : initializer.value();
      return new Symbol.Variable(
          name,
          Symbol.Variable.Kind.CONST,
          broken ? Special.ERROR : type,
          value,
          local,
          decorations());
    }
    AddressSpace space = space(type);
    Access access =
        space != AddressSpace.STORAGE
            ? space.defaultAccess()
            : modifiers.has("readonly") ? Access.READ : Access.READ_WRITE;
    Type reference = type.isError() ? type : new Type.Reference(space, type, access);
    return new Symbol.Variable(
        name, Symbol.Variable.Kind.VAR, reference, null, local, decorations());
  }

  private AddressSpace space(Type type) {
    if (!isGlobal) {
      return AddressSpace.FUNCTION;
    }
    if (Types.isHandle(type)) {
      return AddressSpace.HANDLE;
    }
    if (modifiers.has("uniform")) {
      return isBlock && modifiers.hasLayout("push_constant")
          ? AddressSpace.IMMEDIATE
          : AddressSpace.UNIFORM;
    }
    if (context.settings.isEffect()) {
      return AddressSpace.PRIVATE;
    }
    if (modifiers.has("in") || modifiers.has("out")) {
      return modifiers.has("in") ? AddressSpace.INPUT : AddressSpace.OUTPUT;
    }
    return modifiers.has("buffer")
        ? AddressSpace.STORAGE
        : modifiers.has("workgroup") ? AddressSpace.WORKGROUP : AddressSpace.PRIVATE;
  }

  private Decorations decorations() {
    if (modifiers.equals(Modifiers.NONE)) {
      return Decorations.NONE;
    }
    Decorations.Binding binding =
        Stream.of("binding", "texture", "sampler")
            .map(modifiers::layoutValue)
            .filter(Objects::nonNull)
            .findFirst()
            .map(number ->
                new Decorations.Binding(
                    Objects.requireNonNullElse(modifiers.layoutValue("set"), 0), number))
            .orElse(null);
    String interpolation =
        modifiers.has("flat") ? "flat" : modifiers.has("noperspective") ? "linear" : null;
    Io io =
        new Io(
            modifiers.layoutValue("location"),
            modifiers.layoutValue("index"),
            null,
            interpolation,
            null,
            null,
            false);
    return new Decorations(binding, null, io, Qualifiers.normalized(modifiers, false));
  }
}
