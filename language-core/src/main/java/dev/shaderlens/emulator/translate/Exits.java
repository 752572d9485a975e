package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.lanes.LoopBuilder;
import dev.shaderlens.emulator.lanes.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ways out of a piece of a function, by the label that each leads to. */
final class Exits {
  /** Stands for a label: leaves the function. */
  static final int RETURN = -1;

  /** Which of the lanes that entered the piece leave by one way, and what their variables hold. */
  record Path(Value when, State state) {}

  private final Map<Integer, Path> paths = new LinkedHashMap<>();

  Exits add(int label, Value when, State state) {
    if (!when.isFalse()) {
      paths.merge(label, new Path(when, state), Exits::join);
    }
    return this;
  }

  /** Adds the exits of a piece that only the lanes meeting a condition entered. */
  void addAll(Value condition, Exits inner) {
    inner
        .settle()
        .paths
        .forEach((label, path) -> add(label, condition.both(path.when()), path.state()));
  }

  /** Notes, of a finished piece, that if there is only one way out then all lanes take it. */
  Exits settle() {
    if (paths.size() == 1) {
      paths.replaceAll((_, path) -> new Path(path.when().builder().truth(true), path.state()));
    }
    return this;
  }

  @Nullable Path take(int label) {
    return paths.remove(label);
  }

  /** Makes the exits usable after a loop, given the state in which it was entered. */
  void leave(LoopBuilder loop, State entered) {
    settle()
        .paths
        .replaceAll((_, path) -> {
          path.state().replaceChanged(entered, loop::result);
          return new Path(loop.result(path.when()), path.state());
        });
  }

  private static Path join(Path first, Path second) {
    // The first condition alone decides, and it is the one more likely to be uniform.
    second.state().merge(first.when(), first.state());
    return new Path(first.when().either(second.when()), second.state());
  }
}
