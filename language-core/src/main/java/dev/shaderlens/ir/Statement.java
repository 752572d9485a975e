package dev.shaderlens.ir;

import dev.shaderlens.text.Span;
import dev.shaderlens.type.Type;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A step of a procedure. A value can be used until the end of the block that computes it. */
public sealed interface Statement {
  /** Says where in the source file the rest of its block comes from. */
  record Source(Span span) implements Statement {}

  /** Brings a local variable into scope, with its first value. */
  record Declare(Variable variable, Operand value) implements Statement {}

  /** Carries out an operation. The result's type is void if there is none. */
  record Apply(Temporary result, Operation operation, List<Operand> operands) implements Statement {
    public Type type() {
      return result.type();
    }

    public Operand operand(int index) {
      return operands.get(index);
    }

    public Address address() {
      return (Address) operands.getFirst();
    }
  }

  record If(Operand condition, List<Statement> then, List<Statement> otherwise)
      implements Statement {}

  /** Exactly one of the cases is the default, and none falls through. */
  record Switch(Operand selector, List<Case> cases) implements Statement {}

  record Case(List<Constant> values, boolean isDefault, List<Statement> body) {}

  /** {@code continuing} sees the body's values, and {@code breakIf} sees those of both. */
  record Loop(List<Statement> body, List<Statement> continuing, @Nullable Operand breakIf)
      implements Statement {}

  /** A statement that is always the last of its block. */
  sealed interface Exit extends Statement {}

  record Return(@Nullable Operand value) implements Exit {}

  enum Jump implements Exit {
    /** Leaves the innermost loop or switch. */
    BREAK,
    CONTINUE
  }

  /** The operands that the statement itself uses. */
  default List<Operand> operands() {
    return switch (this) {
      case Declare declare -> List.of(declare.value);
      case If choice -> List.of(choice.condition);
      case Switch choice -> List.of(choice.selector);
      case Loop loop -> Stream.ofNullable(loop.breakIf).toList();
      case Return exit -> Stream.ofNullable(exit.value).toList();
      default -> List.of();
    };
  }

  /** The blocks directly inside. */
  default List<List<Statement>> blocks() {
    return switch (this) {
      case If choice -> List.of(choice.then, choice.otherwise);
      case Switch choice -> choice.cases.stream().map(Case::body).toList();
      case Loop loop -> List.of(loop.body, loop.continuing);
      default -> List.of();
    };
  }

  /** Visits the statements of a block at any depth, outermost first. */
  static void forEach(List<Statement> block, Consumer<Statement> visitor) {
    for (Statement statement : block) {
      visitor.accept(statement);
      statement.blocks().forEach(inner -> forEach(inner, visitor));
    }
  }

  static boolean exits(List<Statement> block) {
    return !block.isEmpty() && block.getLast() instanceof Exit;
  }

  /** Whether some path leads to the end of a block in which no statement is unreachable. */
  static boolean completes(List<Statement> block) {
    return block.isEmpty()
        || switch (block.getLast()) {
          case Exit _ -> false;
          case If choice -> completes(choice.then) || completes(choice.otherwise);
          case Switch choice ->
              choice.blocks().stream().anyMatch(body -> completes(body) || breaks(body));
          case Loop loop -> loop.breakIf != null || breaks(loop.body);
          default -> true;
        };
  }

  /** Whether a block has a {@code break} for the loop or switch around it. */
  private static boolean breaks(List<Statement> block) {
    return block.stream()
        .anyMatch(each ->
            each == Jump.BREAK
                || (each instanceof If && each.blocks().stream().anyMatch(Statement::breaks)));
  }

  /** Whether a block has a {@code continue} for the loop around it. */
  static boolean continues(List<Statement> block) {
    return block.stream()
        .anyMatch(each ->
            each == Jump.CONTINUE
                || (!(each instanceof Loop)
                    && each.blocks().stream().anyMatch(Statement::continues)));
  }
}
