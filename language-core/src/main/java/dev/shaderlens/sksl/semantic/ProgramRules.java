package dev.shaderlens.sksl.semantic;

import dev.shaderlens.analysis.Assembly;
import dev.shaderlens.diagnostic.Problem;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.GlslHabits;
import dev.shaderlens.sksl.syntax.Modifiers;
import dev.shaderlens.sksl.syntax.TopLevel;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rules that take all of a program's declarations. They read only each one's summary. */
final class ProgramRules {
  private static final int MAX_CALL_DEPTH = 50;

  private final Settings settings;
  private final List<Checked> program;
  private final Assembly assembly;
  private final Map<Global.Signature, Integer> definitions = new LinkedHashMap<>();
  private final Set<Global.Signature> visited = new HashSet<>();
  private final List<Global.Signature> callers = new ArrayList<>();
  private final Map<String, Integer> localSize = new HashMap<>();
  private final Set<List<@Nullable Integer>> bindings = new HashSet<>();

  /** For the combined samplers so far, whether they have {@code layout(texture)}. */
  private final Set<Boolean> samplerLayouts = new HashSet<>();

  private long globalSlots;

  ProgramRules(Settings settings, List<Checked> program, Assembly assembly) {
    this.settings = settings;
    this.program = program;
    this.assembly = assembly;
  }

  /** Checks the program, and gives its workgroup size. */
  List<Integer> check() {
    for (int i = 0; i < program.size(); i++) {
      checkSettings(i);
      for (Item item : program.get(i).declaration().items()) {
        switch (item) {
          case Item.Function function ->
              definitions.putIfAbsent(Global.Signature.of(function.symbol()), i);
          case Item.Global global -> checkGlobal(i, global.symbol());
        }
      }
    }
    // What is missing from a program may only be hidden by its other errors.
    boolean sound =
        program.stream()
            .flatMap(each -> each.declaration().findings().stream())
            .noneMatch(finding -> finding.severity() == Severity.ERROR);
    definitions.keySet().forEach(function -> followCalls(function, sound));
    if (sound) {
      checkEntryPoint();
    }
    return Qualifiers.LOCAL_SIZES.stream().map(name -> localSize.getOrDefault(name, 1)).toList();
  }

  private void checkSettings(int index) {
    switch (program.get(index).parsed().syntax()) {
      case TopLevel.Version version when index > 0 ->
          assembly.add(index, SkslProblem.MISPLACED_VERSION.at(version.span()));
      case TopLevel.Defaults(Span span, Modifiers modifiers) -> {
        for (String name : Qualifiers.LOCAL_SIZES) {
          Integer size = modifiers.layoutValue(name);
          if (size != null && localSize.putIfAbsent(name, size) != null) {
            assembly.add(index, SkslProblem.REPEATED_SETTING.at(span, "`" + name + "`"));
          }
        }
      }
      case TopLevel.Structure block when block.isBlock() -> {
        Modifiers modifiers = block.type().modifiers();
        if (modifiers.hasLayout("binding")
            && !bindings.add(
                Arrays.asList(modifiers.layoutValue("set"), modifiers.layoutValue("binding")))) {
          assembly.add(
              index,
              SkslProblem.REPEATED_SETTING.at(block.type().span(), "A block with this binding"));
        }
      }
      case null, default -> {}
    }
  }

  private void checkGlobal(int index, Symbol.Variable variable) {
    Type type = variable.type().loaded();
    boolean fitted = globalSlots < Types.SLOT_LIMIT;
    globalSlots += settings.isEffect() ? SkslTypes.slots(type) : 0;
    if (fitted && globalSlots >= Types.SLOT_LIMIT) {
      assembly.add(
          index,
          SkslProblem.TOO_MANY_VALUES.at(
              Place.Anchor.nameOf(variable.name()), "With this, the globals are"));
    }
    if (type instanceof Type.CombinedSampler
        && samplerLayouts.add(variable.decorations().qualifiers().contains("texture"))
        && samplerLayouts.size() > 1) {
      assembly.add(
          index, SkslProblem.MIXED_SAMPLER_LAYOUTS.at(Place.Anchor.nameOf(variable.name())));
    }
  }

  private void followCalls(Global.Signature function, boolean sound) {
    if (!visited.add(function)) {
      return;
    }
    int index = Objects.requireNonNull(definitions.get(function));
    if (callers.size() >= MAX_CALL_DEPTH) {
      assembly.add(index, SkslProblem.CALL_DEPTH.at(nameOf(index)));
      return;
    }
    callers.add(function);
    program
        .get(index)
        .calls()
        .forEach((callee, span) -> {
          Integer target = definitions.get(callee);
          int cycle = callers.indexOf(callee);
          if (target == null) {
            if (sound) {
              assembly.add(index, SkslProblem.UNDEFINED_FUNCTION.at(span, callee.name()));
            }
          } else if (cycle >= 0) {
            reportRecursion(target, callers.subList(cycle, callers.size()));
          } else {
            followCalls(callee, sound);
          }
        });
    callers.removeLast();
  }

  private void reportRecursion(int declaration, List<Global.Signature> cycle) {
    String through =
        cycle.stream()
            .skip(1)
            .map(each -> "`" + each.name() + "`, which calls ")
            .collect(Collectors.joining());
    String chain =
        "`%s` calls %s"
            .formatted(
                cycle.getFirst().name(), through.isEmpty() ? "itself" : through + "it again");
    assembly.add(declaration, SkslProblem.RECURSION.at(nameOf(declaration), chain));
  }

  private void checkEntryPoint() {
    ProgramKind kind = settings.kind();
    if (kind == ProgramKind.COMPUTE && localSize.isEmpty()) {
      reportMissing(SkslProblem.MISSING_WORKGROUP_SIZE, "main");
    }
    if (settings.isEffect()
        && definitions.keySet().stream().noneMatch(function -> function.name().equals("main"))) {
      reportMissing(
          SkslProblem.MISSING_MAIN,
          "mainImage",
          MainFunction.owner(kind),
          MainFunction.signature(kind));
    }
  }

  /** Reports at the function that is the likeliest cause, or else at the start of the file. */
  private void reportMissing(Problem problem, String suspect, Object... particulars) {
    definitions.entrySet().stream()
        .filter(entry -> entry.getKey().name().equals(suspect))
        .findFirst()
        .map(Map.Entry::getValue)
        .ifPresentOrElse(
            index ->
                assembly.add(
                    index, GlslHabits.advise(problem.at(nameOf(index), particulars), suspect)),
            () -> assembly.add(0, problem.at(Place.FILE_START, particulars)));
  }

  private Span nameOf(int function) {
    return ((TopLevel.Function) Objects.requireNonNull(program.get(function).parsed().syntax()))
        .name()
        .span();
  }
}
