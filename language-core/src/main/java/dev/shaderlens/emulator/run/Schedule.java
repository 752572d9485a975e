package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.lanes.Address;
import dev.shaderlens.emulator.lanes.Loop;
import dev.shaderlens.emulator.lanes.Memory;
import dev.shaderlens.emulator.lanes.Source;
import dev.shaderlens.emulator.lanes.Statement;
import dev.shaderlens.emulator.lanes.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Reorders straight-line code so that varying arithmetic forms long runs, which is what can be
 * fused. Within a window, uniform work moves before the run and memory accesses after it.
 */
final class Schedule {
  private final List<Statement> ordered = new ArrayList<>();
  private final List<Statement> uniform = new ArrayList<>();
  private final List<Statement> varying = new ArrayList<>();
  private final List<Statement> accesses = new ArrayList<>();
  private final Set<Value> accessed = new HashSet<>();

  private Schedule() {}

  static void reorder(List<Statement> statements) {
    if (statements.isEmpty()) {
      return;
    }
    Schedule schedule = new Schedule();
    statements.forEach(schedule::place);
    schedule.closeWindow();
    statements.clear();
    statements.addAll(schedule.ordered);
  }

  private void place(Statement statement) {
    switch (statement) {
      case Value value when isPure(value) -> {
        if (value.inputs().stream().anyMatch(accessed::contains)) {
          closeWindow();
        }
        (value.isVarying() ? varying : uniform).add(value);
      }
      case Statement.Assign assign -> {
        // It must stay behind all that reads the old value.
        boolean isVarying = assign.target().isVarying();
        if (!accesses.isEmpty() || (!isVarying && !varying.isEmpty())) {
          closeWindow();
        }
        (isVarying ? varying : uniform).add(assign);
      }
      case Loop _, Statement.Guard _ -> {
        closeWindow();
        reorder(statement.body());
        ordered.add(statement);
      }
      case Value value -> {
        accesses.add(value);
        accessed.add(value);
      }
      case Statement.Store _, Statement.Report _ -> accesses.add(statement);
    }
  }

  private static boolean isPure(Value value) {
    return switch (value.source()) {
      case Source.Load(Address address) ->
          !value.isVarying()
              && address.memory().readOnly()
              && !(address.memory() instanceof Memory.Scratch);
      case Source.Atomic _ -> false;
      default -> true;
    };
  }

  private void closeWindow() {
    for (List<Statement> part : List.of(uniform, varying, accesses)) {
      ordered.addAll(part);
      part.clear();
    }
    accessed.clear();
  }
}
