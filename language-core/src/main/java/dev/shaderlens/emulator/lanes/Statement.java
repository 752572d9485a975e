package dev.shaderlens.emulator.lanes;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;

/** A step of a lane program. */
public sealed interface Statement
    permits Value, Loop, Statement.Store, Statement.Assign, Statement.Guard, Statement.Report {
  /** The values that this reads, those of nested statements aside. */
  List<Value> inputs();

  default List<Statement> body() {
    return List.of();
  }

  /** Visits statements in the order they run, each before those nested in it. */
  static void walk(List<Statement> statements, Consumer<Statement> visitor) {
    for (Statement statement : statements) {
      visitor.accept(statement);
      walk(statement.body(), visitor);
    }
  }

  /** Writes a word in the lanes of a mask. */
  record Store(Address address, Value value, Value mask) implements Statement {
    @Override
    public List<Value> inputs() {
      return List.of(address.index(), value, mask);
    }
  }

  /** Changes a value that a loop carries. */
  record Assign(Value target, Value source) implements Statement {
    @Override
    public List<Value> inputs() {
      return List.of(source, target);
    }
  }

  /**
   * Skips its body for each vector in which no lane needs it. Values made in the body may be read
   * after it, and hold rubbish where it was skipped.
   *
   * @param mask the lanes that reach this statement and meet the condition
   */
  record Guard(Value condition, Value mask, List<Statement> body) implements Statement {
    /** A uniform condition decides for all lanes, and so needs no mask. */
    public Value test() {
      return condition.isVarying() ? mask : condition;
    }

    @Override
    public List<Value> inputs() {
      return List.of(test());
    }
  }

  /**
   * Hands the bits of some values and a number that tells the lane apart to a listener, for each
   * lane of a mask.
   */
  record Report(ObjIntConsumer<int[]> listener, List<Value> values, Value mask)
      implements Statement {
    @Override
    public List<Value> inputs() {
      return Stream.concat(values.stream(), Stream.of(mask)).toList();
    }
  }
}
