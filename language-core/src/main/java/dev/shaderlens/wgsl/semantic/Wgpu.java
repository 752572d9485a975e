package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Behavior;
import dev.shaderlens.constant.Value;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.intrinsic.RayStructs;
import dev.shaderlens.wgsl.intrinsic.WgslIntrinsics;
import dev.shaderlens.wgsl.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What wgpu adds to WGSL, apart from the functions in the table, and what it does not insist on.
 */
public final class Wgpu {
  /** The kind of program, and what its directives then enable. */
  public static final String NAME = "wgpu";

  private static final Map<String, Symbol> SYMBOLS = symbols();

  private static final Set<String> NAMES =
      Stream.of(
              Stream.of(
                  "i64",
                  "u64",
                  "f64",
                  "binding_array",
                  "ray_query",
                  "acceleration_structure",
                  "r64uint",
                  "push_constant",
                  "early_depth_test",
                  "view_index"),
              SYMBOLS.keySet().stream(),
              WgslIntrinsics.TABLE.functionsInSections(NAME).stream())
          .flatMap(names -> names)
          .collect(Collectors.toUnmodifiableSet());

  private Wgpu() {}

  /** Whether only wgpu knows a name. */
  public static boolean adds(String name) {
    return NAMES.contains(name);
  }

  /** Whether a name that involves none of wgpu's types is nonetheless unknown to the back end. */
  public static boolean isOnlyChecked(String name) {
    return name.equals("subgroupBarrier")
        || name.equals("early_depth_test")
        || name.equals("view_index");
  }

  static @Nullable Symbol symbol(String name) {
    return SYMBOLS.get(name);
  }

  /**
   * wgpu gives these extensions by features of the device, and does not refuse control flow that
   * may diverge.
   */
  static void relax(Directives directives) {
    directives.enabled().addAll(List.of(NAME, "subgroups", "primitive_index"));
    directives.filters().putIfAbsent("derivative_uniformity", "off");
    directives.filters().putIfAbsent("subgroup_uniformity", "off");
  }

  /** wgpu evaluates no {@code bitcast}, so one to 64 bits, an infinity or a NaN is left to run. */
  static boolean staysUnevaluated(Resolved call, List<Expr> arguments) {
    return call.overload().name().equals("bitcast")
        && (Traits.of(call.result()).has(Traits.Holds.WGPU)
            || (call.result() == Scalar.F32
                && arguments.getFirst().value() instanceof Value.Int bits
                && !Float.isFinite(Float.intBitsToFloat((int) bits.value()))));
  }

  /** The arguments of the standard overload that stands for one that only wgpu has. */
  static List<Expr> completed(Expression.Call call, List<Expr> arguments) {
    String name = call.callee().name().text();
    if (name.equals("subgroupBallot") && arguments.isEmpty()) {
      return List.of(Expr.literal(Span.at(call.span().end()), new Value.Bool(true)));
    }
    if (name.equals("atomicLoad")
        && arguments.size() == 1
        && arguments.getFirst().type() instanceof Type.Pointer given
        && given.space() == AddressSpace.STORAGE) {
      Expr pointer = arguments.getFirst();
      Type writable = new Type.Pointer(given.space(), given.store(), Access.READ_WRITE);
      return List.of(Expr.runtime(pointer.span(), writable, pointer.op(), pointer.operands()));
    }
    return arguments;
  }

  /** wgpu takes {@code discard} for the end of a function, so this adds the missing return. */
  static Stmt.Block returningAfterDiscard(Stmt.Block body, Type result) {
    if (result == Special.VOID || !Behavior.of(body).next() || !ends(body)) {
      return body;
    }
    Span end = Span.at(body.span().end());
    List<Stmt> statements = new ArrayList<>(body.statements());
    statements.add(
        new Stmt.Return(end, Expr.runtime(end, result, new Op.Construct(null), List.of())));
    return new Stmt.Block(body.span(), statements);
  }

  private static boolean ends(@Nullable Stmt statement) {
    return switch (statement) {
      case Stmt.Discard _ -> true;
      case Stmt.Block block -> block.statements().stream().anyMatch(Wgpu::ends);
      case Stmt.If choice ->
          ends(choice.otherwise()) && choice.branches().stream().allMatch(b -> ends(b.body()));
      case null, default -> !Behavior.of(statement).next();
    };
  }

  /** wgpu lets an atomic be read and assigned like the integer that it holds. */
  static Expr plainly(Context context, Expr place) {
    return context.forWgpu()
            && place.type() instanceof Type.Reference memory
            && memory.store() instanceof Type.Atomic atomic
        ? Expr.runtime(
            place.span(), memory.withStore(atomic.element()), place.op(), place.operands())
        : place;
  }

  private static Map<String, Symbol> symbols() {
    List<Symbol> all = new ArrayList<>();
    Stream.of(RayStructs.DESCRIPTION, RayStructs.INTERSECTION)
        .forEach(struct -> all.add(new Symbol.TypeName(struct.name(), struct)));
    List<String> flags =
        List.of(
            "NONE",
            "FORCE_OPAQUE",
            "FORCE_NO_OPAQUE",
            "TERMINATE_ON_FIRST_HIT",
            "SKIP_CLOSEST_HIT_SHADER",
            "CULL_BACK_FACING",
            "CULL_FRONT_FACING",
            "CULL_OPAQUE",
            "CULL_NO_OPAQUE",
            "SKIP_TRIANGLES",
            "SKIP_AABBS");
    for (int i = 0; i < flags.size(); i++) {
      all.add(constant("RAY_FLAG_" + flags.get(i), (1 << i) >> 1));
    }
    List<String> kinds = List.of("NONE", "TRIANGLE", "GENERATED", "AABB");
    for (int i = 0; i < kinds.size(); i++) {
      all.add(constant("RAY_QUERY_INTERSECTION_" + kinds.get(i), i));
    }
    return all.stream().collect(Collectors.toUnmodifiableMap(Symbol::name, symbol -> symbol));
  }

  private static Symbol constant(String name, int value) {
    return new Symbol.Variable(
        name,
        Symbol.Variable.Kind.CONST,
        Scalar.U32,
        new Value.Int(Scalar.U32, value),
        Symbol.Variable.GLOBAL,
        Decorations.NONE);
  }
}
