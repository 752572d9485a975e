package dev.shaderlens.workspace.wesl;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.shaderlens.workspace.Reader;
import dev.shaderlens.workspace.SourceFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where {@code package::} and the names of other packages lead, for the modules of one folder.
 * Without a {@code wesl.toml} there are several customs, so a package has a list of possible roots.
 */
final class Packages {
  private static final String WESL = "wesl.toml";
  private static final String NPM = "package.json";

  /** How many folders above a file may be its root, if no manifest says. */
  private static final int MOST_GUESSES = 6;

  private final Reader reader;
  private final List<Path> upwards;
  private final Crates crates;

  /** The nearest folder that has a manifest. */
  private final @Nullable Path home;

  private final Map<String, List<Path>> found = new HashMap<>();

  Packages(Path folder, Reader reader) {
    this.reader = reader;
    this.upwards = Stream.iterate(folder, Objects::nonNull, Path::getParent).toList();
    this.crates = new Crates(upwards, reader);
    this.home =
        upwards.stream()
            .filter(each ->
                Stream.of(WESL, Crates.MANIFEST, NPM, "deno.json")
                    .anyMatch(name -> reader.read(each.resolve(name)).isPresent()))
            .findFirst()
            .orElse(null);
  }

  Optional<Manifest> weslToml() {
    return home == null ? Optional.empty() : Manifest.read(home, WESL, reader);
  }

  /** Whether Cargo manages this package, so that its shaders are for wgpu. */
  boolean usesCargo() {
    return weslToml()
        .flatMap(toml -> toml.text("package", "package-manager"))
        .map("cargo"::equals)
        .orElseGet(() ->
            home != null
                && (reader.read(home.resolve(Crates.MANIFEST)).isPresent()
                    || (reader.read(home.resolve(NPM)).isEmpty() && crates.hasManifest())));
  }

  /** The roots of {@code package} or of another package: none if there is no such package. */
  List<Path> rootsOf(String name) {
    return found.computeIfAbsent(
        name,
        _ ->
            name.equals("package")
                ? ownRoots()
                : locate(name).map(this::rootsIn).orElse(List.of()));
  }

  /** The packages that the manifests name, whether or not they have shaders. */
  Stream<String> names() {
    Stream<String> npm =
        Optional.ofNullable(home).stream()
            .flatMap(folder -> reader.read(folder.resolve(NPM)).stream())
            .flatMap(Packages::npmDependencies);
    return Stream.of(
            weslToml().stream().flatMap(toml -> toml.keys("dependencies").stream()),
            crates.localNames(),
            npm)
        .flatMap(names -> names)
        .map(Packages::identifier)
        .distinct();
  }

  private List<Path> ownRoots() {
    if (home == null) {
      return upwards.stream().limit(MOST_GUESSES).toList();
    }
    if (weslToml().isPresent()) {
      return rootsIn(home);
    }
    List<Path> below = upwards.subList(0, upwards.indexOf(home)).reversed();
    return Stream.of(below, rootsIn(home)).flatMap(List::stream).distinct().toList();
  }

  private List<Path> rootsIn(Path folder) {
    return Manifest.read(folder, WESL, reader)
        .map(toml ->
            toml.path("package", "root")
                .or(() -> toml.path("root"))
                .orElse(folder.resolve("shaders")))
        .map(root -> List.of(Modules.placeOf(root)))
        .orElseGet(
            () -> Stream.of("src", "shaders", "src/shaders", "").map(folder::resolve).toList());
  }

  private Optional<Path> locate(String name) {
    String published =
        weslToml().flatMap(toml -> toml.text("dependencies", name, "package")).orElse(name);
    String crate = identifier(published);
    return weslToml()
        .flatMap(toml -> toml.path("dependencies", name, "path"))
        .or(() -> crates.findLocal(crate))
        .or(() -> inNodeModules(published))
        .or(() -> crates.findDownloaded(crate, Crates.cargoHome()));
  }

  private Optional<Path> inNodeModules(String name) {
    String scoped = name.contains("__") ? "@" + name.replace("__", "/") : name;
    return upwards.stream()
        .flatMap(folder ->
            Stream.of(scoped, scoped.replace('_', '-'))
                .filter(each -> each.matches("[@\\w./-]+"))
                .map(folder.resolve("node_modules")::resolve))
        .filter(folder -> reader.read(folder.resolve(NPM)).isPresent())
        .findFirst();
  }

  private static Stream<String> npmDependencies(SourceFile manifest) {
    try {
      return JsonParser.parseString(manifest.lines().text()) instanceof JsonObject json
              && json.get("dependencies") instanceof JsonObject dependencies
          ? dependencies.keySet().stream()
          : Stream.empty();
    } catch (JsonParseException _) {
      return Stream.empty();
    }
  }

  /** A published name as WESL can spell it. */
  static String identifier(String published) {
    return published.replace('-', '_').replace("@", "").replace("/", "__");
  }
}
