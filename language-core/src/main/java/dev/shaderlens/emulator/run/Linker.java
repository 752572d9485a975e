package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.kernel.KernelCache;
import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Address;
import dev.shaderlens.emulator.lanes.Loop;
import dev.shaderlens.emulator.lanes.Memory;
import dev.shaderlens.emulator.lanes.Source;
import dev.shaderlens.emulator.lanes.Statement;
import dev.shaderlens.emulator.lanes.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns the statements of a scheduled program into steps, allocating registers on the way. */
final class Linker {
  private final Allocator allocator;
  private final Tier tier;
  private final KernelCache kernels;
  private final Map<Memory, Integer> memories = new LinkedHashMap<>();
  private final Map<Register, Integer> constants = new HashMap<>();
  private int deepest;

  Linker(Allocator allocator, Tier tier, KernelCache kernels) {
    this.allocator = allocator;
    this.tier = tier;
    this.kernels = kernels;
  }

  List<Memory> memories() {
    return List.copyOf(memories.keySet());
  }

  Map<Register, Integer> constants() {
    return constants;
  }

  /** How many lists of live vectors the steps need. */
  int depth() {
    return deepest + 1;
  }

  Step[] link(List<Statement> statements, int depth) {
    deepest = Math.max(deepest, depth);
    List<Step> steps = new ArrayList<>();
    List<Operation> run = new ArrayList<>();
    for (Statement statement : statements) {
      int position = allocator.advance();
      switch (statement) {
        case Value value when value.source() instanceof Source.Constant(int bits) ->
            constants.put(allocator.reserve(value), bits);
        case Value value when value.source() instanceof Source.Carried -> allocator.define(value);
        case Value value
            when value.source() instanceof Source.Apply(Primitive primitive, List<Value> inputs) ->
            extend(
                run,
                steps,
                new Operation(
                    primitive,
                    allocator.define(value),
                    registers(inputs),
                    position,
                    allocator.lastUse(value)));
        case Statement.Assign(Value target, Value source) ->
            extend(
                run,
                steps,
                new Operation(
                    Primitive.COPY,
                    allocator.of(target),
                    List.of(allocator.of(source)),
                    position,
                    Integer.MAX_VALUE));
        default -> {
          endRun(run, steps);
          steps.add(step(statement, depth));
        }
      }
    }
    endRun(run, steps);
    return steps.toArray(Step[]::new);
  }

  private void extend(List<Operation> run, List<Step> steps, Operation operation) {
    if (!run.isEmpty() && run.getLast().target().isVarying() != operation.target().isVarying()) {
      endRun(run, steps);
    }
    run.add(operation);
  }

  private void endRun(List<Operation> run, List<Step> steps) {
    if (!run.isEmpty()) {
      Fuser.divide(List.copyOf(run))
          .forEach(piece -> steps.add(new ArithmeticStep(piece, tier, kernels)));
      run.clear();
    }
  }

  private Step step(Statement statement, int depth) {
    return switch (statement) {
      case Value value when value.source() instanceof Source.Load(Address address) ->
          new LoadStep(location(address), allocator.define(value));
      case Value value when value.source() instanceof Source.Atomic atomic ->
          new AtomicStep(
              atomic.update(),
              location(atomic.address()),
              new AtomicStep.Operands(
                  allocator.of(atomic.value()),
                  allocator.of(atomic.extra()),
                  allocator.of(atomic.mask()),
                  allocator.define(value)),
              isExclusive(atomic.address()));
      case Statement.Store(Address address, Value value, Value mask) ->
          new StoreStep(
              location(address), allocator.of(value), allocator.of(mask), isExclusive(address));
      case Statement.Report report ->
          new ReportStep(
              report.listener(), registers(report.values()), allocator.of(report.mask()));
      case Statement.Guard guard ->
          new ControlSteps.Guard(allocator.of(guard.test()), body(guard, depth), depth);
      case Loop loop -> {
        Step[] body = body(loop, depth);
        yield new ControlSteps.Repeat(allocator.of(loop.test()), body, depth, loop.line());
      }
      case Value _, Statement.Assign _ ->
          throw new IllegalArgumentException("arithmetic belongs in a run");
    };
  }

  private Step[] body(Statement statement, int depth) {
    Step[] body = link(statement.body(), depth + 1);
    allocator.advance();
    return body;
  }

  private List<Register> registers(List<Value> values) {
    return values.stream().map(allocator::of).toList();
  }

  private Location location(Address address) {
    int memory = memories.computeIfAbsent(address.memory(), _ -> memories.size());
    return new Location(memory, allocator.of(address.index()), address.displacement());
  }

  private static boolean isExclusive(Address address) {
    return address.memory() instanceof Memory.Scratch;
  }
}
