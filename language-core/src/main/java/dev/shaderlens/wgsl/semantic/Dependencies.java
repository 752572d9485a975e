package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.text.Place;
import dev.shaderlens.wgsl.syntax.Name;
import dev.shaderlens.wgsl.syntax.TopLevel;
import dev.shaderlens.wgsl.syntax.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which top-level declarations use which, and so the order to check them in ("Declaration and
 * Scope").
 */
final class Dependencies {
  static final int NONE = -1;

  /** A finding, and the declaration that its spans are in. */
  record Located(int declaration, Finding finding) {}

  private final List<Parsed<Unit>> file;
  private final Map<String, Integer> byName;

  /** For each declaration and each of its free names, the declaration of that name, or none. */
  private final int[][] uses;

  private final boolean[] used;
  private final int[] order;
  private final List<Located> findings = new ArrayList<>();

  /** Most edits leave the declared names as they were, and so what the other declarations use. */
  Dependencies(List<Parsed<Unit>> file, @Nullable Dependencies previous) {
    this.file = file;
    Dependencies alike = previous != null && previous.declaresTheSameAs(file) ? previous : null;
    this.byName = alike == null ? declareAll() : alike.byName;
    this.uses = new int[file.size()][];
    this.used = new boolean[file.size()];
    this.order = new int[file.size()];
    for (int i = 0; i < file.size(); i++) {
      uses[i] =
          alike != null && alike.file.get(i).isSame(file.get(i))
              ? alike.uses[i]
              : freeNames(i).stream().mapToInt(name -> indexOf(name.text())).toArray();
      for (int target : uses[i]) {
        if (target != NONE) {
          used[target] = true;
        }
      }
    }
    sort();
  }

  private Map<String, Integer> declareAll() {
    Map<String, Integer> declared = HashMap.newHashMap(file.size());
    for (int i = 0; i < file.size(); i++) {
      Name name = nameOf(file.get(i));
      if (name != null && declared.putIfAbsent(name.text(), i) != null) {
        findings.add(
            new Located(
                i,
                CommonProblem.redeclared(
                    name.text(), name.span(), Place.Anchor.nameOf(name.text()))));
      }
    }
    return declared;
  }

  /** Whether another version of the file has the same names in the same places, each once. */
  private boolean declaresTheSameAs(List<Parsed<Unit>> other) {
    if (other.size() != file.size() || !findings.isEmpty()) {
      return false;
    }
    for (int i = 0; i < file.size(); i++) {
      if (!file.get(i).isSame(other.get(i))) {
        Name before = nameOf(file.get(i));
        Name after = nameOf(other.get(i));
        if (before == null || after == null || !before.text().equals(after.text())) {
          return false;
        }
      }
    }
    return true;
  }

  int indexOf(String name) {
    return byName.getOrDefault(name, NONE);
  }

  int[] usesOf(int declaration) {
    return uses[declaration];
  }

  boolean isUsed(int declaration) {
    return used[declaration];
  }

  /** Each declaration comes after those it uses, unless they are in a cycle. */
  int[] order() {
    return order;
  }

  /** Names declared twice, and cycles. */
  List<Located> findings() {
    return findings;
  }

  private static @Nullable Name nameOf(Parsed<Unit> declaration) {
    Unit unit = declaration.syntax();
    Name name = unit == null ? null : unit.node().name();
    return name == null || name.text().isEmpty() ? null : name;
  }

  private List<Name> freeNames(int declaration) {
    Unit unit = file.get(declaration).syntax();
    return unit == null ? List.of() : unit.freeNames();
  }

  /** A depth-first search with a stack of its own, because chains of declarations can be long. */
  private void sort() {
    int[] nextUse = new int[file.size()];
    int[] depthOf = new int[file.size()];
    boolean[] done = new boolean[file.size()];
    int sorted = 0;
    List<Integer> path = new ArrayList<>();
    for (int root = 0; root < file.size(); root++) {
      if (!done[root]) {
        path.add(root);
        depthOf[root] = 1;
      }
      while (!path.isEmpty()) {
        int current = path.getLast();
        if (nextUse[current] == uses[current].length) {
          done[current] = true;
          order[sorted++] = path.removeLast();
          continue;
        }
        int use = nextUse[current]++;
        int target = uses[current][use];
        if (target != NONE && !done[target] && depthOf[target] > 0) {
          reportCycle(path.subList(depthOf[target] - 1, path.size()), freeNames(current).get(use));
        } else if (target != NONE && !done[target]) {
          path.add(target);
          depthOf[target] = path.size();
        }
      }
    }
  }

  private void reportCycle(List<Integer> cycle, Name closing) {
    String names =
        cycle.stream()
                .limit(8)
                .map(i -> "`" + Objects.requireNonNull(nameOf(file.get(i))).text() + "` → ")
                .collect(Collectors.joining())
            + (cycle.size() > 8 ? "… → `" : "`")
            + closing.text()
            + "`";
    Unit first = Objects.requireNonNull(file.get(cycle.getFirst()).syntax());
    WgslProblem problem =
        first.node() instanceof TopLevel.Function
            ? WgslProblem.RECURSION
            : WgslProblem.DECLARATION_CYCLE;
    findings.add(
        new Located(
            cycle.getLast(),
            problem
                .at(Place.Anchor.nameOf(closing.text()), closing.text(), names)
                .note(closing.span(), "The cycle closes here.")));
  }
}
