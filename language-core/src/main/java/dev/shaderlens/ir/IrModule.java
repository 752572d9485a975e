package dev.shaderlens.ir;

import dev.shaderlens.text.Lines;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Stage;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A program: its entry points, and all that they reach.
 *
 * @param lines the source that {@link Statement.Source} statements point into
 * @param overrides the pipeline constants that were used, with the values that they were given
 */
public record IrModule(Lines lines, List<Entry> entries, Map<String, Constant> overrides) {
  /**
   * An entry point. Its procedure takes and returns nothing: it reads and writes stage variables.
   *
   * @param workgroupSize three numbers in a compute stage, and otherwise none
   * @param subgroupSize what the shader requires, if anything
   */
  public record Entry(
      String name,
      Stage stage,
      List<Integer> workgroupSize,
      @Nullable Integer subgroupSize,
      Procedure procedure) {
    Entry with(Procedure other) {
      return new Entry(name, stage, workgroupSize, subgroupSize, other);
    }

    public List<Variable> variables(AddressSpace space) {
      return procedure.globals().stream().filter(variable -> variable.space() == space).toList();
    }
  }

  /** Every procedure, each after those that it calls. */
  public List<Procedure> procedures() {
    SequencedSet<Procedure> all = new LinkedHashSet<>();
    entries.forEach(entry -> collect(entry.procedure, all));
    return List.copyOf(all);
  }

  public List<Variable> globals() {
    return entries.stream()
        .flatMap(entry -> entry.procedure.globals().stream())
        .distinct()
        .toList();
  }

  private static void collect(Procedure procedure, Set<Procedure> all) {
    if (!all.contains(procedure)) {
      procedure.callees().forEach(callee -> collect(callee, all));
      all.add(procedure);
    }
  }
}
