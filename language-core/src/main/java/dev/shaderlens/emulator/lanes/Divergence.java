package dev.shaderlens.emulator.lanes;

import java.util.List;
import java.util.Map;

/**
 * Finds which values differ between lanes. All that a loop carries is taken to be uniform until
 * shown otherwise, so a counter stays scalar even in a loop that lanes leave at different times.
 */
record Divergence(Map<Memory, Value> laneBases) {
  void resolve(List<List<Statement>> parts) {
    boolean changed = true;
    while (changed) {
      changed = parts.stream().map(this::spread).reduce(false, Boolean::logicalOr);
    }
    parts.forEach(part ->
        Statement.walk(
            part,
            statement -> {
              if (statement instanceof Loop loop) {
                loop.finish();
              }
            }));
  }

  private boolean spread(List<Statement> statements) {
    boolean changed = false;
    for (Statement statement : statements) {
      changed |= spread(statement.body());
      changed |=
          switch (statement) {
            case Value value -> value.inheritVariation();
            case Statement.Assign(Value target, Value source) -> target.varyIf(source.isVarying());
            case Loop loop -> loop.spreadVariation();
            case Statement.Store store -> {
              Value base = laneBases.get(store.address().memory());
              yield base != null && base.varyIf(store.inputs().stream().anyMatch(Value::isVarying));
            }
            case Statement.Guard _, Statement.Report _ -> false;
          };
    }
    return changed;
  }
}
