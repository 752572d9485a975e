package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.read.Block;
import dev.shaderlens.emulator.read.LoopCondition;
import dev.shaderlens.emulator.read.Routine;
import dev.shaderlens.emulator.read.Structure;
import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.Op;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Translates the structured control flow of one call. Each piece is translated once, under a guard
 * for the lanes that enter it; where paths meet, their variables are selected by lane.
 */
final class Walker {
  private final Invocation invocation;
  private final Builder builder;
  private final Frame frame;
  private final Routine routine;

  /** The labels at which a walk stops: the merges, continue targets and headers around it. */
  private final List<Integer> boundaries = new ArrayList<>();

  /** The blocks whose exit test is known to pass, with the value that its condition has. */
  private final Map<Integer, Boolean> passedTests = new HashMap<>();

  private final Map<Integer, Variable> phis = new HashMap<>();
  private final Variable returned;

  Walker(Invocation invocation, Frame frame, Routine routine, int resultScalars) {
    this.invocation = invocation;
    this.builder = invocation.builder();
    this.frame = frame;
    this.routine = routine;
    this.returned = invocation.temporary(resultScalars);
  }

  /** Runs the function from the invocation's state, and gives what it returns. */
  Scalars call() {
    Exits.Path end = walk(routine.entry().label(), invocation.state().copy()).take(Exits.RETURN);
    State state = end != null ? end.state() : invocation.state();
    Scalars result = state.get(returned);
    Stream.of(List.of(returned), phis.values(), frame.locals())
        .flatMap(Collection::stream)
        .forEach(state::forget);
    invocation.resume(state);
    return result;
  }

  private Exits walk(int start, State initial) {
    int label = start;
    State state = initial;
    while (!boundaries.contains(label)) {
      Block block = routine.block(label);
      boolean jumps = block.merge() == null && block.terminator().op() == Op.BRANCH;
      label = jumps ? block.terminator().operand(0) : block.mergeLabel();
      Exits exits = until(label, block, state).settle();
      Exits.Path onward = exits.take(label);
      if (onward == null) {
        return exits;
      } else if (!onward.when().isTrue()) {
        proceed(exits, label, onward);
        return exits;
      }
      state = onward.state();
    }
    return exit(label, state);
  }

  /** Translates a block with all that it heads, up to a label. */
  private Exits until(int end, Block block, State state) {
    boundaries.add(end);
    Exits exits = block.isLoopHeader() ? loop(block, state) : block(block, state);
    boundaries.removeLast();
    return exits;
  }

  private void proceed(Exits exits, int label, Exits.Path path) {
    exits.addAll(path.when(), builder.guard(path.when(), () -> walk(label, path.state())));
  }

  private Exits block(Block block, State entered) {
    State state = execute(block, entered);
    Instruction terminator = block.terminator();
    switch (terminator.op()) {
      case RETURN -> {}
      case RETURN_VALUE -> {
        state.set(returned, frame.scalars(terminator.operand(0)));
        frame.observe("return", terminator.operand(0));
      }
      case KILL, TERMINATE_INVOCATION -> invocation.discard();
      case UNREACHABLE -> {
        return new Exits();
      }
      default -> {
        return branch(block, state);
      }
    }
    return exit(Exits.RETURN, state);
  }

  State execute(Block block, State state) {
    invocation.resume(state);
    for (Instruction instruction : block.body()) {
      if (instruction.op() == Op.PHI) {
        frame.define(instruction.result(), new Operand.Data(state.get(phi(instruction))));
      } else {
        frame.execute(instruction);
      }
    }
    return invocation.state();
  }

  private Exits branch(Block block, State state) {
    Exits exits = new Exits();
    Map<Integer, Value> targets = targets(block);
    targets.values().removeIf(Value::isFalse);
    targets.forEach((label, when) ->
        proceed(
            exits,
            label,
            new Exits.Path(when, cross(block, label, targets.size() == 1 ? state : state.copy()))));
    return exits;
  }

  /** The condition for going to each successor. */
  private Map<Integer, Value> targets(Block block) {
    Instruction terminator = block.terminator();
    Map<Integer, Value> targets = new LinkedHashMap<>();
    if (terminator.op() == Op.BRANCH) {
      targets.put(terminator.operand(0), builder.truth(true));
    } else if (terminator.op() == Op.BRANCH_CONDITIONAL) {
      Boolean known = passedTests.get(block.label());
      Value condition =
          known != null ? builder.truth(known) : frame.scalars(terminator.operand(0)).first();
      targets.put(terminator.operand(1), condition);
      targets.merge(terminator.operand(2), condition.not(), Value::either);
    } else {
      Value selector = frame.scalars(terminator.operand(0)).first();
      for (int i = 2; i < terminator.count(); i += 2) {
        targets.merge(
            terminator.operand(i + 1), selector.equal(terminator.operand(i)), Value::either);
      }
      targets.merge(
          terminator.operand(1),
          targets.values().stream().reduce(builder.truth(false), Value::either).not(),
          Value::either);
    }
    return targets;
  }

  /** Follows an edge, which gives the phis at its end their values. */
  private State cross(Block from, int to, State state) {
    for (Instruction phi : routine.block(to).phis()) {
      for (int i = 0; i < phi.count(); i += 2) {
        if (phi.operand(i + 1) == from.label()) {
          state.set(phi(phi), frame.scalars(phi.operand(i)));
        }
      }
    }
    return state;
  }

  Variable phi(Instruction phi) {
    return phis.computeIfAbsent(
        phi.result(), _ -> invocation.temporary(invocation.types().get(phi.type()).scalars()));
  }

  private Exits loop(Block header, State state) {
    Structure.LoopFacts facts = invocation.structure().loop(routine, header);
    return new LoopWalker(invocation, this, frame, header, facts).walk(state);
  }

  /** From now on, walks a loop's body as if its test, which is made elsewhere, always passed. */
  void assumePassed(LoopCondition test) {
    passedTests.put(test.blocks().getLast().label(), test.staysIf());
  }

  /** The body, and then the continue construct for the lanes that reach it. */
  Exits iteration(Block header, State state) {
    boundaries.addAll(List.of(header.label(), header.continueLabel()));
    Exits exits = block(header, state).settle();
    boundaries.removeLast();
    Exits.Path continuing = exits.take(header.continueLabel());
    if (continuing != null) {
      proceed(exits, header.continueLabel(), continuing);
    }
    boundaries.removeLast();
    return exits.settle();
  }

  private Exits exit(int label, State state) {
    return new Exits().add(label, builder.truth(true), state);
  }
}
