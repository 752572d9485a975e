package dev.shaderlens.lower;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrBuilder;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.Temporary;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Lowers the expressions of one declaration, from left to right. */
public final class Expressions {
  private final Lowering lowering;
  private final IrBuilder builder;
  private final Placed home;
  private final Locals locals;
  private final Operators operators;

  Expressions(Lowering lowering, IrBuilder builder, Placed home) {
    this.lowering = lowering;
    this.builder = builder;
    this.home = home;
    this.locals = new Locals(builder);
    this.operators = new Operators(builder);
  }

  public Lowering lowering() {
    return lowering;
  }

  public IrBuilder builder() {
    return builder;
  }

  public Operators operators() {
    return operators;
  }

  /** Where in the file an expression is. */
  public Span span(Expr expression) {
    return home.absolute(expression.span());
  }

  public Type type(Expr expression) {
    return lowering.type(expression.type());
  }

  /** An expression's value. That of a pointer, a texture or a sampler is an address. */
  public Operand value(Expr expression) {
    AccessChain target = target(expression);
    boolean opaque = Traits.of(expression.type().loaded()).has(Traits.Holds.OPAQUE);
    return opaque ? target.base() : target.load(builder);
  }

  public List<Operand> values(List<Expr> expressions) {
    return expressions.stream().map(this::value).toList();
  }

  /** Evaluates an expression as far as the memory that it names, if it names any. */
  public AccessChain target(Expr expression) {
    Value known = lowering.language().known(expression, home);
    AccessChain target;
    if (known != null) {
      target = AccessChain.of(new Constant(type(expression), known));
    } else {
      lowering.calls().nest(1);
      target = reach(expression);
      lowering.calls().nest(-1);
    }
    if (lowering.watches(expression)) {
      at(expression.span());
      builder.named(PipelineOptions.WATCHED, target.load(builder));
    }
    return target;
  }

  private AccessChain reach(Expr expression) {
    return switch (expression.op()) {
      case Op.Name(Symbol.Variable variable) -> {
        Operand local = locals.find(variable);
        yield AccessChain.of(local != null ? local : lowering.language().global(this, variable));
      }
      case Op.Plain.ADDRESS_OF, Op.Plain.DEREFERENCE -> target(expression.operand(0));
      case Op.Member(int index) ->
          AccessChain.of(builder.part(target(expression.operand(0)).base(), index));
      case Op.Swizzle(List<Integer> components) ->
          target(expression.operand(0)).swizzle(builder, components);
      case Op.Plain.INDEX -> index(expression.operand(0), expression.operand(1));
      default -> AccessChain.of(compute(expression));
    };
  }

  /** Calls a function of the program. An address is passed as a pointer. */
  public Operand call(Symbol.Function function, List<Operand> arguments) {
    return lowering.calls().call(builder, function, arguments);
  }

  Locals locals() {
    return locals;
  }

  void at(Span span) {
    builder.add(new Statement.Source(home.absolute(span)));
  }

  void evaluate(Expr expression) {
    target(expression);
  }

  private AccessChain index(Expr whole, Expr position) {
    // Reading an element is cheaper than reading all, where nothing can write in between.
    AccessChain base =
        target(whole.op() == Op.Plain.LOAD && isSimple(position) ? whole.operand(0) : whole);
    Operand index = value(position);
    if (base.base() instanceof Constant table
        && !(index instanceof Constant)
        && !(table.type() instanceof Type.Vector)) {
      base =
          AccessChain.of(
              lowering.table(whole.op() instanceof Op.Name(var named) ? named.name() : "", table));
    }
    return base.index(builder, index);
  }

  private Operand compute(Expr expression) {
    List<Expr> operands = expression.operands();
    return switch (expression.op()) {
      case Op.Plain.LOAD -> value(operands.getFirst());
      case Op.Plain.CONVERT ->
          expression.type() instanceof Type.Pointer
              ? value(operands.getFirst())
              : construct(expression);
      case Op.Construct _ -> construct(expression);
      case Op.Plain.SEQUENCE -> values(operands).getLast();
      case Op.Plain.CONDITIONAL -> conditional(expression);
      case Op.Plain.ALL_EQUAL -> operators.allEqual(value(operands.get(0)), value(operands.get(1)));
      case Op.Plain.ANY_UNEQUAL ->
          builder.unary(
              Operator.NOT, operators.allEqual(value(operands.get(0)), value(operands.get(1))));
      case Op.Unary(Operator operator) -> operators.unary(operator, value(operands.getFirst()));
      case Op.Binary(Operator operator) ->
          binary(operator, value(operands.get(0)), operands.get(1));
      case Op.Assign(Operator operator) -> {
        AccessChain target = target(operands.get(0));
        Operand value =
            operator == null
                ? value(operands.get(1))
                : binary(operator, target.load(builder), operands.get(1));
        target.store(builder, value);
        yield value;
      }
      case Op.Step(Operator operator, boolean yieldsOldValue) -> {
        AccessChain target = target(operands.getFirst());
        Operand before = target.load(builder);
        Operand after =
            operators.binary(operator, before, Constant.of(IrBuilder.scalar(before), 1));
        target.store(builder, after);
        yield yieldsOldValue ? before : after;
      }
      case Op.Call(Symbol.Function function) -> callWithCopies(function, operands);
      case Op.Intrinsic(Resolved resolved) ->
          lowering.language().intrinsic(this, expression, resolved);
      default -> throw new IllegalStateException("cannot lower " + expression.op());
    };
  }

  private Operand construct(Expr expression) {
    return new Constructors(builder).construct(type(expression), values(expression.operands()));
  }

  private Operand binary(Operator operator, Operand left, Expr right) {
    if (!operator.shortCircuits() || isSimple(right)) {
      return operators.binary(operator, left, value(right));
    }
    Address result = builder.declare("", left);
    Operand undecided = operator == Operator.LOGICAL_AND ? left : builder.unary(Operator.NOT, left);
    builder.when(undecided, () -> builder.store(result, value(right)));
    return builder.load(result);
  }

  private Operand conditional(Expr choice) {
    Operand condition = value(choice.operand(0));
    Type type = type(choice);
    if ((type instanceof Scalar || type instanceof Type.Vector)
        && isSimple(choice.operand(1))
        && isSimple(choice.operand(2))) {
      return builder.select(condition, value(choice.operand(1)), value(choice.operand(2)));
    }
    if (type == Special.VOID) {
      builder.choose(
          condition, () -> evaluate(choice.operand(1)), () -> evaluate(choice.operand(2)));
      return new Temporary(type);
    }
    Address result = builder.declare("", Constant.zero(type));
    builder.choose(
        condition,
        () -> builder.store(result, value(choice.operand(1))),
        () -> builder.store(result, value(choice.operand(2))));
    return builder.load(result);
  }

  /** SkSL's {@code out} and {@code inout} arguments are copied back after the call. */
  private Operand callWithCopies(Symbol.Function function, List<Expr> operands) {
    List<Operand> arguments = new ArrayList<>();
    List<Runnable> copyBack = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      Expr operand = operands.get(i);
      Set<String> qualifiers = function.parameters().get(i).decorations().qualifiers();
      boolean both = qualifiers.contains("inout") || qualifiers.containsAll(Set.of("in", "out"));
      if (both || qualifiers.contains("out")) {
        AccessChain target = target(operand);
        Address copy =
            builder.declare("", both ? target.load(builder) : Constant.zero(type(operand)));
        arguments.add(copy);
        copyBack.add(() -> target.store(builder, builder.load(copy)));
      } else if (Traits.of(operand.type().loaded()).has(Traits.Holds.RUNTIME_SIZED)) {
        arguments.add(target(operand.op() == Op.Plain.LOAD ? operand.operand(0) : operand).base());
      } else {
        arguments.add(value(operand));
      }
    }
    Operand result = call(function, arguments);
    copyBack.forEach(Runnable::run);
    return result;
  }

  /** Whether computing an expression needlessly does no harm and costs little. */
  private static boolean isSimple(Expr expression) {
    return expression.value() != null
        || switch (expression.op()) {
          case Op.Call _, Op.Intrinsic _, Op.Assign _, Op.Step _ -> false;
          default -> expression.operands().stream().allMatch(Expressions::isSimple);
        };
  }
}
