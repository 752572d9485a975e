package dev.shaderlens.emulator.lanes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Drops what nothing needs, and guards that cost more than the little they would skip. */
final class Pruning {
  /** Below this many vector instructions, a body is cheaper to run than to skip. */
  private static final int WORTH_A_GUARD = 32;

  private static final int MEMORY_WEIGHT = 12;

  private final Map<Value, List<Value>> assigned = new HashMap<>();
  private final Set<Value> needed = new HashSet<>();
  private final Deque<Value> pending = new ArrayDeque<>();

  private Pruning() {}

  static void prune(List<List<Statement>> parts, List<Value> outputs) {
    new Pruning().dropDead(parts, outputs);
    parts.forEach(Pruning::dropCheapGuards);
    Contraction.contract(parts, outputs);
    new Pruning().dropDead(parts, outputs);
  }

  private void dropDead(List<List<Statement>> parts, List<Value> outputs) {
    pending.addAll(outputs);
    parts.forEach(part -> Statement.walk(part, this::note));
    while (!pending.isEmpty()) {
      Value value = pending.pop();
      if (needed.add(value)) {
        pending.addAll(value.inputs());
        pending.addAll(assigned.getOrDefault(value, List.of()));
      }
    }
    parts.forEach(this::sweep);
  }

  private void note(Statement statement) {
    switch (statement) {
      case Statement.Assign(Value target, Value source) ->
          assigned.computeIfAbsent(target, _ -> new ArrayList<>()).add(source);
      case Value value when value.source() instanceof Source.Atomic -> pending.add(value);
      case Value _ -> {}
      default -> pending.addAll(statement.inputs());
    }
  }

  private void sweep(List<Statement> statements) {
    statements.removeIf(statement ->
        switch (statement) {
          case Value value -> !needed.contains(value);
          case Statement.Assign assign -> !needed.contains(assign.target());
          default -> false;
        });
    statements.stream().map(Statement::body).filter(body -> !body.isEmpty()).forEach(this::sweep);
  }

  /** Effects carry their own masks, so a guard around anything but a loop can be dissolved. */
  private static void dropCheapGuards(List<Statement> statements) {
    List<Statement> kept = new ArrayList<>();
    for (Statement statement : statements) {
      if (!statement.body().isEmpty()) {
        dropCheapGuards(statement.body());
      }
      if (statement instanceof Statement.Guard guard
          && guard.body().stream().mapToInt(Pruning::weight).sum() < WORTH_A_GUARD) {
        kept.addAll(guard.body());
      } else {
        kept.add(statement);
      }
    }
    statements.clear();
    statements.addAll(kept);
  }

  private static int weight(Statement statement) {
    return switch (statement) {
      case Value value when value.source() instanceof Source.Apply apply ->
          apply.primitive().weight();
      case Value _, Statement.Store _, Statement.Assign _ -> MEMORY_WEIGHT;
      case Statement.Guard _, Loop _, Statement.Report _ -> WORTH_A_GUARD;
    };
  }
}
