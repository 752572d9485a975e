package dev.shaderlens.emulator.lanes;

import dev.shaderlens.emulator.kernel.Primitive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A {@link Loop} whose body is being built. */
public final class LoopBuilder {
  private final int line;
  private final Region region;
  private final Builder builder;
  private final Value active;
  private final List<Statement> before = new ArrayList<>();
  private final List<Statement.Assign> updates = new ArrayList<>();
  private final List<Statement.Assign> results = new ArrayList<>();
  private final Map<Value, Value> resultOf = new HashMap<>();

  LoopBuilder(int line, Region region, Value entering) {
    this.line = line;
    this.region = region;
    this.builder = region.builder;
    this.active = carry(entering);
    region.mask = active;
  }

  /** A value that starts as {@code initial} and may change from one iteration to the next. */
  public Value carry(Value initial) {
    Value carried = declare(region);
    before.add(new Statement.Assign(carried, initial));
    return carried;
  }

  public void update(Value carried, Value next) {
    if (!next.equals(carried)) {
      updates.add(new Statement.Assign(carried, settled(next)));
    }
  }

  /** For use after the loop: what a value was in the last iteration of each lane. */
  public Value result(Value value) {
    if (!value.home().innermostOpen().equals(region)) {
      return value;
    }
    return resultOf.computeIfAbsent(
        value,
        _ -> {
          Value result = declare(Objects.requireNonNull(region.parent));
          results.add(new Statement.Assign(result, value));
          return result;
        });
  }

  public void close(Value again) {
    Loop loop = new Loop(line, region.statements, active, settled(again), results, updates);
    builder.close();
    before.forEach(builder::add);
    builder.add(loop);
  }

  private Value declare(Region home) {
    Value carried = new Value(new Source.Carried(), home);
    before.add(carried);
    return carried;
  }

  /** A value that the assignments at the end of the body cannot change. */
  private Value settled(Value value) {
    return value.source() instanceof Source.Carried && value.home().equals(region)
        ? builder.define(new Source.Apply(Primitive.COPY, List.of(value)), region)
        : value;
  }
}
