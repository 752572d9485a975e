package dev.shaderlens.workspace.wesl;

import dev.shaderlens.workspace.Reader;
import dev.shaderlens.workspace.SourceFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tomlj.TomlTable;

/**
 * Finds Rust crates by their names as WESL spells them.
 *
 * @param upwards a folder and all those above it
 */
record Crates(List<Path> upwards, Reader reader) {
  static final String MANIFEST = "Cargo.toml";

  private record Crate(String name, Path folder) {}

  static Path cargoHome() {
    return Path.of(
        System.getenv().getOrDefault("CARGO_HOME", System.getProperty("user.home") + "/.cargo"));
  }

  boolean hasManifest() {
    return manifests().findAny().isPresent();
  }

  Stream<String> localNames() {
    return local("").map(Crate::name);
  }

  /** A path dependency or a member of the workspace. */
  Optional<Path> findLocal(String name) {
    return local(name)
        .filter(crate -> Packages.identifier(crate.name).equals(name))
        .map(Crate::folder)
        .findFirst();
  }

  /** The version that {@code Cargo.lock} names, where Cargo has unpacked it. */
  Optional<Path> findDownloaded(String name, Path cargoHome) {
    return manifests()
        .flatMap(cargo -> Manifest.read(cargo.folder(), "Cargo.lock", reader).stream())
        .flatMap(lock -> lock.elements(TomlTable.class, "package"))
        .filter(locked -> Packages.identifier(String.valueOf(locked.get("name"))).equals(name))
        .map(locked -> locked.get("name") + "-" + locked.get("version"))
        .filter(unpacked -> unpacked.matches("[\\w.+-]+"))
        .flatMap(unpacked ->
            SourceFiles.children(cargoHome.resolve("registry/src")).stream()
                .map(registry -> registry.resolve(unpacked)))
        .filter(Files::isDirectory)
        .findFirst();
  }

  private Stream<Manifest> manifests() {
    return upwards.stream().flatMap(folder -> Manifest.read(folder, MANIFEST, reader).stream());
  }

  private Stream<Crate> local(String wanted) {
    return manifests()
        .flatMap(cargo -> Stream.concat(pathDependencies(cargo), members(cargo, wanted)));
  }

  private static Stream<Crate> pathDependencies(Manifest cargo) {
    return cargo.keys("dependencies").stream()
        .flatMap(name ->
            cargo
                .path("dependencies", name, "path")
                .or(() -> cargo.path("workspace", "dependencies", name, "path"))
                .map(path -> new Crate(name, path))
                .stream());
  }

  /** Those whose folder looks like the wanted one come first, so that the rest need not be read. */
  private Stream<Crate> members(Manifest cargo, String wanted) {
    List<Path> folders =
        cargo
            .elements(String.class, "workspace", "members")
            .flatMap(member -> foldersOf(cargo, member))
            .sorted(
                Comparator.comparing(path ->
                    !Packages.identifier(String.valueOf(path.getFileName())).equals(wanted)))
            .toList();
    return Stream.concat(folders.stream(), Stream.of(cargo.folder())).flatMap(this::crateIn);
  }

  private static Stream<Path> foldersOf(Manifest cargo, String member) {
    Stream<Path> named = cargo.resolve(member.replaceFirst("\\*$", "")).stream();
    return member.endsWith("*")
        ? named.flatMap(path -> SourceFiles.children(path).stream())
        : named;
  }

  private Stream<Crate> crateIn(Path folder) {
    return Manifest.read(folder, MANIFEST, reader)
        .flatMap(cargo -> cargo.text("package", "name"))
        .map(name -> new Crate(name, folder))
        .stream();
  }
}
