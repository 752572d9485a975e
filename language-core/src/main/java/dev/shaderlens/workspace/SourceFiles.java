package dev.shaderlens.workspace;

import dev.shaderlens.syntax.Limits;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds and reads source files. */
public final class SourceFiles {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** Folders that hold other people's code, or what a build made. */
  private static final Set<String> SKIPPED = Set.of("node_modules", "target");

  private SourceFiles() {}

  /** A file's text without its byte order mark. Fails on anything but UTF-8. */
  public static String read(Path file) throws IOException {
    String text = readExactly(file);
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  /** A file's text with its byte order mark, for writing it back. */
  public static String readExactly(Path file) throws IOException {
    if (Files.size(file) > 4L * Limits.FILE_LENGTH) {
      throw new IOException("it is too large to be a shader");
    }
    return Files.readString(file);
  }

  /** What is directly in a folder, in order: nothing if it cannot be read. */
  public static List<Path> children(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (IOException _) {
      return List.of();
    }
  }

  /** The files under a folder whose names are wanted, in order. Hidden folders are passed over. */
  public static List<Path> under(Path folder, Predicate<String> wanted) throws IOException {
    List<Path> found = new ArrayList<>();
    // The dot makes the walk enter a folder that is itself a link.
    Path start = Files.isSymbolicLink(folder) ? folder.resolve(".") : folder;
    Files.walkFileTree(
        start,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            String name = String.valueOf(inner.getFileName());
            boolean skip = !inner.equals(start) && (name.startsWith(".") || SKIPPED.contains(name));
            return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (wanted.test(file.getFileName().toString()) && Files.isRegularFile(file)) {
              found.add(folder.resolve(start.relativize(file)));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure)
              throws IOException {
            return file.equals(start)
                ? super.visitFileFailed(file, failure)
                : FileVisitResult.CONTINUE;
          }
        });
    found.sort(null);
    return found;
  }
}
