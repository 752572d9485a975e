package dev.shaderlens.testing;

import dev.shaderlens.constant.Operator;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.Constant;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Operand;
import dev.shaderlens.ir.Operation;
import dev.shaderlens.ir.Procedure;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.Temporary;
import dev.shaderlens.ir.TextureAccess;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Prints the IR, for tests and for finding faults. */
public final class IrPrinter {
  private final StringBuilder text = new StringBuilder();
  private final Map<Object, String> names = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  private IrPrinter() {}

  public static String print(IrModule module) {
    IrPrinter printer = new IrPrinter();
    for (Variable global : module.globals()) {
      printer.line(
          0,
          "var<"
              + global.space()
              + "> "
              + printer.name(global, global.name())
              + ": "
              + global.type());
    }
    module.procedures().forEach(printer::procedure);
    for (IrModule.Entry entry : module.entries()) {
      printer.line(0, entry.stage() + " " + printer.name(entry.procedure(), entry.name()));
    }
    return printer.text.toString();
  }

  private void procedure(Procedure procedure) {
    String parameters =
        procedure.parameters().stream()
            .map(each -> operand(each) + ": " + each.type())
            .collect(Collectors.joining(", "));
    block(
        0,
        "fn " + name(procedure, procedure.name()) + "(" + parameters + "): " + procedure.result(),
        procedure.body());
  }

  private void block(int depth, String heading, List<Statement> block) {
    line(depth, heading);
    block.forEach(statement -> statement(depth + 1, statement));
  }

  private void statement(int depth, Statement statement) {
    switch (statement) {
      case Statement.Source _ -> {}
      case Statement.Declare(Variable variable, Operand value) ->
          line(depth, "var " + name(variable, variable.name()) + " = " + operand(value));
      case Statement.Apply apply -> {
        String result =
            apply.type() == Special.VOID
                ? ""
                : operand(apply.result()) + ": " + apply.type() + " = ";
        line(depth, result + operation(apply.operation()) + " " + operands(apply.operands()));
      }
      case Statement.If(Operand condition, var then, var otherwise) -> {
        block(depth, "if " + operand(condition), then);
        if (!otherwise.isEmpty()) {
          block(depth, "else", otherwise);
        }
      }
      case Statement.Switch(Operand selector, var cases) -> {
        line(depth, "switch " + operand(selector));
        cases.forEach(each ->
            block(
                depth + 1,
                (each.isDefault() ? "default " : "case ") + operands(each.values()),
                each.body()));
      }
      case Statement.Loop(var body, var continuing, Operand breakIf) -> {
        block(depth, "loop", body);
        block(depth, "continuing", continuing);
        if (breakIf != null) {
          line(depth + 1, "break if " + operand(breakIf));
        }
      }
      case Statement.Return exit -> line(depth, "return " + operands(exit.operands()));
      case Statement.Jump jump -> line(depth, lowerCase(jump));
    }
  }

  private String operation(Operation operation) {
    return switch (operation) {
      case Opcode opcode -> lowerCase(opcode);
      case Operation.Arithmetic(Operator operator) -> lowerCase(operator);
      case Operation.Extract(int index) -> "extract[" + index + "]";
      case Operation.Swizzle(var components) -> "swizzle" + components;
      case Operation.Call(Procedure callee) -> "call " + name(callee, callee.name());
      case TextureAccess(var kind, var roles) ->
          "texture_" + lowerCase(kind) + roles.stream().map(IrPrinter::lowerCase).toList();
    };
  }

  private String operands(List<? extends Operand> operands) {
    return operands.stream().map(this::operand).collect(Collectors.joining(", "));
  }

  private String operand(Operand operand) {
    return switch (operand) {
      case Temporary temporary -> "%" + name(temporary, temporary.name());
      case Address(Variable root, var steps) ->
          "&"
              + name(root, root.name())
              + steps.stream().map(this::step).collect(Collectors.joining());
      case Constant constant ->
          switch (constant.type()) {
            case Scalar.BOOL -> String.valueOf(!constant.isZero());
            case Scalar scalar when scalar.isFloat() -> String.valueOf((float) constant.number());
            case Scalar scalar -> constant.integer() + (scalar.isUnsigned() ? "u" : "");
            default ->
                constant.type() + "(" + (constant.isZero() ? "" : operands(constant.parts())) + ")";
          };
    };
  }

  private String step(Address.Step step) {
    return switch (step) {
      case Address.Member member -> "." + member.index();
      case Address.Element element -> "[" + operand(element.index()) + "]";
      case Address.View view -> "<" + view.type() + " at " + operand(view.offset()) + ">";
    };
  }

  private String name(Object thing, String wish) {
    return names.computeIfAbsent(
        thing, _ -> !wish.isEmpty() && taken.add(wish) ? wish : wish + "#" + names.size());
  }

  private void line(int depth, String line) {
    text.repeat("  ", depth).append(line.stripTrailing()).append('\n');
  }

  private static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
