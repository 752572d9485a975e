package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.constant.Value;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Count;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.semantic.Effects.Restriction;
import dev.shaderlens.wgsl.semantic.Effects.Use;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Gathers a function's {@link Effects}, and checks its calls for aliases ("Alias Analysis"). */
final class EffectFinder {
  private static final Set<Stage> NOT_VERTEX = Set.of(Stage.FRAGMENT, Stage.COMPUTE);

  private final Context context;
  private final Roots roots;
  private final Map<String, Use> globals = new TreeMap<>();
  private final Map<Integer, Use> pointers = new HashMap<>();
  private final Set<Restriction> restrictions = new LinkedHashSet<>();
  private final Set<String> called = new HashSet<>();

  private EffectFinder(Context context, Roots roots) {
    this.context = context;
    this.roots = roots;
  }

  static Effects find(Context context, Roots roots, Stmt.Block body) {
    EffectFinder finder = new EffectFinder(context, roots);
    finder.statement(body);
    return new Effects(finder.globals, finder.pointers, List.copyOf(finder.restrictions));
  }

  private void statement(Stmt statement) {
    if (statement instanceof Stmt.Declare declare) {
      roots.declare(declare);
    } else if (statement instanceof Stmt.Discard) {
      restrict(statement.span(), "`discard`", Set.of(Stage.FRAGMENT));
    }
    statement.forEachChild(this::statement, this::expression);
  }

  private void expression(Expr expression) {
    List<Expr> operands = expression.operands();
    for (int i = 0; i < operands.size(); i++) {
      expression(operands.get(i));
    }
    switch (expression.op()) {
      case Op.Name(Symbol.Variable variable) -> {
        if (!variable.isLocal() && variable.type() instanceof Type.Reference memory) {
          global(expression.span(), variable, memory);
        }
      }
      case Op.Plain plain -> {
        if (plain == Op.Plain.LOAD) {
          access(expression.operand(0), true, false, 0);
        }
      }
      case Op.Assign _, Op.Step _ -> access(expression.operand(0), false, true, 0);
      case Op.Intrinsic(Resolved resolved) -> intrinsic(expression, resolved.overload());
      case Op.Call(Symbol.Function function) -> call(expression, function);
      default -> {}
    }
  }

  private void global(Span span, Symbol.Variable variable, Type.Reference memory) {
    if (context.recorder.hasMark(variable.name())) {
      return;
    }
    context.recorder.mark(variable.name(), span);
    globals.putIfAbsent(variable.name(), new Use(variable, false, false, 0));
    if (memory.space() == AddressSpace.WORKGROUP) {
      restrict(span, "The `workgroup` variable `" + variable.name() + "`", Set.of(Stage.COMPUTE));
    } else if ((memory.space() == AddressSpace.STORAGE && memory.access().canWrite())
        || (memory.store() instanceof TextureType texture && texture.access().canWrite())) {
      restrictWriting(span, "The writable resource `" + variable.name() + "`");
    }
  }

  private void intrinsic(Expr call, Overload overload) {
    String name = overload.name();
    if (overload.stages().equals(NOT_VERTEX) && !overload.has("subgroup")) {
      restrictWriting(call.span(), "`" + name + "`");
    } else if (overload.stages().size() < Stage.values().length) {
      restrict(call.span(), "`" + name + "`", overload.stages());
    }
    if (name.startsWith("atomic") || name.equals("workgroupUniformLoad")) {
      access(call.operand(0), !name.equals("atomicStore"), !name.endsWith("Load"), 0);
    } else if (call.type() instanceof Type.Pointer view) {
      long size =
          Math.max(
              Layout.of(view.store()).size(),
              call.operands().size() > 2 ? constant(call.operand(2)) : 0);
      access(call.operand(0), false, false, constant(call.operand(1)) + size);
    }
  }

  private static long constant(Expr operand) {
    return operand.value() instanceof Value.Int(var _, long value) ? value : 0;
  }

  private void call(Expr call, Symbol.Function function) {
    Effects callee = context.export(function).effects();
    if (called.add(function.name())) {
      restrictions.addAll(callee.restrictions());
      callee.globals().forEach((name, use) -> globals.merge(name, use, Use::and));
    }
    Map<Symbol.Variable, Use> passed = new HashMap<>();
    for (int i = 0; i < call.operands().size(); i++) {
      Use use = callee.pointers().isEmpty() ? null : callee.pointers().get(i);
      Expr argument = call.operand(i);
      Roots.Root root = use == null ? null : roots.of(argument);
      if (use == null || root == null) {
        continue;
      }
      Symbol.Variable variable = root.variable();
      Use earlier = passed.get(variable);
      Use byName = variable.isLocal() ? null : callee.globals().get(variable.name());
      boolean exclusive = !context.forWgpu();
      if (exclusive && earlier != null && use.conflictsWith(earlier)) {
        context.report(
            WgslProblem.ALIASED_POINTER.at(
                argument.span(), variable.name(), function.name(), "through an earlier argument"));
      } else if (exclusive && byName != null && use.conflictsWith(byName)) {
        context.report(
            WgslProblem.ALIASED_POINTER.at(
                argument.span(), variable.name(), function.name(), "by name"));
      }
      if (((Type.View) variable.type()).store() instanceof Type.Buffer(Count.Fixed(int bytes))
          && bytes < use.viewedBytes()) {
        context.report(
            WgslProblem.BUFFER_TOO_SMALL.at(
                argument.span(), bytes, function.name(), use.viewedBytes()));
      }
      passed.merge(variable, use, Use::and);
      access(argument, use.reads(), use.writes(), use.viewedBytes());
    }
  }

  private void access(Expr view, boolean reads, boolean writes, long viewedBytes) {
    Roots.Root root = roots.of(view);
    if (root == null) {
      return;
    }
    Symbol.Variable variable = root.variable();
    if (!variable.isLocal()) {
      globals.merge(variable.name(), new Use(variable, reads, writes, 0), Use::and);
    } else if (variable.kind() == Symbol.Variable.Kind.PARAMETER) {
      pointers.merge(variable.local(), new Use(variable, reads, writes, viewedBytes), Use::and);
    }
  }

  /** Only wgpu has a feature that lets vertex shaders write to resources. */
  private void restrictWriting(Span span, String what) {
    if (!context.forWgpu()) {
      restrict(span, what, NOT_VERTEX);
    }
  }

  private void restrict(Span span, String what, Set<Stage> stages) {
    context.recorder.mark(what, span);
    restrictions.add(new Restriction(new Place.Anchor(context.name, what), what, stages));
  }
}
