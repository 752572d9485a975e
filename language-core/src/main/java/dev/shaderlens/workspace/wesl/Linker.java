package dev.shaderlens.workspace.wesl;

import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.Wgsl;
import dev.shaderlens.workspace.MappedText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Joins a root module and the declarations that it reaches, for one choice of flags. Each keeps its
 * author's name unless that would change what some name means.
 */
final class Linker {
  /** What a linked text is for, which decides what stands for a constant that has no value. */
  enum Purpose {
    /** Also links what the root imports and does not use, for the editor to offer. */
    EDITING(16),
    SECOND_OPINION(1000),
    RUNNING(1);

    private final int firstStandIn;

    Purpose(int firstStandIn) {
      this.firstStandIn = firstStandIn;
    }
  }

  /** A name that nothing declares, and so has the error type. */
  static final String UNKNOWN = "unknown_constant__0";

  private static final Set<String> DIRECTIVES = Set.of("enable", "requires");

  /** A linked declaration, and what each of its uses means. */
  private record Part(
      Selection scope, WeslModule.Item item, Names names, @Nullable Target[] targets) {}

  private final Modules modules;
  private final Flags flags;
  private final Map<String, Double> constants;
  private final Purpose purpose;
  private final Map<WeslModule, Selection> selections = new LinkedHashMap<>();
  private final Set<WeslModule> used = new LinkedHashSet<>();
  private final Set<Target.Declared> reached = new LinkedHashSet<>();
  private final List<Part> parts = new ArrayList<>();
  private final Set<Target.Declared> captured = new HashSet<>();
  private final Set<String> free = new HashSet<>();
  private final Map<Target.Declared, String> names = new HashMap<>();
  private final Map<String, String> authored = new HashMap<>();
  private final Map<String, Integer> standIns = new HashMap<>();
  private final Set<String> usedConstants = new HashSet<>();
  private final Map<Target.Declared, Integer> offsets = new HashMap<>();
  private final List<Mistake> mistakes = new ArrayList<>();
  private final MappedText.Builder out = new MappedText.Builder();

  private Linker(Modules modules, Flags flags, Map<String, Double> constants, Purpose purpose) {
    this.modules = modules;
    this.flags = flags;
    this.constants = constants;
    this.purpose = purpose;
  }

  static Linked link(Modules modules, Flags flags, Map<String, Double> constants, Purpose purpose) {
    Linker linker = new Linker(modules, flags, constants, purpose);
    linker.gather();
    linker.chooseNames();
    linker.write();
    return new Linked(
        linker.out.build(),
        linker.select(modules.root),
        linker.names,
        linker.authored,
        linker.offsets,
        linker.usedConstants,
        linker.mistakes);
  }

  private Selection select(WeslModule module) {
    return selections.computeIfAbsent(module, _ -> module.select(flags));
  }

  private void gather() {
    Selection root = select(modules.root);
    used.add(modules.root);
    for (WeslModule.Item item : modules.root.items) {
      if (root.keeps(item.keyword())) {
        add(root, item);
        if (item.name() != Tokens.NONE) {
          reached.add(new Target.Declared(modules.root, modules.root.tokens.word(item.name())));
        }
      }
    }
    if (purpose == Purpose.EDITING) {
      for (Import imported : root.imports.values()) {
        if (modules.resolve(modules.root, imported.path()) instanceof Target.Declared declared) {
          reach(declared);
        }
      }
    }
    for (int next = 0; next < parts.size(); next++) {
      resolveUses(parts.get(next));
    }
  }

  private void add(Selection scope, WeslModule.Item item) {
    boolean hasNames =
        !DIRECTIVES.contains(scope.module.tokens.word(item.keyword()))
            && !scope.module.is(item, "diagnostic");
    Names found = hasNames ? scope.namesIn(item) : new Names(List.of(), Set.of());
    parts.add(new Part(scope, item, found, new Target[found.uses().size()]));
  }

  private void resolveUses(Part part) {
    for (int i = 0; i < part.targets.length; i++) {
      List<String> path = part.names.uses().get(i).path();
      Target target = modules.meaning(part.scope, path);
      part.targets[i] = target;
      if (target instanceof Target.Declared declared) {
        reach(declared);
        if (part.names.locals().contains(declared.name())
            && !path.equals(List.of(declared.name()))) {
          captured.add(declared);
        }
      } else if (target == null) {
        free.add(path.getFirst());
      }
    }
  }

  /** A module's assertions come with the first of its declarations ("Side-effects"). */
  private void reach(Target.Declared declared) {
    if (reached.contains(declared)) {
      return;
    }
    WeslModule module = declared.module();
    Selection scope = select(module);
    for (WeslModule.Item item : scope.declarationsOf(declared.name())) {
      reached.add(declared);
      add(scope, item);
      if (used.add(module)) {
        module.items.stream()
            .filter(other -> module.is(other, "const_assert") && scope.keeps(other.keyword()))
            .forEach(assertion -> add(scope, assertion));
      }
    }
  }

  private void chooseNames() {
    for (Target.Declared declared : reached) {
      String name = declared.name();
      boolean unfit =
          captured.contains(declared) || (free.contains(name) && Wgsl.isPredeclared(name));
      String chosen = name;
      for (int number = 2;
          (unfit && chosen.equals(name)) || authored.containsKey(chosen);
          number++) {
        chosen = name + "__" + number;
      }
      names.put(declared, chosen);
      authored.put(chosen, name);
    }
  }

  /** WGSL wants these before all declarations. The root's stay where they are. */
  private void writeDirectives(WeslModule module) {
    for (WeslModule.Item item : module.items) {
      if (DIRECTIVES.contains(module.tokens.word(item.keyword()))
          && select(module).keeps(item.keyword())) {
        out.add(module.tokens.span(item.keyword(), item.end()).in(module.text.text()) + "\n", null);
      }
    }
  }

  private void write() {
    used.stream().filter(module -> !module.equals(modules.root)).forEach(this::writeDirectives);
    Map<Boolean, List<Part>> inRoot =
        parts.stream()
            .collect(Collectors.partitioningBy(part -> part.scope.module.equals(modules.root)));
    write(
        select(modules.root),
        new Span(0, modules.root.text.text().length()),
        inRoot.getOrDefault(true, List.of()));
    // In an order that does not depend on the root, so that editing it moves nothing.
    List<Part> imported = new ArrayList<>(inRoot.getOrDefault(false, List.of()));
    imported.sort(
        Comparator.comparing((Part part) -> part.scope.module.name)
            .thenComparingInt(part -> part.item.start()));
    out.add(imported.isEmpty() ? "" : "\n", null);
    for (Part part : imported) {
      Tokens tokens = part.scope.module.tokens;
      int start = part.item.start() == 0 ? 0 : tokens.span(part.item.start() - 1).end();
      write(part.scope, new Span(start, tokens.span(part.item.end() - 1).end()), List.of(part));
    }
    out.add(imported.isEmpty() ? "" : "\n", null);
  }

  /** Writes a stretch of a module, with the linked names in the parts that it holds. */
  private void write(Selection scope, Span stretch, List<Part> held) {
    WeslModule module = scope.module;
    int copied = stretch.start();
    for (Part part : held) {
      for (Respelling change : respellings(part)) {
        Span last = module.tokens.span(change.last);
        scope.copy(new Span(copied, module.tokens.span(change.first).start()), out);
        if (change.declares != null) {
          offsets.putIfAbsent(change.declares, out.length());
        }
        out.add(change.text, module.text.originOf(last).orElse(null));
        copied = last.end();
      }
    }
    scope.copy(new Span(copied, stretch.end()), out);
  }

  /** New text for a range of tokens, which stands for the last of them. */
  private record Respelling(int first, int last, String text, Target.@Nullable Declared declares) {}

  private List<Respelling> respellings(Part part) {
    List<Respelling> all = new ArrayList<>();
    int name = part.item.name();
    if (name != Tokens.NONE) {
      Target.Declared own =
          new Target.Declared(part.scope.module, part.scope.module.tokens.word(name));
      all.add(new Respelling(name, name, names.getOrDefault(own, own.name()), own));
    }
    for (int i = 0; i < part.targets.length; i++) {
      Names.Use use = part.names.uses().get(i);
      String text = spell(part, use, part.targets[i]);
      if (use.path().size() > 1 || !text.equals(use.path().getFirst())) {
        all.add(new Respelling(use.first(), use.last(), text, null));
      }
    }
    all.sort(Comparator.comparingInt(Respelling::first));
    return all;
  }

  private String spell(Part part, Names.Use use, @Nullable Target target) {
    String linked = target instanceof Target.Declared declared ? names.get(declared) : null;
    if (linked != null) {
      return linked;
    }
    if (target instanceof Target.Constant(String name)) {
      return valueOf(name, part.scope.module, use);
    }
    // What its own module cannot see must stay unknown, though another module may declare it.
    String name = use.path().getLast();
    if (target == null && !authored.containsKey(name)) {
      return name;
    }
    authored.put(name + "__0", name);
    return name + "__0";
  }

  private String valueOf(String constant, WeslModule module, Names.Use use) {
    usedConstants.add(constant);
    Double value = constants.get(constant);
    if (value != null) {
      String number =
          value == Math.rint(value) && Math.abs(value) < 1e18
              ? Long.toString(value.longValue())
              : value.toString();
      return value < 0 ? "(" + number + ")" : number;
    }
    if (purpose == Purpose.RUNNING && !standIns.containsKey(constant)) {
      mistakes.add(
          new Mistake(
              module.originOf(module.tokens.span(use.last())),
              span -> WeslProblem.MISSING_CONSTANT.at(span, constant)));
    }
    standIns.putIfAbsent(constant, purpose.firstStandIn + standIns.size());
    return mustBeWhole(module.tokens, use) ? String.valueOf(standIns.get(constant)) : UNKNOWN;
  }

  /** Whether a constant is an attribute's argument or an array's length, perhaps converted. */
  private static boolean mustBeWhole(Tokens tokens, Names.Use use) {
    int parent = tokens.parent(use.first());
    boolean converted = parent == use.first() - 1 && tokens.is(use.last() + 1, ")");
    return tokens.is(parent - 2, "@")
        || (tokens.is(converted ? parent - 2 : use.first() - 1, ",")
            && tokens.is(use.last() + (converted ? 2 : 1), ">"));
  }
}
