package dev.shaderlens.preview.live;

import dev.shaderlens.emulator.inspect.Trace;
import dev.shaderlens.lower.Items;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Stmt;
import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.spirv.Op;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a pixel's trace against the source. Moments are indices into the trace. */
final class History {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+");

  /** A turn of a loop or a call: the body that was run, and when. */
  private record Turn(Span function, Span body, int start, int end) {
    boolean covers(int moment) {
      return moment >= start && moment < end;
    }
  }

  /** A function's body, and the offset that its spans are relative to. */
  private record Body(String name, Span function, Stmt.Block block) {
    Span absolute(Stmt statement) {
      return statement.span().shifted(function.start());
    }
  }

  private final Program program;
  private final Trace trace;
  private final List<Body> bodies;

  /** The offsets at which the module has code. */
  private final Set<Integer> marks;

  /** For each name on each line, when it was given a value. */
  private final Map<String, List<Integer>> passes = new LinkedHashMap<>();

  History(Program program, int[] spirv, Trace trace) {
    this.program = program;
    this.trace = trace;
    this.bodies =
        new Items(program.analysis())
            .functions().stream()
                .map(found ->
                    new Body(
                        program.authored(found.item().symbol().name()),
                        found.home().span(),
                        found.item().body()))
                .toList();
    Lines lines = program.analysis().lines();
    this.marks =
        Instruction.readAll(spirv).stream()
            .filter(each -> each.op() == Op.LINE)
            .map(each -> lines.offset(each.operand(1) - 1, each.operand(2) - 1))
            .collect(Collectors.toSet());
    for (int moment = 0; moment < trace.events().size(); moment++) {
      if (trace.events().get(moment) instanceof Trace.Assigned value && value.line() > 0) {
        passes
            .computeIfAbsent(value.line() + ":" + value.name(), _ -> new ArrayList<>())
            .add(moment);
      }
    }
  }

  /** With no choice, each value is the last that it had. */
  Inspection inspection(Inspection.@Nullable Choice choice) {
    List<Integer> ofChoice = choice == null ? null : passes.get(choice.id());
    int chosen =
        choice == null || ofChoice == null
            ? -1
            : ofChoice.get(Math.clamp(choice.pass(), 0, ofChoice.size() - 1));
    Turn turn = chosen < 0 ? null : turnAround(chosen).orElse(null);
    List<Inspection.Value> values = new ArrayList<>();
    passes.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> offset(entry.getValue().getFirst())))
        .forEach(entry -> {
          List<Integer> moments = entry.getValue();
          int pass =
              moments.contains(chosen)
                  ? moments.indexOf(chosen)
                  : turn == null ? moments.size() - 1 : passIn(turn, moments);
          if (pass >= 0) {
            value(entry.getKey(), moments, pass).ifPresent(values::add);
          }
        });
    return new Inspection(values, trace.complete() ? skipped(turn) : List.of(), trace.complete());
  }

  /** The pass that belongs to a turn, or -1 for a line of its body that it left out. */
  private int passIn(Turn turn, List<Integer> moments) {
    int before = (int) moments.stream().filter(moment -> moment < turn.start).count();
    boolean during = before < moments.size() && turn.covers(moments.get(before));
    int offset = offset(moments.getFirst());
    if (turn.body.touches(offset)) {
      return during ? before : -1;
    }
    boolean above = turn.function.touches(offset) && offset < turn.body.start();
    boolean below = turn.function.touches(offset) && !above;
    return Math.clamp(below || (during && !above) ? before : before - 1, 0, moments.size() - 1);
  }

  /**
   * The turn of the innermost loop, or else the call, in which a value was computed or which it
   * begins.
   */
  private Optional<Turn> turnAround(int moment) {
    int offset = offset(moment);
    return bodyAt(offset)
        .flatMap(body -> {
          Stmt repeated =
              innermostLoop(body, body.block, offset).map(Stmt.Loop::body).orElse(body.block);
          Span span = body.absolute(repeated);
          List<Integer> starts = startsOf(body, repeated);
          int earlier = (int) starts.stream().filter(start -> start <= moment).count();
          int index = offset < span.start() ? earlier : earlier - 1;
          return index < 0 || index >= starts.size()
              ? Optional.empty()
              : Optional.of(
                  new Turn(
                      body.function,
                      span,
                      starts.get(index),
                      index + 1 < starts.size() ? starts.get(index + 1) : trace.events().size()));
        });
  }

  private static Optional<Stmt.Loop> innermostLoop(Body body, Stmt statement, int offset) {
    return children(statement).stream()
        .filter(child -> body.absolute(child).touches(offset))
        .flatMap(child -> innermostLoop(body, child, offset).stream())
        .findFirst()
        .or(() -> statement instanceof Stmt.Loop loop ? Optional.of(loop) : Optional.empty());
  }

  /** When a body was entered: its first statement was reached from elsewhere in the function. */
  private List<Integer> startsOf(Body body, Stmt repeated) {
    Stmt first = repeated;
    while (first instanceof Stmt.Block block && !block.statements().isEmpty()) {
      first = block.statements().getFirst();
    }
    Span opening = body.absolute(first);
    List<Integer> starts = new ArrayList<>();
    boolean within = false;
    for (int moment = 0; moment < trace.events().size(); moment++) {
      if (trace.events().get(moment) instanceof Trace.Reached
          && body.function.touches(offset(moment))) {
        if (!within && offset(moment) == opening.start()) {
          starts.add(moment);
        }
        within = opening.touches(offset(moment));
      }
    }
    return starts;
  }

  private List<Excerpt> skipped(@Nullable Turn turn) {
    Set<Integer> reached =
        IntStream.range(0, trace.events().size())
            .filter(moment -> trace.events().get(moment) instanceof Trace.Reached)
            .filter(
                moment -> turn == null || turn.covers(moment) || !turn.body.touches(offset(moment)))
            .mapToObj(this::offset)
            .collect(Collectors.toSet());
    return bodies.stream()
        .filter(body -> reached.stream().anyMatch(body.function::touches))
        .flatMap(body -> skipped(body, body.block, reached))
        .flatMap(span -> Excerpt.of(program, span).stream())
        .toList();
  }

  private Stream<Span> skipped(Body body, Stmt statement, Set<Integer> reached) {
    Span span = body.absolute(statement);
    return !(statement instanceof Stmt.Block)
            && marks.contains(span.start())
            && !reached.contains(span.start())
        ? Stream.of(span)
        : children(statement).stream().flatMap(child -> skipped(body, child, reached));
  }

  private static List<Stmt> children(Stmt statement) {
    List<Stmt> children = new ArrayList<>();
    statement.forEachChild(children::add, _ -> {});
    return children;
  }

  private Optional<Inspection.Value> value(String id, List<Integer> moments, int pass) {
    Trace.Assigned value = (Trace.Assigned) trace.events().get(moments.get(pass));
    List<Double> numbers = value.numbers();
    boolean couldBeColor =
        (numbers.size() == 3 || numbers.size() == 4)
            && value.text().matches("\\(\\d+\\.[^(]*")
            && numbers.stream().allMatch(number -> number >= 0 && number <= 1);
    return nameOf(value, offset(moments.get(pass)))
        .flatMap(name -> Excerpt.of(program, name))
        .map(place ->
            new Inspection.Value(
                id,
                bodyAt(offset(moments.get(pass))).map(Body::name).orElse(""),
                place,
                program.authored(value.name()),
                Digits.shorten(value.text()),
                value.text(),
                couldBeColor ? numbers : null,
                pass,
                moments.size()));
  }

  /** Where its line names a value. One that it does not name is the compiler's own. */
  private Optional<Span> nameOf(Trace.Assigned value, int statement) {
    Analysis analysis = program.analysis();
    String name = value.name().replace("[…]", "");
    Span rest =
        new Span(statement, Math.max(statement, analysis.lines().span(value.line() - 1).end()));
    return WORD.matcher(analysis.text())
        .region(rest.start(), rest.end())
        .results()
        .filter(word -> word.group().equals(name))
        .findFirst()
        .map(word -> new Span(word.start(), word.end()))
        .or(() ->
            Optional.of(Span.at(statement))
                .filter(_ ->
                    bodies.stream()
                        .anyMatch(body -> body.absolute(body.block).touches(statement))));
  }

  private Optional<Body> bodyAt(int offset) {
    return bodies.stream().filter(body -> body.function.touches(offset)).findFirst();
  }

  private int offset(int moment) {
    Trace.Event event = trace.events().get(moment);
    return program
        .analysis()
        .lines()
        .offset(Math.max(0, event.line() - 1), Math.max(0, event.column() - 1));
  }
}
