package dev.shaderlens.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Program;
import dev.shaderlens.workspace.SourceFile;
import dev.shaderlens.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Files in a temporary folder, and what Shaderlens says about them. */
public record Project(Path folder) {
  /** Writes a file, without the marks of {@link Marked}. */
  public Marked write(String name, String source) {
    Marked marked = Marked.of(source);
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), marked.text());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return marked;
  }

  public List<Program> programs(String name) {
    return new Workspace().programs(SourceFile.uriOf(folder.resolve(name)));
  }

  /** Writes a file, and asserts that it has a program and errors in just the marked places. */
  public List<Diagnostic> assertErrors(String name, String source) {
    Marked marked = write(name, source);
    List<Program> programs = programs(name);
    assertFalse(programs.isEmpty(), "No shader was found");
    Map<Span, Diagnostic> errors = new LinkedHashMap<>();
    for (Program program : programs) {
      program.diagnostics().stream()
          .filter(Diagnostic::isError)
          .forEach(d -> errors.put(program.spanInFile(d.span()).orElseThrow(), d));
    }
    assertEquals(
        marked.spans(),
        List.copyOf(errors.keySet()),
        () -> errors.values().stream().map(Diagnostic::message).toList().toString());
    return List.copyOf(errors.values());
  }
}
