package dev.shaderlens.ir;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The frame of a pass: copies a module, and lets a rule replace each operation. */
public final class Rewriter {
  /** Writes what stands for an operation, and gives its result. */
  public interface Rule {
    Operand rewrite(IrBuilder builder, Statement.Apply apply);
  }

  private final Rule rule;
  private final Map<Procedure, Procedure> procedures;
  private final Map<Temporary, Operand> results = new HashMap<>();
  private final IrBuilder builder = new IrBuilder();

  private Rewriter(Rule rule, Map<Procedure, Procedure> procedures) {
    this.rule = rule;
    this.procedures = procedures;
  }

  public static IrModule rewrite(IrModule module, Rule rule) {
    Map<Procedure, Procedure> procedures = new HashMap<>();
    for (Procedure procedure : module.procedures()) {
      Rewriter rewriter = new Rewriter(rule, procedures);
      procedures.put(
          procedure,
          new Procedure(
              procedure.name(),
              procedure.parameters(),
              procedure.result(),
              rewriter.block(procedure.body())));
    }
    List<IrModule.Entry> entries =
        module.entries().stream()
            .map(entry -> entry.with(Objects.requireNonNull(procedures.get(entry.procedure()))))
            .toList();
    return new IrModule(module.lines(), entries, module.overrides());
  }

  private List<Statement> block(List<Statement> block) {
    return builder.block(() -> block.forEach(this::statement));
  }

  private void statement(Statement statement) {
    switch (statement) {
      case Statement.Apply(Temporary result, Operation operation, List<Operand> operands) -> {
        Operation current =
            operation instanceof Operation.Call(Procedure callee)
                ? new Operation.Call(Objects.requireNonNull(procedures.get(callee)))
                : operation;
        Statement.Apply apply =
            new Statement.Apply(result, current, operands.stream().map(this::operand).toList());
        results.put(result, rule.rewrite(builder, apply));
      }
      case Statement.Declare(Variable variable, Operand value) ->
          builder.add(new Statement.Declare(variable, operand(value)));
      case Statement.If(Operand condition, var then, var otherwise) ->
          builder.add(new Statement.If(operand(condition), block(then), block(otherwise)));
      case Statement.Switch(Operand selector, var cases) ->
          builder.add(
              new Statement.Switch(operand(selector), cases.stream().map(this::clause).toList()));
      case Statement.Loop(var body, var continuing, Operand breakIf) ->
          builder.add(
              new Statement.Loop(
                  block(body), block(continuing), breakIf == null ? null : operand(breakIf)));
      case Statement.Return(Operand value) ->
          builder.add(new Statement.Return(value == null ? null : operand(value)));
      case Statement.Source _, Statement.Jump _ -> builder.add(statement);
    }
  }

  private Statement.Case clause(Statement.Case clause) {
    return new Statement.Case(clause.values(), clause.isDefault(), block(clause.body()));
  }

  private Operand operand(Operand operand) {
    return switch (operand) {
      case Constant _ -> operand;
      case Temporary temporary -> results.getOrDefault(temporary, temporary);
      case Address address -> address.map(this::operand);
    };
  }
}
