package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.LoopBuilder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.read.Block;
import dev.shaderlens.emulator.read.CountedLoop;
import dev.shaderlens.emulator.read.LoopCondition;
import dev.shaderlens.emulator.read.Structure;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Translates one loop: unrolled if that pays, and otherwise as a loop of the lane program. */
final class LoopWalker {
  private final Invocation invocation;
  private final Builder builder;
  private final Walker walker;
  private final Frame frame;
  private final Block header;
  private final Structure.LoopFacts facts;
  private final @Nullable LoopCondition test;

  LoopWalker(
      Invocation invocation, Walker walker, Frame frame, Block header, Structure.LoopFacts facts) {
    this.invocation = invocation;
    this.builder = invocation.builder();
    this.walker = walker;
    this.frame = frame;
    this.header = header;
    this.facts = facts;
    // A probe must see the lines in the order they were written.
    this.test = invocation.isObserved() ? null : facts.condition().orElse(null);
  }

  Exits walk(State entered) {
    if (test != null) {
      walker.assumePassed(test);
    }
    State state = entered;
    int trips = facts.counted().map(loop -> affordableTrips(loop, entered.copy())).orElse(0);
    invocation.spendOnUnrolling(trips * facts.size());
    // The body may change the counter too, so the test still decides.
    for (int trip = 0; trip < trips && stays(state).isTrue(); trip++) {
      Exits.Path back = walker.iteration(header, state).take(header.label());
      if (back == null) {
        return new Exits();
      }
      state = back.state();
    }
    return rest(state);
  }

  /** How often the test and the step alone would go round, or 0 if that is unknown or too often. */
  private int affordableTrips(CountedLoop loop, State state) {
    if (test == null || frame.variables(loop.counters()).size() < loop.counters().size()) {
      return 0;
    }
    int trips = 0;
    for (; stays(state).isTrue() && invocation.canUnroll((trips + 1) * facts.size()); trips++) {
      walker.execute(loop.step(), state);
    }
    return stays(state).isFalse() ? trips : 0;
  }

  private Exits rest(State state) {
    Value enters = stays(state);
    Exits exits = new Exits().add(header.mergeLabel(), enters.not(), state.copy());
    if (!enters.isFalse()) {
      exits.addAll(enters, builder.guard(enters, () -> repeat(state)));
    }
    return exits;
  }

  private Exits repeat(State entered) {
    List<Variable> changing =
        Stream.of(
                frame.variables(facts.written()),
                header.phis().stream().map(walker::phi).toList(),
                invocation.cells())
            .flatMap(List::stream)
            .distinct()
            .toList();
    LoopBuilder loop = builder.loop(header.loopLine() > 0 ? header.loopLine() : frame.line());
    State top = entered.copy();
    changing.forEach(variable -> top.set(variable, top.get(variable).map(loop::carry)));
    Exits exits = walker.iteration(header, top.copy());
    Exits.Path back = exits.take(header.label());
    Value again = builder.truth(false);
    if (back != null) {
      Value stays = stays(back.state());
      again = back.when().both(stays);
      for (Variable variable : changing) {
        for (int i = 0; i < top.get(variable).size(); i++) {
          loop.update(top.get(variable).get(i), back.state().get(variable).get(i));
        }
      }
      exits.add(header.mergeLabel(), back.when().both(stays.not()), back.state());
    }
    exits.leave(loop, entered);
    facts.escaping().forEach(id -> frame.replace(id, loop::result));
    loop.close(again);
    return exits;
  }

  /** Whether a lane that came to the top of the loop in some state would pass its exit test. */
  private Value stays(State state) {
    if (test == null) {
      return builder.truth(true);
    }
    test.blocks().forEach(block -> walker.execute(block, state));
    Value condition = frame.scalars(test.condition()).first();
    return test.staysIf() ? condition : condition.not();
  }
}
