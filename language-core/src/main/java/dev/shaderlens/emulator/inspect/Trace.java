package dev.shaderlens.emulator.inspect;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * What a fragment shader did at one pixel, in order.
 *
 * @param complete false if the shader went on after the most events that are kept
 */
public record Trace(List<Event> events, boolean complete) {
  /** Something that happened at a line. Lines and columns are those of {@code OpLine}. */
  public sealed interface Event {
    int line();

    int column();
  }

  /** A statement or condition began. */
  public record Reached(int line, int column) implements Event {}

  /**
   * A name was given a value. A part of a large variable is named like {@code cells[…]}.
   *
   * @param text the value for people, such as {@code (0.5, 1.0)} or {@code {hit: true, id: 3}}
   * @param numbers its scalars, with booleans as 0 and 1
   */
  public record Assigned(int line, int column, String name, String text, List<Double> numbers)
      implements Event {}

  public Set<Integer> linesReached() {
    return events.stream().map(Event::line).collect(Collectors.toCollection(TreeSet::new));
  }

  public List<Assigned> values() {
    return events.stream().filter(Assigned.class::isInstance).map(Assigned.class::cast).toList();
  }
}
