package dev.shaderlens.emulator.lanes;

import java.util.List;

/**
 * Finds which values differ between lanes. All that a loop carries is taken to be uniform until
 * shown otherwise, so a counter stays scalar even in a loop that lanes leave at different times.
 */
final class Divergence {
  private Divergence() {}

  static void resolve(List<Statement> statements) {
    boolean changed = true;
    while (changed) {
      changed = spread(statements);
    }
    Statement.walk(
        statements,
        statement -> {
          if (statement instanceof Loop loop) {
            loop.finish();
          }
        });
  }

  private static boolean spread(List<Statement> statements) {
    boolean changed = false;
    for (Statement statement : statements) {
      changed |= spread(statement.body());
      changed |=
          switch (statement) {
            case Value value -> value.inheritVariation();
            case Statement.Assign(Value target, Value source) -> target.varyIf(source.isVarying());
            case Loop loop -> loop.spreadVariation();
            case Statement.Store _, Statement.Guard _, Statement.Report _ -> false;
          };
    }
    return changed;
  }
}
