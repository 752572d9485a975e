package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.lanes.Loop;
import dev.shaderlens.emulator.lanes.Program;
import dev.shaderlens.emulator.lanes.Statement;
import dev.shaderlens.emulator.lanes.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Numbers the statements of a program, and finds the last that needs each value. A guard or loop
 * takes one number before its body and one after.
 */
final class Lifetimes {
  private final Map<Value, Integer> defined = new HashMap<>();
  private final Map<Value, Integer> lastUse = new HashMap<>();
  private final List<OpenLoop> loops = new ArrayList<>();
  private int position;

  /** Values from before a loop that are read in it must last through all its iterations. */
  private record OpenLoop(int start, Set<Value> readInside) {}

  Lifetimes(Program program) {
    scan(program.prologue());
    repeat(program.main(), program.outputs());
  }

  int lastUse(Value value) {
    return lastUse.getOrDefault(value, 0);
  }

  private void scan(List<Statement> statements) {
    for (Statement statement : statements) {
      if (statement instanceof Loop loop) {
        repeat(loop.body(), loop.inputs());
        continue;
      }
      position++;
      statement.inputs().forEach(this::use);
      if (statement instanceof Value value) {
        defined.put(value, position);
      } else if (statement instanceof Statement.Guard guard) {
        scan(guard.body());
        position++;
      }
    }
  }

  private void repeat(List<Statement> body, List<Value> readAtEnd) {
    loops.add(new OpenLoop(++position, new HashSet<>()));
    scan(body);
    position++;
    readAtEnd.forEach(this::use);
    loops.removeLast().readInside().forEach(this::use);
  }

  private void use(Value value) {
    lastUse.put(value, position);
    if (!loops.isEmpty() && defined.getOrDefault(value, 0) < loops.getLast().start()) {
      loops.getLast().readInside().add(value);
    }
  }
}
