package dev.shaderlens.workspace;

import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Memo;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** Reads saved files, and gives the same version again until one changes. Any thread may use it. */
public final class Disk implements Reader {
  private record Saved(FileTime modified, long size, SourceFile file) {}

  /** Kept only while there is memory to spare. */
  private final ConcurrentMap<Path, SoftReference<Saved>> known = new ConcurrentHashMap<>();

  private final Memo memo = new Memo();

  @Override
  public Memo memo() {
    return memo;
  }

  @Override
  public Optional<SourceFile> read(Path file) {
    Path path = file.toAbsolutePath().normalize();
    try {
      // Most files that are looked for are absent, and an exception for each would be slow.
      if (Files.isRegularFile(path)) {
        var attributes = Files.readAttributes(path, BasicFileAttributes.class);
        SoftReference<Saved> reference = known.get(path);
        Saved saved = reference == null ? null : reference.get();
        if (saved == null
            || !saved.modified.equals(attributes.lastModifiedTime())
            || saved.size != attributes.size()) {
          saved = new Saved(attributes.lastModifiedTime(), attributes.size(), load(path));
          known.put(path, new SoftReference<>(saved));
        }
        return Optional.of(saved.file);
      }
    } catch (IOException _) {
      // The same as a missing file.
    }
    forget(path);
    return Optional.empty();
  }

  /** Reads a file that the user named, so that the reason for a failure matters. */
  public static SourceFile load(Path file) throws IOException {
    return new SourceFile(SourceFile.uriOf(file), Lines.of(SourceFiles.read(file)));
  }

  void forget(Path file) {
    known.remove(file);
  }
}
