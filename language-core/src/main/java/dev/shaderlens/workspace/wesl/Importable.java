package dev.shaderlens.workspace.wesl;

import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.Wgsl;
import dev.shaderlens.workspace.Origin;
import dev.shaderlens.workspace.SourceFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a file could import, or write next in a path. Offsets are those of the file. */
public final class Importable {
  /**
   * A module or a declaration.
   *
   * @param keyword what declares it, or {@code module}
   * @param path how an import would name it; empty if it needs none
   */
  public record Entry(String name, String keyword, String path) {}

  public static final String MODULE = "module";

  private final Modules modules;
  private final Selection scope;
  private final WeslModule root;
  private final Tokens tokens;

  Importable(Modules modules, Selection scope) {
    this.modules = modules;
    this.scope = scope;
    this.root = scope.module;
    this.tokens = root.tokens;
  }

  /** What can continue the import or the path at an offset, if there is one. */
  public Optional<List<Entry>> continuing(int offset) {
    int cursor = root.text.offsetOf(root.file.uri(), offset).orElse(0);
    int last = tokens.at(cursor - 1);
    int before = tokens.isName(last) && tokens.span(last).end() >= cursor ? last - 1 : last;
    boolean inImport =
        !tokens.is(before, ";")
            && root.itemAt(before)
                .filter(item -> root.is(item, "import") && item.keyword() <= before)
                .isPresent();
    if (!inImport && !tokens.is(before, "::")) {
      return Optional.empty();
    }
    if (!Set.of("::", "{", ",", "import").contains(tokens.word(before))) {
      return Optional.of(List.of());
    }
    List<String> path = pathBefore(before + 1, inImport);
    return Optional.of(
        path.isEmpty() ? packages() : inside(inImport ? path : Modules.expand(scope, path)));
  }

  private List<String> pathBefore(int token, boolean inImport) {
    List<String> path = new ArrayList<>();
    for (int at = token; at > 0; ) {
      if (tokens.is(at - 1, "::") && tokens.isName(at - 2)) {
        at -= 2;
        path.addFirst(tokens.word(at));
      } else if (inImport && (tokens.is(at - 1, "{") || tokens.is(at - 1, ","))) {
        at = tokens.is(at - 1, "{") ? at - 1 : tokens.parent(at - 1);
      } else {
        break;
      }
    }
    return path;
  }

  private List<Entry> packages() {
    return Stream.concat(Stream.of("package", "super", Modules.CONSTANTS), otherPackages())
        .map(name -> new Entry(name, MODULE, ""))
        .toList();
  }

  private Stream<String> otherPackages() {
    return modules.packagesOf(root).stream().flatMap(Packages::names);
  }

  private List<Entry> inside(List<String> path) {
    Stream<Entry> declared =
        modules.resolve(root, path) instanceof Target.Namespace(WeslModule module) && module != null
            ? entries(module, "")
            : Stream.empty();
    Stream<Entry> below =
        modules.placesOf(root, path).stream()
            .filter(Files::isDirectory)
            .limit(1)
            .flatMap(folder ->
                modulesUnder(folder).map(place -> folder.relativize(place).getName(0).toString()))
            .filter(Wgsl.LANGUAGE::isValidName)
            .distinct()
            .map(name -> new Entry(name, MODULE, ""));
    return Stream.concat(declared, below).toList();
  }

  /** The names that imports have given to modules and, by {@code as}, to declarations. */
  public List<Entry> aliases() {
    List<Entry> aliases = new ArrayList<>();
    for (Import imported : scope.imports.values()) {
      Target target = modules.resolve(root, imported.path());
      if (target instanceof Target.Namespace) {
        aliases.add(new Entry(imported.name(), MODULE, ""));
      } else if (target instanceof Target.Declared(WeslModule module, String name)
          && !name.equals(imported.name())) {
        aliases.add(new Entry(imported.name(), keywordOf(module, name), ""));
      }
    }
    return aliases;
  }

  /** What is not in scope of the modules that the program already reaches. */
  public List<Entry> nearby() {
    Map<String, List<Path>> roots = roots();
    return modules.known().stream()
        .filter(module -> !module.equals(root))
        .flatMap(module ->
            modules.placeOf(module).flatMap(place -> spell(place, roots)).stream()
                .flatMap(path -> entries(module, path)))
        .filter(entry ->
            !scope.imports.containsKey(entry.name) && !root.declarations.containsKey(entry.name))
        .toList();
  }

  /** The declarations and modules of a name, in all packages. */
  public List<Entry> named(String name) {
    Map<String, List<Path>> roots = roots();
    List<Entry> found = new ArrayList<>();
    // A root that is only a guess, above the file's own folder, could hold a whole disk.
    Stream<Path> folders =
        roots.entrySet().stream()
            .flatMap(each -> each.getValue().stream().filter(Files::isDirectory).limit(1));
    for (Path place : folders.distinct().flatMap(Importable::modulesUnder).distinct().toList()) {
      WeslModule module = modules.at(place).orElse(root);
      if (!module.equals(root) && module.declarations.containsKey(name)) {
        spell(place, roots)
            .ifPresent(
                path -> found.add(new Entry(name, keywordOf(module, name), path + "::" + name)));
      } else if (!module.equals(root) && place.endsWith(name)) {
        spell(place, roots).ifPresent(path -> found.add(new Entry(name, MODULE, path)));
      }
    }
    return found;
  }

  /** The edit to the file that adds an import, before the others. */
  public Edit importing(Entry entry) {
    int first =
        root.items.stream()
            .filter(item -> root.is(item, "import"))
            .mapToInt(item -> tokens.span(item.start()).start())
            .findFirst()
            .orElse(-1);
    Origin origin = root.originOf(Span.at(Math.max(first, 0)));
    String line = root.file.lines().terminator();
    return new Edit(
        origin.file().equals(root.file) ? origin.span() : Span.at(0),
        "import " + entry.path + ";" + (first < 0 ? line + line : line));
  }

  private Map<String, List<Path>> roots() {
    Map<String, List<Path>> roots = new LinkedHashMap<>();
    modules
        .packagesOf(root)
        .ifPresent(packages ->
            Stream.concat(Stream.of("package"), otherPackages())
                .forEach(name -> roots.put(name, packages.rootsOf(name))));
    return roots;
  }

  /** A module's path from the root that is nearest to it among the best of each package. */
  private static Optional<String> spell(Path place, Map<String, List<Path>> roots) {
    return roots.entrySet().stream()
        .flatMap(each -> pathTo(place, each.getKey(), each.getValue()).stream())
        .filter(
            path -> path.stream().skip(1).allMatch(segment -> segment.matches("(?U)[^\\W\\d]\\w*")))
        .min(Comparator.comparingInt(List::size))
        .map(path -> String.join("::", path));
  }

  private static Optional<List<String>> pathTo(Path place, String packageName, List<Path> roots) {
    for (Path root : roots) {
      if (place.startsWith(root)) {
        List<String> path = new ArrayList<>(List.of(packageName));
        root.relativize(place).forEach(segment -> path.add(segment.toString()));
        path.remove("");
        return Optional.of(path);
      }
    }
    return Optional.empty();
  }

  private static Stream<Entry> entries(WeslModule module, String path) {
    return module.declarations.keySet().stream()
        .map(name ->
            new Entry(name, keywordOf(module, name), path.isEmpty() ? "" : path + "::" + name));
  }

  private static String keywordOf(WeslModule module, String name) {
    return module.tokens.word(
        Objects.requireNonNull(module.declarations.get(name)).getFirst().keyword());
  }

  private static Stream<Path> modulesUnder(Path folder) {
    try {
      return SourceFiles.under(folder, Modules::isModuleName).stream().map(Modules::placeOf);
    } catch (IOException _) {
      return Stream.empty();
    }
  }
}
