package dev.shaderlens.ir;

import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Memory or a bound resource. Each instance is a different variable. */
public final class Variable {
  private final String name;
  private final Type.Reference reference;
  private final Decorations decorations;
  private final @Nullable Constant initializer;

  /**
   * Makes a variable.
   *
   * @param name the author's name, or the empty string
   * @param initializer for private memory, which is zero without one
   */
  public Variable(
      String name,
      Type.Reference reference,
      Decorations decorations,
      @Nullable Constant initializer) {
    this.name = name;
    this.reference = reference;
    this.decorations = decorations;
    this.initializer = initializer;
  }

  public static Variable of(String name, AddressSpace space, Type type, Decorations decorations) {
    return new Variable(
        name, new Type.Reference(space, type, space.defaultAccess()), decorations, null);
  }

  /** A variable that the source declares, with the IR's type for what it holds. */
  public static Variable declared(
      Symbol.Variable symbol, Type type, @Nullable Constant initializer) {
    Type.Reference reference =
        symbol.type() instanceof Type.Reference declared
            ? new Type.Reference(declared.space(), type, declared.access())
            : new Type.Reference(AddressSpace.HANDLE, type, Access.READ);
    return new Variable(symbol.name(), reference, symbol.decorations(), initializer);
  }

  public static Variable local(String name, Type type) {
    return of(name, AddressSpace.FUNCTION, type, Decorations.NONE);
  }

  /** An input or output of a stage. */
  public static Variable ofStage(String name, AddressSpace space, Type type, Io io) {
    return of(name, space, type, new Decorations(null, null, io, Set.of()));
  }

  public static Variable bound(String name, AddressSpace space, Type type, int group, int binding) {
    return of(
        name,
        space,
        type,
        new Decorations(new Decorations.Binding(group, binding), null, Io.NONE, Set.of()));
  }

  /** Another variable in the same place, that holds another type. */
  Variable retyped(Type other) {
    return new Variable(name, new Type.Reference(space(), other, access()), decorations, null);
  }

  public String name() {
    return name;
  }

  public Type type() {
    return reference.store();
  }

  public AddressSpace space() {
    return reference.space();
  }

  public Access access() {
    return reference.access();
  }

  public Decorations.@Nullable Binding binding() {
    return decorations.binding();
  }

  public Io io() {
    return decorations.io();
  }

  public @Nullable Constant initializer() {
    return initializer;
  }

  public Constant initialValue() {
    return initializer == null ? Constant.zero(type()) : initializer;
  }

  public boolean isGlobal() {
    return space() != AddressSpace.FUNCTION;
  }

  /** Whether the host binds something to it. */
  public boolean isResource() {
    return space().isHostShared() || space() == AddressSpace.HANDLE;
  }

  /** Whether, as an input or output of a stage, it passes through the rasterizer. */
  public boolean isVarying(Stage stage) {
    return stage == (space() == AddressSpace.INPUT ? Stage.FRAGMENT : Stage.VERTEX);
  }

  /** Whether a varying has one value for a whole primitive, as integers must. */
  public boolean isFlat() {
    Scalar scalar = type().scalar();
    return "flat".equals(io().interpolation()) || (scalar != null && scalar.isInteger());
  }

  public Address address() {
    return new Address(this, List.of());
  }
}
