package dev.shaderlens.lower;

import dev.shaderlens.constant.Value;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Procedure;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.Type;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lowers one program. Only what its entry points reach is lowered, when they first need it. */
public final class Lowering {
  private final Items items;
  private final LanguageLowering language;
  private final @Nullable Expr watched;
  private final ConcreteTypes types;
  private final Calls calls = new Calls(this);
  private final Map<Symbol.Variable, Variable> variables = new HashMap<>();
  private final IdentityHashMap<Value, Variable> tables = new IdentityHashMap<>();

  public Lowering(Items items, LanguageLowering language, @Nullable Expr watched) {
    this.watched = watched;
    this.items = items;
    this.language = language;
    this.types = new ConcreteTypes(language);
  }

  @SuppressWarnings("ReferenceEquality") // Equal expressions can stand in different declarations.
  boolean watches(Expr expression) {
    return expression == watched;
  }

  /** The IR's type for a type of the source; for a pointer or reference, that of its memory. */
  public Type type(Type source) {
    return types.of(source);
  }

  /**
   * Makes an entry point, which first gives private and workgroup memory their initial values.
   *
   * @param workgroupSize three numbers in a compute stage, and otherwise none
   * @param body reads the stage's inputs, calls the author's function and writes the outputs
   */
  public IrModule.Entry entryPoint(
      Items.Found<Item.Function> main,
      Stage stage,
      List<Integer> workgroupSize,
      @Nullable Integer subgroupSize,
      Consumer<Expressions> body) {
    String name = main.item().symbol().name();
    IrBuilder builder = new IrBuilder();
    builder.add(new Statement.Source(main.name()));
    List<Statement> work =
        builder.block(() -> {
          initializePrivateMemory(builder);
          body.accept(new Expressions(this, builder, main.home()));
        });
    WorkgroupZeroing.write(
        builder, new Procedure(name, List.of(), Special.VOID, work).globals(), workgroupSize);
    work.forEach(builder::add);
    return new IrModule.Entry(
        name, stage, workgroupSize, subgroupSize, builder.finish(name, List.of(), Special.VOID));
  }

  /** What a top-level name usually stands for: a variable of its own, or a constant's value. */
  public Operand global(Expressions code, Symbol.Variable symbol) {
    Items.Found<Item.Global> found = items.global(symbol).orElse(null);
    Expr initializer = found == null ? null : found.item().initializer();
    if (symbol.kind() == Symbol.Variable.Kind.CONST && found != null && initializer != null) {
      return new Expressions(this, code.builder(), found.home()).value(initializer);
    }
    Variable variable = variables.get(symbol);
    if (variable == null) {
      Type type = type(symbol.type());

      Value value =
          found == null || initializer == null ? null : language.known(initializer, found.home());
      variable = Variable.declared(symbol, type, value == null ? null : new Constant(type, value));
      variables.put(symbol, variable);
    }
    return variable.address();
  }

  /** Stores the initial values that have to be computed. */
  private void initializePrivateMemory(IrBuilder builder) {
    for (Items.Found<Item.Global> found : items.globals()) {
      Symbol.Variable symbol = found.item().symbol();
      Expr initializer = found.item().initializer();
      if (symbol.kind() == Symbol.Variable.Kind.VAR
          && initializer != null
          && initializer.value() == null
          && initializer.phase() != Expr.Phase.OVERRIDE) {
        Expressions code = new Expressions(this, builder, found.home());
        code.at(initializer.span());
        builder.store((Address) language.global(code, symbol), code.value(initializer));
      }
    }
  }

  /** Memory that holds a constant, so that it can be indexed. */
  Address table(String name, Constant constant) {
    Type.Reference reference =
        new Type.Reference(AddressSpace.PRIVATE, constant.type(), Access.READ);
    return tables
        .computeIfAbsent(
            constant.value(), _ -> new Variable(name, reference, Decorations.NONE, constant))
        .address();
  }

  Items items() {
    return items;
  }

  LanguageLowering language() {
    return language;
  }

  Calls calls() {
    return calls;
  }
}
