package dev.shaderlens.hlsl;

import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints the control flow of one function. */
final class StatementPrinter {
  private final Body body;
  private Span place = Span.at(0);

  StatementPrinter(Body body) {
    this.body = body;
  }

  List<String> print(List<Statement> block) {
    return print(block, () -> {});
  }

  /** Prints a block. {@code beforeContinue} writes what must run before the loop's next turn. */
  private List<String> print(List<Statement> block, Runnable beforeContinue) {
    return body.capture(() -> block.forEach(statement -> statement(statement, beforeContinue)));
  }

  private void statement(Statement statement, Runnable beforeContinue) {
    switch (statement) {
      case Statement.Source(Span span) -> place = span;
      case Statement.Declare(Variable variable, Operand value) -> {
        String initializer =
            value instanceof Constant constant
                ? body.declarations.initializer(constant)
                : body.take(value).text();
        body.line(body.declarations.define(variable.type(), body.name(variable), initializer));
      }
      case Statement.Apply apply -> new OperationPrinter(body, apply, place).print();
      case Statement.If choice -> choice(choice, beforeContinue);
      case Statement.Switch choice -> choice(choice, beforeContinue);
      case Statement.Loop loop -> loop(loop);
      case Statement.Return(Operand value) ->
          body.line(value == null ? "return;" : "return " + body.take(value).text() + ";");
      case Statement.Jump.BREAK -> body.line("break;");
      case Statement.Jump.CONTINUE -> {
        beforeContinue.run();
        body.line("continue;");
      }
    }
  }

  private void choice(Statement.If choice, Runnable beforeContinue) {
    Snippet condition = body.take(choice.condition());
    body.settle();
    List<String> then = print(choice.then(), beforeContinue);
    List<String> otherwise = print(choice.otherwise(), beforeContinue);
    if (then.isEmpty() && !otherwise.isEmpty()) {
      braces("if (" + Snippet.prefix("!", condition).text() + ")", otherwise);
      return;
    }
    body.line("if (" + condition.text() + ") {");
    body.nested(then);
    if (isOneIf(otherwise)) {
      body.line("} else " + otherwise.getFirst());
      otherwise.subList(1, otherwise.size()).forEach(body::line);
    } else if (otherwise.isEmpty()) {
      body.line("}");
    } else {
      braces("} else", otherwise);
    }
  }

  private static boolean isOneIf(List<String> lines) {
    return !lines.isEmpty()
        && lines.getFirst().startsWith("if (")
        && lines.indexOf("}") == lines.size() - 1;
  }

  private void choice(Statement.Switch choice, Runnable beforeContinue) {
    body.effect("switch (" + body.take(choice.selector()).text() + ") {");
    for (Statement.Case each : choice.cases()) {
      Stream<String> labels =
          each.values().stream().map(value -> "case " + body.take(value).text() + ":");
      List<String> lines = new ArrayList<>(print(each.body(), beforeContinue));
      if (!Statement.exits(each.body())) {
        lines.add("break;");
      }
      body.nested(
          body.capture(() ->
              braces(
                  each.isDefault() ? "default:" : labels.collect(Collectors.joining(" ")), lines)));
    }
    body.line("}");
  }

  /** Prints a {@code for} loop if the continuing block fits into one. */
  private void loop(Statement.Loop loop) {
    body.settle();
    if (loop.breakIf() != null
        || !isOneAssignment(loop.continuing())
        || Usage.continuingNeedsBody(loop)) {
      generalLoop(loop);
      return;
    }
    List<String> step = print(loop.continuing());
    if (step.size() > 1) {
      generalLoop(loop);
      return;
    }
    List<String> lines = new ArrayList<>();
    String condition = test(loop.body(), lines);
    if (step.isEmpty()) {
      braces("while (" + condition + ")", lines);
    } else {
      String start =
          body.takeDeclaration(
              ((Statement.Apply) work(loop.continuing()).getLast()).address().root(), loop);
      braces(
          "for (" + start + " " + condition + "; " + step.getFirst().replaceFirst(";$", ")"),
          lines);
    }
  }

  /**
   * Prints a loop's body into {@code lines}, but for a leading exit test, whose condition it gives.
   */
  private String test(List<Statement> block, List<String> lines) {
    List<String> condition = new ArrayList<>();
    lines.addAll(
        body.capture(() -> {
          for (Statement statement : block) {
            if (condition.isEmpty()
                && body.isAtBlockStart()
                && statement instanceof Statement.If choice
                && choice.then().isEmpty()
                && choice.otherwise().equals(List.of(Statement.Jump.BREAK))) {
              condition.add(body.take(choice.condition()).text());
            } else {
              statement(statement, () -> {});
            }
          }
        }));
    return condition.isEmpty() ? "true" : condition.getFirst();
  }

  private static List<Statement> work(List<Statement> block) {
    return block.stream().filter(statement -> !(statement instanceof Statement.Source)).toList();
  }

  private static boolean isOneAssignment(List<Statement> block) {
    List<Statement> steps = work(block);
    return steps.isEmpty()
        || (steps.stream().allMatch(Statement.Apply.class::isInstance)
            && ((Statement.Apply) steps.getLast()).operation() == Opcode.STORE);
  }

  /**
   * Repeats the continuing block at each {@code continue}, where a {@code break} might leave only a
   * switch.
   */
  private void generalLoop(Statement.Loop loop) {
    Operand breakIf = loop.breakIf();
    String done = breakIf == null ? "" : body.scratch(Scalar.BOOL);
    Runnable continuing =
        () -> {
          body.settle();
          loop.continuing().forEach(statement -> statement(statement, () -> {}));
          if (breakIf != null) {
            body.line(done + " = " + body.take(breakIf).text() + ";");
          }
        };
    List<String> lines = new ArrayList<>(print(loop.body(), continuing));
    if (!Statement.exits(loop.body())) {
      lines.addAll(body.capture(continuing));
    }
    braces(breakIf == null ? "while (true)" : "while (!" + done + ")", lines);
  }

  private void braces(String heading, List<String> lines) {
    body.line(heading + " {");
    body.nested(lines);
    body.line("}");
  }
}
