package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Behavior;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.wgsl.semantic.UniformityGraph.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows control and variables through statements ("Uniformity Rules for Statements"). */
final class UniformFlow {
  /** The variables' values on the ways out of a loop or switch, and back to a loop's end. */
  private static final class Exits {
    final boolean isLoop;
    final List<Node[]> breaks = new ArrayList<>();
    final List<Node[]> continues = new ArrayList<>();

    Exits(boolean isLoop) {
      this.isLoop = isLoop;
    }
  }

  private final UniformValues values;
  private final UniformMemory memory;
  private final Deque<Exits> around = new ArrayDeque<>();

  UniformFlow(UniformValues values) {
    this.values = values;
    this.memory = values.memory;
  }

  void function(Stmt.Block body) {
    statement(values.start, body);
    if (Behavior.of(body).next()) {
      memory.leaveFunction();
    }
  }

  /** Gives the control after a statement, from the control before it. */
  private Node statement(Node control, @Nullable Stmt statement) {
    switch (statement) {
      case null -> {}
      case Stmt.Declare declare -> values.declare(control, declare);
      case Stmt.Evaluate evaluate -> values.value(control, evaluate.expression());
      case Stmt.Block block -> {
        Node current = control;
        for (Stmt inner : block.statements()) {
          current = statement(current, inner);
          if (!Behavior.of(inner).next()) {
            break;
          }
        }
        return current;
      }
      case Stmt.If choice -> {
        return choice(control, choice);
      }
      case Stmt.Switch choice -> {
        return choice(control, choice);
      }
      case Stmt.Loop loop -> {
        return loop(control, loop);
      }
      case Stmt.Return exit -> {
        if (exit.value() != null) {
          values.result.dependOn(values.value(control, exit.value()));
        }
        memory.leaveFunction();
      }
      case Stmt.Break _ -> around.element().breaks.add(memory.snapshot());
      case Stmt.Continue _ -> innermostLoop().continues.add(memory.snapshot());
      case Stmt.Discard _ -> {}
    }
    return control;
  }

  private Exits innermostLoop() {
    return around.stream().filter(exits -> exits.isLoop).findFirst().orElseThrow();
  }

  private Node choice(Node control, Stmt.If choice) {
    List<Node[]> ends = new ArrayList<>();
    Node after = new Node();
    Node decided = control;
    boolean jumps = false;
    for (Stmt.Branch branch : choice.branches()) {
      decided = values.decision(decided, branch.condition());
      jumps |= arm(decided, branch.body(), ends, after);
    }
    jumps |= arm(decided, choice.otherwise(), ends, after);
    memory.merge(ends);
    return jumps ? after : control;
  }

  /** Follows one way through a choice. True if it can jump out, which {@code after} then knows. */
  private boolean arm(Node control, @Nullable Stmt body, List<Node[]> ends, Node after) {
    Node[] before = memory.snapshot();
    Node end = statement(control, body);
    Behavior behavior = Behavior.of(body);
    if (behavior.next()) {
      ends.add(memory.snapshot());
    }
    memory.restore(before);
    if (!behavior.isOnlyNext()) {
      after.dependOn(end);
    }
    return !behavior.isOnlyNext();
  }

  private Node choice(Node control, Stmt.Switch choice) {
    Node decided = values.decision(control, choice.selector());
    Node after = new Node();
    Exits exits = new Exits(false);
    around.push(exits);
    choice.cases().forEach(clause -> arm(decided, clause.body(), exits.breaks, after));
    around.pop();
    memory.merge(exits.breaks);
    return Behavior.of(choice).isOnlyNext() ? control : after;
  }

  private Node loop(Node control, Stmt.Loop loop) {
    statement(control, loop.initializer());
    Node turn = new Node().dependOn(control);
    Node[] entries = memory.enterLoop();
    Exits exits = new Exits(true);
    Node end = turn;
    if (loop.condition() != null) {
      end = values.decision(turn, loop.condition());
      exits.breaks.add(memory.snapshot());
    }
    around.push(exits);
    end = statement(end, loop.body());
    around.pop();
    Behavior body = Behavior.of(loop.body());
    if (body.next()) {
      exits.continues.add(memory.snapshot());
    }
    if (body.repeats()) {
      memory.merge(exits.continues);
      end = statement(end, loop.continuing());
      if (loop.breakIf() != null) {
        end = values.decision(end, loop.breakIf());
        exits.breaks.add(memory.snapshot());
      }
      turn.dependOn(end);
      memory.repeatLoop(entries);
    }
    memory.merge(exits.breaks);
    return body.returns() ? end : control;
  }
}
