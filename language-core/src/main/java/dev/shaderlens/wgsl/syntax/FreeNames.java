package dev.shaderlens.wgsl.syntax;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names that a declaration uses but does not declare, each at its first use. They decide
 * the order of checking, and when a declaration has to be checked again.
 */
final class FreeNames {
  /** The attributes whose arguments are words of their own rather than expressions. */
  private static final Set<String> TAKE_WORDS = Set.of("builtin", "interpolate", "diagnostic");

  private final Map<String, Name> free = new LinkedHashMap<>();
  private final Set<String> bound = new HashSet<>();
  private final List<String> boundInOrder = new ArrayList<>();

  static List<Name> of(TopLevel node) {
    FreeNames names = new FreeNames();
    switch (node) {
      case TopLevel.Function function -> {
        names.attributes(function.attributes());
        function.parameters().forEach(names::field);
        names.attributes(function.resultAttributes());
        names.expression(function.result());
        function.parameters().forEach(parameter -> names.bind(parameter.name()));
        names.statement(function.body());
      }
      case TopLevel.Structure structure -> structure.members().forEach(names::field);
      case TopLevel.Alias alias -> names.expression(alias.type());
      case Statement statement -> names.statement(statement);
      case TopLevel.Directive _ -> {}
    }
    return List.copyOf(names.free.values());
  }

  private void field(TopLevel.Field field) {
    attributes(field.attributes());
    expression(field.type());
  }

  private void attributes(List<Attribute> attributes) {
    for (Attribute attribute : attributes) {
      if (!TAKE_WORDS.contains(attribute.name().text())) {
        attribute.arguments().forEach(this::expression);
      }
    }
  }

  private void statement(@Nullable Statement statement) {
    int outer = boundInOrder.size();
    switch (statement) {
      case null -> {}
      case Statement.Variable variable -> {
        attributes(variable.attributes());
        variable.template().forEach(this::expression);
        expression(variable.type());
        expression(variable.initializer());
        bind(variable.name());
        return;
      }
      case Statement.Attributed attributed -> statement(attributed.inner());
      case Statement.Block block -> block.statements().forEach(this::statement);
      case Statement.Assertion assertion -> expression(assertion.condition());
      case Statement.Assign assign -> {
        expression(assign.target());
        expression(assign.value());
      }
      case Statement.Ignore ignore -> expression(ignore.value());
      case Statement.Step step -> expression(step.target());
      case Statement.Evaluate evaluate -> expression(evaluate.expression());
      case Statement.If choice -> {
        for (Statement.Branch branch : choice.branches()) {
          expression(branch.condition());
          statement(branch.body());
        }
        statement(choice.otherwise());
      }
      case Statement.Switch choice -> {
        expression(choice.selector());
        for (Statement.Clause clause : choice.clauses()) {
          clause.values().forEach(this::expression);
          statement(clause.body());
        }
      }
      case Statement.Loop loop -> statement(loop.body());
      case Statement.Continuing continuing -> statement(continuing.body());
      case Statement.For loop -> {
        statement(loop.initializer());
        expression(loop.condition());
        statement(loop.update());
        statement(loop.body());
      }
      case Statement.Return exit -> expression(exit.value());
      case Statement.BreakIf exit -> expression(exit.condition());
      case Statement.Break _, Statement.Continue _, Statement.Discard _, Statement.Empty _ -> {}
    }
    while (boundInOrder.size() > outer) {
      bound.remove(boundInOrder.removeLast());
    }
  }

  private void expression(@Nullable Expression expression) {
    switch (expression) {
      case null -> {}
      case Expression.Identifier identifier -> {
        if (!bound.contains(identifier.name().text())) {
          free.putIfAbsent(identifier.name().text(), identifier.name());
        }
        identifier.template().forEach(this::expression);
      }
      case Expression.Literal _, Expression.Missing _ -> {}
      case Expression.Member member -> expression(member.base());
      case Expression.Binary binary -> {
        expression(binary.left());
        expression(binary.right());
      }
      case Expression.Call call -> {
        expression(call.callee());
        call.arguments().forEach(this::expression);
      }
      case Expression.Index index -> {
        expression(index.base());
        expression(index.index());
      }
      case Expression.Parenthesized wrapped -> expression(wrapped.inner());
      case Expression.Unary unary -> expression(unary.operand());
      case Expression.AddressOf address -> expression(address.operand());
      case Expression.Dereference dereference -> expression(dereference.operand());
    }
  }

  private void bind(Name name) {
    if (bound.add(name.text())) {
      boundInOrder.add(name.text());
    }
  }
}
