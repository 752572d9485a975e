package dev.shaderlens.emulator.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Collects the events of the fragments at one pixel, which may be shaded side by side. */
final class Recording {
  private static final int MAX_EVENTS = 50_000;

  private record Fragment(float depth, List<Trace.Event> events) {}

  private final List<Fragment> fragments = new ArrayList<>();
  private final Map<Integer, Fragment> byLane = new HashMap<>();

  synchronized void begin(int lane, float depth) {
    fragments.add(new Fragment(depth, new ArrayList<>()));
    byLane.put(lane, fragments.getLast());
  }

  synchronized void add(int lane, Supplier<Trace.Event> event) {
    List<Trace.Event> events = Objects.requireNonNull(byLane.get(lane)).events();
    if (events.size() < MAX_EVENTS) {
      events.add(event.get());
    }
  }

  /** Of two at the same depth, the one drawn last. */
  synchronized Trace nearest() {
    List<Trace.Event> events =
        fragments.reversed().stream()
            .min(Comparator.comparingDouble(Fragment::depth))
            .map(Fragment::events)
            .orElse(List.of());
    return new Trace(List.copyOf(events), events.size() < MAX_EVENTS);
  }
}
