package dev.shaderlens.preview.live;

import dev.shaderlens.lower.Items;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Op;
import dev.shaderlens.model.Placed;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A value that is drawn in place of the output, in the terms of the emulator's inspector.
 *
 * @param span what stands for it in the analysed text
 * @param line from 1
 * @param expression set if the value has no name in the source, so that lowering must give it one
 */
record Watch(Span span, int line, String name, Type type, @Nullable Expr expression) {
  /**
   * The value that a selection or a cursor points at, if it is a number or a vector in a function.
   */
  static Optional<Watch> at(Analysis analysis, Span selection) {
    return new Items(analysis)
        .functions().stream()
            .filter(found -> found.home().span().contains(selection))
            .flatMap(found ->
                new Search(analysis.lines(), found.home(), selection.shifted(-found.home().start()))
                    .in(found).stream())
            .findFirst();
  }

  private static boolean canDraw(Type type) {
    return type.loaded() instanceof Scalar || type.loaded() instanceof Type.Vector;
  }

  /** Looks for the innermost value around a selection, which is relative to its declaration. */
  private record Search(Lines lines, Placed home, Span selection) {
    Optional<Watch> in(Items.Found<Item.Function> function) {
      return function.item().symbol().parameters().stream()
          .filter(parameter -> canDraw(parameter.type()))
          .flatMap(parameter ->
              nameOf(parameter)
                  .filter(name -> name.contains(selection))
                  .map(name -> named(name, name, parameter))
                  .stream())
          .findFirst()
          .or(() -> in(function.item().body()));
    }

    private Optional<Watch> in(Stmt statement) {
      List<Watch> found = new ArrayList<>();
      statement.forEachChild(
          child -> in(child).ifPresent(found::add),
          child -> in(child, statement).ifPresent(found::add));
      if (!found.isEmpty() || !statement.span().contains(selection)) {
        return found.stream().findFirst();
      }
      return switch (statement) {
        case Stmt.Declare(Span span, Symbol.Variable variable, var _)
            when canDraw(variable.type()) && variable.value() == null ->
            nameOf(variable).map(name -> named(name, span, variable));
        case Stmt.Return(var _, Expr value) when value != null -> unnamed(value);
        default -> Optional.empty();
      };
    }

    private Optional<Watch> in(Expr expression, Stmt statement) {
      if (!expression.span().contains(selection)) {
        return Optional.empty();
      }
      if (expression.op() instanceof Op.Assign || expression.op() instanceof Op.Step) {
        Expr target = root(expression.operand(0));
        if (target.span().contains(selection)
            && target.op() instanceof Op.Name(Symbol.Variable variable)
            && canDraw(variable.type())) {
          return Optional.of(named(target.span(), statement.span(), variable));
        }
      }
      // The operands of a constant are never computed.
      return expression.operands().stream()
          .filter(_ -> expression.value() == null)
          .flatMap(operand -> in(operand, statement).stream())
          .findFirst()
          .or(() -> unnamed(expression));
    }

    private static Expr root(Expr reference) {
      return reference.operands().isEmpty() ? reference : root(reference.operand(0));
    }

    private Optional<Span> nameOf(Symbol.Variable variable) {
      return home.declaration().definitions().stream()
          .filter(definition -> definition.symbol().equals(variable))
          .map(Definition::name)
          .findFirst();
    }

    private Watch named(Span name, Span statement, Symbol.Variable variable) {
      return new Watch(
          home.absolute(name), lineOf(statement), variable.name(), variable.type().loaded(), null);
    }

    private Optional<Watch> unnamed(Expr expression) {
      return Optional.of(expression)
          .filter(value -> canDraw(value.type()))
          .map(value ->
              new Watch(
                  home.absolute(value.span()),
                  lineOf(value.span()),
                  PipelineOptions.WATCHED,
                  value.type().loaded(),
                  value));
    }

    private int lineOf(Span span) {
      return lines.line(home.absolute(span).start()) + 1;
    }
  }

  /** The same value after an edit: the one with the same text that is nearest to where it was. */
  Optional<Watch> followed(Analysis before, Analysis after) {
    String text = span.in(before.text());
    int common = Arrays.mismatch(before.text().toCharArray(), after.text().toCharArray());
    boolean editedAbove = common >= 0 && common <= span.start();
    int growth = after.text().length() - before.text().length();
    int expected = span.start() + (editedAbove ? growth : 0);
    boolean editedWithin =
        common > span.start() && common < span.end() && span.length() + growth > 0;
    Optional<Watch> resized =
        editedWithin ? at(after, new Span(span.start(), span.end() + growth)) : Optional.empty();
    return resized.or(() ->
        Pattern.compile(Pattern.quote(text))
            .matcher(after.text())
            .results()
            .map(match -> new Span(match.start(), match.end()))
            .sorted(Comparator.comparingInt(match -> Math.abs(match.start() - expected)))
            .flatMap(match -> at(after, match).filter(watch -> watch.span.equals(match)).stream())
            .findFirst());
  }
}
