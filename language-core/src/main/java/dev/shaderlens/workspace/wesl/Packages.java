package dev.shaderlens.workspace.wesl;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.shaderlens.workspace.Reader;
import dev.shaderlens.workspace.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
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
  private static final String CARGO = "Cargo.toml";

  /** How many folders above a file may be its root, if no manifest says. */
  private static final int MOST_GUESSES = 6;

  private final Reader reader;
  private final List<Path> upwards;

  /** The nearest folder that has a manifest. */
  private final @Nullable Path home;

  private final Map<String, List<Path>> found = new HashMap<>();

  Packages(Path folder, Reader reader) {
    this.reader = reader;
    this.upwards = Stream.iterate(folder, Objects::nonNull, Path::getParent).toList();
    this.home =
        upwards.stream()
            .filter(
                each ->
                    Stream.of(WESL, CARGO, "package.json", "deno.json")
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
        .orElseGet(
            () ->
                home != null
                    && (reader.read(home.resolve(CARGO)).isPresent()
                        || (reader.read(home.resolve("package.json")).isEmpty()
                            && cargoManifests().findAny().isPresent())));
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
            .flatMap(folder -> reader.read(folder.resolve("package.json")).stream())
            .flatMap(Packages::npmDependencies);
    return Stream.of(
            weslToml().stream().flatMap(toml -> toml.keys("dependencies").stream()),
            crates("").map(Map.Entry::getKey),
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
        .map(
            toml ->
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
        .or(
            () ->
                crates(crate)
                    .filter(entry -> identifier(entry.getKey()).equals(crate))
                    .map(Map.Entry::getValue)
                    .findFirst())
        .or(() -> inNodeModules(published))
        .or(() -> inCargoRegistry(crate));
  }

  private Stream<Manifest> cargoManifests() {
    return upwards.stream().flatMap(folder -> Manifest.read(folder, CARGO, reader).stream());
  }

  /** The crates on this disk by name. Members that look like the wanted one are read first. */
  private Stream<Map.Entry<String, Path>> crates(String wanted) {
    return cargoManifests()
        .flatMap(
            cargo -> {
              Stream<Map.Entry<String, Path>> dependencies =
                  cargo.keys("dependencies").stream()
                      .flatMap(
                          name ->
                              cargo
                                  .path("dependencies", name, "path")
                                  .or(() -> cargo.path("workspace", "dependencies", name, "path"))
                                  .map(path -> Map.entry(name, path))
                                  .stream());
              List<Path> members =
                  cargo
                      .elements(String.class, "workspace", "members")
                      .flatMap(
                          member ->
                              cargo.resolve(member.replaceFirst("\\*$", "")).stream()
                                  .flatMap(
                                      path ->
                                          member.endsWith("*")
                                              ? Modules.children(path).stream()
                                              : Stream.of(path)))
                      .sorted(
                          Comparator.comparing(
                              path ->
                                  !identifier(String.valueOf(path.getFileName())).equals(wanted)))
                      .toList();
              return Stream.concat(
                  dependencies,
                  Stream.concat(members.stream(), Stream.of(cargo.folder()))
                      .flatMap(this::crateIn));
            });
  }

  private Stream<Map.Entry<String, Path>> crateIn(Path folder) {
    return Manifest.read(folder, CARGO, reader)
        .flatMap(cargo -> cargo.text("package", "name"))
        .map(name -> Map.entry(name, folder))
        .stream();
  }

  private Optional<Path> inNodeModules(String name) {
    String scoped = name.contains("__") ? "@" + name.replace("__", "/") : name;
    return upwards.stream()
        .flatMap(
            folder ->
                Stream.of(scoped, scoped.replace('_', '-'))
                    .filter(each -> each.matches("[@\\w./-]+"))
                    .map(folder.resolve("node_modules")::resolve))
        .filter(folder -> reader.read(folder.resolve("package.json")).isPresent())
        .findFirst();
  }

  /** The version that {@code Cargo.lock} names, where Cargo has unpacked it. */
  private Optional<Path> inCargoRegistry(String crate) {
    Path cargoHome =
        Path.of(
            System.getenv()
                .getOrDefault("CARGO_HOME", System.getProperty("user.home") + "/.cargo"));
    return cargoManifests()
        .flatMap(cargo -> Manifest.read(cargo.folder(), "Cargo.lock", reader).stream())
        .flatMap(lock -> lock.elements(org.tomlj.TomlTable.class, "package"))
        .filter(locked -> identifier(String.valueOf(locked.get("name"))).equals(crate))
        .map(locked -> locked.get("name") + "-" + locked.get("version"))
        .filter(unpacked -> unpacked.matches("[\\w.+-]+"))
        .flatMap(
            unpacked ->
                Modules.children(cargoHome.resolve("registry/src")).stream()
                    .map(registry -> registry.resolve(unpacked)))
        .filter(Files::isDirectory)
        .findFirst();
  }

  private static Stream<String> npmDependencies(SourceFile manifest) {
    try {
      return JsonParser.parseString(manifest.lines().text()) instanceof JsonObject json
              && json.get("dependencies") instanceof JsonObject dependencies
          ? dependencies.keySet().stream()
          : Stream.empty();
    } catch (com.google.gson.JsonParseException _) {
      return Stream.empty();
    }
  }

  /** A published name as WESL can spell it. */
  private static String identifier(String published) {
    return published.replace('-', '_').replace("@", "").replace("/", "__");
  }
}
