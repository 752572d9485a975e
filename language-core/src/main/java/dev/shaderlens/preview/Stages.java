package dev.shaderlens.preview;

import dev.shaderlens.compiler.ShaderCompiler;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.lower.Items;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Stage;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks the entry points that a scene shows, and lowers those alone. */
final class Stages {
  private final Analysis analysis;
  private final Items items;
  private final Map<String, Double> overrides;
  private final @Nullable Expr watched;

  Stages(Analysis analysis, Settings settings) {
    this.watched = settings.watched();
    this.analysis = analysis;
    this.items = new Items(analysis);
    this.overrides = ShaderCompiler.withStandIns(items, settings.overrides());
  }

  /** All that the source declares, in its order. */
  SequencedMap<String, Stage> entryPoints() {
    SequencedMap<String, Stage> all = new LinkedHashMap<>();
    for (Items.Found<Item.Function> found : items.functions()) {
      Stage stage = found.item().symbol().stage();
      if (stage != null) {
        all.put(found.item().symbol().name(), stage);
      }
    }
    return all;
  }

  /** Whether this is a compute.toys shader, whose entry points all run. */
  boolean hasPasses() {
    return entryPoints().containsKey(Passes.PRESENT);
  }

  /** The globals that the source marks as colours. */
  Set<String> colors() {
    return items.globals().stream()
        .map(found -> found.item().symbol())
        .filter(symbol -> symbol.decorations().qualifiers().contains("color"))
        .map(Symbol.Variable::name)
        .collect(Collectors.toSet());
  }

  /** A module with a fragment and perhaps a vertex entry point, or with a compute one. */
  IrModule lower(Settings settings) {
    if (hasPasses()) {
      return lower(entryPoints().keySet().stream());
    }
    boolean namesVertex = entryPoints().get(settings.entry()) == Stage.VERTEX;
    String vertex = namesVertex ? settings.entry() : settings.vertexEntry();
    Optional<String> main =
        Optional.ofNullable(namesVertex ? null : settings.entry())
            .or(() -> named(Stage.FRAGMENT).findFirst())
            .or(() -> named(Stage.COMPUTE).findFirst());
    IrModule alone = lower(Stream.concat(main.stream(), Stream.ofNullable(vertex)));
    if (vertex != null || main.isEmpty() || alone.entries().getFirst().stage() != Stage.FRAGMENT) {
      return alone;
    }
    // Authors put a pair side by side and name them alike, so the most alike name is tried first.
    return named(Stage.VERTEX)
        .sorted(Comparator.comparing(name -> !stem(name).equals(stem(main.get()))))
        .map(name -> lower(Stream.of(main.get(), name)))
        .filter(Stages::fitTogether)
        .findFirst()
        .orElse(alone);
  }

  private IrModule lower(Stream<String> entries) {
    return ShaderCompiler.lower(
        analysis, new PipelineOptions(entries.collect(Collectors.toSet()), overrides, watched));
  }

  private Stream<String> named(Stage stage) {
    return entryPoints().entrySet().stream()
        .filter(entry -> entry.getValue() == stage)
        .map(Map.Entry::getKey);
  }

  private static String stem(String entry) {
    return entry.toLowerCase(Locale.ROOT).replaceAll("vertex|fragment|vert|frag|[vf]s|_", "");
  }

  private static boolean fitTogether(IrModule pair) {
    return interfaceOf(pair, Stage.VERTEX, AddressSpace.OUTPUT)
        .containsAll(interfaceOf(pair, Stage.FRAGMENT, AddressSpace.INPUT));
  }

  private static Set<String> interfaceOf(IrModule pair, Stage stage, AddressSpace space) {
    return pair.entries().stream()
        .filter(entry -> entry.stage() == stage)
        .flatMap(entry -> VertexStage.located(entry, space).stream())
        .map(variable -> variable.io().location() + ": " + variable.type())
        .collect(Collectors.toSet());
  }
}
