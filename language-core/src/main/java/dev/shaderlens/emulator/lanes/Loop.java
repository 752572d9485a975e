package dev.shaderlens.emulator.lanes;

import dev.shaderlens.emulator.kernel.Primitive;
import java.util.Comparator;
import java.util.List;

/** Repeats its body, which runs at least once, until no lane wants to go on. */
public final class Loop implements Statement {
  private final int line;
  private final List<Statement> body;
  private final Value active;
  private final Value again;
  private final List<Assign> results;
  private final List<Assign> updates;

  /**
   * @param active the lanes that are still in the loop
   * @param again whether an active lane goes round once more
   * @param results what each lane takes out of its last iteration
   * @param updates what is carried into the next iteration
   */
  Loop(
      int line,
      List<Statement> body,
      Value active,
      Value again,
      List<Assign> results,
      List<Assign> updates) {
    this.line = line;
    this.body = body;
    this.active = active;
    this.again = again;
    this.results = results;
    this.updates = updates;
  }

  /** The source line, or 0. */
  public int line() {
    return line;
  }

  /** Read after each iteration: the lanes that go on. */
  public Value test() {
    return again.isVarying() ? active : again;
  }

  @Override
  public List<Statement> body() {
    return body;
  }

  @Override
  public List<Value> inputs() {
    return List.of(test());
  }

  /** Marks what varies because of this loop, and says whether that was news. */
  boolean spreadVariation() {
    boolean changed = active.varyIf(again.isVarying());
    for (Assign update : updates) {
      changed |= update.target().varyIf(update.source().isVarying());
    }
    for (Assign result : results) {
      changed |= result.target().varyIf(result.source().isVarying() || again.isVarying());
    }
    return changed;
  }

  /** Ends the body with its assignments. They need masks only if lanes leave at different times. */
  void finish() {
    for (Assign result : results) {
      body.add(
          again.isVarying()
              ? assignment(
                  result.target(), Primitive.SELECT, active, result.source(), result.target())
              : result);
    }
    if (again.isVarying()) {
      body.add(assignment(active, Primitive.BOTH, active, again));
    }
    // Uniform ones go last, so that they do not split a run of varying operations.
    updates.stream()
        .sorted(Comparator.comparing(update -> !update.target().isVarying()))
        .forEach(body::add);
  }

  private Assign assignment(Value target, Primitive primitive, Value... arguments) {
    Value value = new Value(new Source.Apply(primitive, List.of(arguments)), active.home());
    body.add(value);
    return new Assign(target, value);
  }
}
