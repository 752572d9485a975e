package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.kernel.KernelCache;
import dev.shaderlens.emulator.kernel.Primitive;
import dev.shaderlens.emulator.lanes.Program;
import dev.shaderlens.emulator.lanes.Source;
import dev.shaderlens.emulator.lanes.Statement;
import dev.shaderlens.emulator.lanes.Value;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;

/** A linked lane program, and the machines that have run it, kept for the next frame. */
public final class Executable {
  private final Map<Value, Register> ports = new HashMap<>();
  private final Queue<Machine> idle = new ConcurrentLinkedQueue<>();
  private final Set<Primitive> primitives;
  private final Set<Primitive> ofPrologue;
  private final KernelCache kernels;
  private final Machine.Plan plan;

  public Executable(Program program, Tier tier, KernelCache kernels) {
    this.kernels = kernels;
    this.primitives = primitivesOf(program.main());
    this.ofPrologue = primitivesOf(program.prologue());
    Schedule.reorder(program.prologue());
    Schedule.reorder(program.main());
    Allocator allocator = new Allocator(program);
    program.inputs().forEach(input -> ports.put(input, allocator.reserve(input)));
    Linker linker = new Linker(allocator, tier, kernels);
    Step[] prologue = linker.link(program.prologue(), 0);
    allocator.advance();
    Step[] main = linker.link(program.main(), 0);
    program.outputs().forEach(output -> ports.put(output, allocator.of(output)));
    plan =
        new Machine.Plan(
            program.lanes(),
            register(program.lane()),
            allocator.size(),
            linker.constants(),
            linker.memories(),
            linker.depth(),
            prologue,
            main);
  }

  /** Where an input or output of the program is. */
  public Register register(Value port) {
    return Objects.requireNonNull(ports.get(port));
  }

  public List<Register> registers(List<Value> some) {
    return some.stream().map(this::register).toList();
  }

  public <K> Map<K, Register> registers(Map<K, Value> some) {
    return some.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, port -> register(port.getValue())));
  }

  /**
   * Waits for the JIT to compile the interpreter, as far as this program needs it. Until then it is
   * a hundred times slower, and running it would only take the cores from the JIT.
   */
  void awaitInterpreter() {
    kernels.awaitWarm(kernels.warmSingles(primitives)::contains, Duration.ofSeconds(2));
    kernels.warmSingles(ofPrologue);
  }

  public <V> Map<Register, V> byRegister(Map<Value, V> some) {
    return some.entrySet().stream()
        .collect(Collectors.toMap(port -> register(port.getKey()), Map.Entry::getValue));
  }

  Machine borrow() {
    Machine machine = idle.poll();
    return machine != null ? machine : new Machine(plan);
  }

  void giveBack(Machine machine) {
    machine.unbind();
    idle.add(machine);
  }

  private static Set<Primitive> primitivesOf(List<Statement> statements) {
    Set<Primitive> used = EnumSet.of(Primitive.COPY);
    Statement.walk(
        statements,
        statement -> {
          if (statement instanceof Value value && value.source() instanceof Source.Apply apply) {
            used.add(apply.primitive());
          }
        });
    return used;
  }
}
