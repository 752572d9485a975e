package dev.shaderlens.workspace.wesl;

import dev.shaderlens.workspace.Reader;
import dev.shaderlens.workspace.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the modules of one program ("Import resolution algorithm"). A module's place is its file's
 * path without the extension, which is also the folder of the modules below it.
 */
final class Modules {
  static final String CONSTANTS = "constants";

  /** A package's top module is a file inside its root. */
  private static final List<String> ENDINGS =
      List.of(".wesl", ".wgsl", "/package.wesl", "/lib.wesl", "/lib.wgsl");

  private record Question(WeslModule from, List<String> path) {}

  final WeslModule root;
  final Reader reader;
  private final Map<String, WeslModule> supplied;
  private final Map<Path, Optional<WeslModule>> loaded = new LinkedHashMap<>();
  private final Map<WeslModule, Optional<Path>> places = new HashMap<>();
  private final Map<Path, Packages> packages = new HashMap<>();
  private final Map<Question, Target> answers = new HashMap<>();

  /** {@code supplied} are the packages that have no files. */
  Modules(WeslModule root, Map<String, WeslModule> supplied, Reader reader) {
    this.root = root;
    this.supplied = supplied;
    this.reader = reader;
    placeOf(root).ifPresent(place -> loaded.put(place, Optional.of(root)));
  }

  static boolean isModuleName(String fileName) {
    return fileName.endsWith(".wesl") || fileName.endsWith(".wgsl");
  }

  static Path placeOf(Path file) {
    String name = String.valueOf(file.getFileName());
    return isModuleName(name)
        ? file.resolveSibling(name.substring(0, name.lastIndexOf('.')))
        : file;
  }

  Optional<Path> placeOf(WeslModule module) {
    return places.computeIfAbsent(module, _ -> module.file.path().map(Modules::placeOf));
  }

  Optional<Packages> packagesOf(WeslModule module) {
    return placeOf(module)
        .map(Path::getParent)
        .map(folder -> packages.computeIfAbsent(folder, _ -> new Packages(folder, reader)));
  }

  /** The modules that have been needed so far. */
  List<WeslModule> known() {
    return Stream.concat(Stream.of(root), loaded.values().stream().flatMap(Optional::stream))
        .distinct()
        .toList();
  }

  Optional<WeslModule> at(Path place) {
    return loaded.computeIfAbsent(
        place,
        _ -> {
          for (String ending : ENDINGS) {
            Optional<SourceFile> file = reader.read(Path.of(place + ending));
            if (file.isPresent()) {
              return file.map(found ->
                  found.uri().equals(root.file.uri()) ? root : WeslModule.of(found, reader.memo()));
            }
          }
          return Optional.empty();
        });
  }

  /**
   * The places that a path can mean, best first. It starts with a package or with {@code super}.
   */
  List<Path> placesOf(WeslModule from, List<String> path) {
    int parents = (int) path.stream().takeWhile("super"::equals).count();
    Optional<Path> above = placeOf(from);
    for (int i = 0; i < parents; i++) {
      above = above.map(Path::getParent);
    }
    List<Path> bases =
        parents > 0
            ? above.stream().toList()
            : packagesOf(from).map(found -> found.rootsOf(path.getFirst())).orElse(List.of());
    String below = String.join("/", path.subList(Math.max(parents, 1), path.size()));
    return bases.stream().map(base -> base.resolve(below)).toList();
  }

  Target resolve(WeslModule from, List<String> path) {
    return answers.computeIfAbsent(new Question(from, path), _ -> find(from, path));
  }

  private Target find(WeslModule from, List<String> path) {
    String name = path.getLast();
    List<String> owner = path.subList(0, path.size() - 1);
    WeslModule virtual = supplied.get(path.getFirst());
    if (virtual != null || path.getFirst().equals(CONSTANTS)) {
      if (owner.isEmpty()) {
        return new Target.Namespace(virtual);
      }
      return virtual == null
          ? new Target.Constant(name)
          : virtual.declarations.containsKey(name)
              ? new Target.Declared(virtual, name)
              : undeclared(virtual, owner, name);
    }
    WeslModule lacking = null;
    for (Path place : placesOf(from, path)) {
      Path parent = place.getParent();
      WeslModule module = owner.isEmpty() || parent == null ? null : at(parent).orElse(null);
      if (module != null && module.declarations.containsKey(name)) {
        return new Target.Declared(module, name);
      }
      if (exists(place)) {
        return new Target.Namespace(at(place).orElse(null));
      }
      lacking = lacking == null ? module : lacking;
    }
    return lacking != null ? undeclared(lacking, owner, name) : missingModule(from, path);
  }

  private boolean exists(Path place) {
    return at(place).isPresent() || Files.isDirectory(place);
  }

  private static Target undeclared(WeslModule module, List<String> owner, String name) {
    return new Target.Missing(
        0,
        span ->
            WeslProblem.UNKNOWN_ITEM
                .at(span, String.join("::", owner), name)
                .suggest(span, name, module.declarations.keySet()));
  }

  private Target missingModule(WeslModule from, List<String> path) {
    int length = 1;
    while (length < path.size()
        && placesOf(from, path.subList(0, length)).stream().anyMatch(this::exists)) {
      length++;
    }
    String missing = String.join("::", path.subList(0, length));
    WeslProblem problem = length == 1 ? WeslProblem.UNKNOWN_PACKAGE : WeslProblem.UNKNOWN_MODULE;
    return new Target.Missing(path.size() - length, span -> problem.at(span, missing));
  }

  /** A path as it is written in code, with an imported first segment replaced by its own path. */
  static List<String> expand(Selection scope, List<String> path) {
    Import imported = scope.imports.get(path.getFirst());
    if (imported == null || path.size() == 1) {
      return imported == null ? path : imported.path();
    }
    return Stream.concat(imported.path().stream(), path.stream().skip(1)).toList();
  }

  /** What a name or path in code means. Null for a bare name that the module does not have. */
  @Nullable Target meaning(Selection scope, List<String> path) {
    String first = path.getFirst();
    if (path.size() == 1 && !scope.declarationsOf(first).isEmpty()) {
      return new Target.Declared(scope.module, first);
    }
    return path.size() == 1 && !scope.imports.containsKey(first)
        ? null
        : resolve(scope.module, expand(scope, path));
  }
}
