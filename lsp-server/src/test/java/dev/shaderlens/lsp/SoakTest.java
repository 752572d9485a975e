package dev.shaderlens.lsp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.testing.Mutations;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A long, careless session with the real server, which must stay right and stay the same size. */
class SoakTest {
  private static final List<String> AT_A_PLACE =
      List.of(
          "hover",
          "completion",
          "signatureHelp",
          "definition",
          "typeDefinition",
          "references",
          "documentHighlight",
          "prepareCallHierarchy",
          "prepareRename",
          "rename");
  private static final List<String> OF_A_FILE =
      List.of(
          "documentSymbol",
          "foldingRange",
          "semanticTokens/full",
          "inlayHint",
          "documentColor",
          "codeLens",
          "codeAction",
          "formatting");
  private static final List<String> MALFORMED =
      List.of(
          "{",
          "[1, 2]",
          "{\"jsonrpc\": \"2.0\", \"id\": \"raw\", \"method\": \"no/such\"}",
          "{\"jsonrpc\": \"2.0\", \"id\": \"raw\", \"method\": \"textDocument/hover\", \"params\":"
              + " {\"position\": \"here\"}}",
          "{\"jsonrpc\": \"2.0\", \"id\": \"raw\", \"method\": \"textDocument/hover\", \"params\":"
              + " {}}",
          "{\"jsonrpc\": \"2.0\", \"method\": \"textDocument/didChange\", \"params\": {}}");

  @TempDir Path folder;

  private final Random random = new Random(9);
  private final Map<Path, Lines> open = new HashMap<>();
  private final Map<Path, Panel> previews = new HashMap<>();
  private final List<Path> files = new ArrayList<>();
  private final List<CompletableFuture<?>> pending = new ArrayList<>();

  @Test
  void survives() throws IOException {
    Files.writeString(
        folder.resolve("shaderlens.json"),
        "{\"shaders\": [{\"files\": \"[01].wgsl\", \"prelude\": \"2.wgsl\"}]}");
    for (int i = 0; i < 12; i++) {
      files.add(folder.resolve(i + (i < 6 ? ".wgsl" : i < 10 ? ".sksl" : ".ts")));
      Files.writeString(files.getLast(), original(files.getLast()));
    }
    int steps = Mutations.count(3_000, 50_000);
    try (Editor editor = new Editor("{rootUri: '" + folder.toUri() + "', capabilities: {}}")) {
      List<Footprint> footprints = new ArrayList<>();
      for (int step = 1; step <= steps; step++) {
        act(editor, Mutations.pick(files, random));
        if (step % (steps / 3) == 0) {
          settle(editor);
          footprints.add(Footprint.of(editor.process));
        }
      }
      System.out.println("After each third of " + steps + " steps: " + footprints);
      assertTrue(
          footprints.getLast().threads() <= footprints.getFirst().threads() + 4,
          footprints::toString);
      assertTrue(
          footprints.getLast().heapKilobytes() < footprints.getFirst().heapKilobytes() + 15_000,
          footprints::toString);
    }
  }

  private static String original(Path file) {
    String shader =
        Rehearsal.shader(file.toString().endsWith(".sksl") ? "rehearsal.sksl" : "rehearsal.wgsl");
    return file.toString().endsWith(".ts") ? "const code = /* wgsl */ `" + shader + "`;" : shader;
  }

  private void act(Editor editor, Path file) throws IOException {
    String uri = file.toUri().toString();
    int choice = random.nextInt(100);
    if (!open.containsKey(file) && choice < 50) {
      editor.open(uri, original(file));
      open.put(file, Lines.of(original(file)));
    } else if (choice < 45) {
      edit(editor, file);
    } else if (choice == 89 && open.containsKey(file) && !uri.endsWith(".ts")) {
      previews.compute(file, (_, shown) -> togglePreview(editor, uri, shown));
    } else if (choice < 90) {
      ask(editor, uri, choice < 75 ? AT_A_PLACE : OF_A_FILE);
    } else if (choice < 94) {
      editor.closeDocument(uri);
      open.remove(file);
    } else if (choice < 97) {
      moveOnDisk(editor, file);
    } else if (choice < 98) {
      pending.add(editor.send("workspace/symbol", "{query: s}"));
    } else {
      editor.sendRaw(Mutations.pick(MALFORMED, random));
    }
  }

  private static @Nullable Panel togglePreview(Editor editor, String uri, @Nullable Panel shown) {
    if (shown != null) {
      shown.close();
      return null;
    }
    Panel panel = new Panel(editor, uri);
    panel.tell("{type: resize, width: 64, height: 48}");
    return panel;
  }

  private void edit(Editor editor, Path file) {
    Lines lines = open.get(file);
    int line = random.nextInt(lines.count() + 2);
    int column = random.nextInt(60);
    int end = column + random.nextInt(4);
    String text =
        Mutations.pick(
            List.of("", "", "x", " ", ";", "{", "}", "(", ".", "/*", "\r\n", "é", "#if A\n"),
            random);
    editor.edit(file.toUri().toString(), Editor.range(line, column, end), text);
    open.put(
        file,
        lines.edited(
            new Edit(new Span(lines.offset(line, column), lines.offset(line, end)), text)));
  }

  private void ask(Editor editor, String uri, List<String> methods) {
    int line = random.nextInt(20) == 0 ? Integer.MAX_VALUE : random.nextInt(70);
    String params =
        "{textDocument: {uri: '%s'}, position: %s, range: %s, newName: n, options: {tabSize: 2, insertSpaces: true}, context: {diagnostics: []}}"
            .formatted(uri, Editor.position(line, random.nextInt(50)), Editor.range(line, 0, 200));
    CompletableFuture<JsonElement> answer =
        editor.send("textDocument/" + Mutations.pick(methods, random), params);
    pending.add(answer);
    if (random.nextInt(8) == 0) {
      editor.cancelLast();
    }
  }

  private void moveOnDisk(Editor editor, Path file) throws IOException {
    Path away = file.resolveSibling("moved-" + file.getFileName());
    boolean present = Files.exists(file);
    Files.move(present ? file : away, present ? away : file);
    editor.tell(
        "workspace/didChangeWatchedFiles",
        "{changes: [{uri: '" + file.toUri() + "', type: " + (present ? 3 : 1) + "}]}");
  }

  /**
   * Every request has an answer that is no crash, and the last diagnostics are those of a fresh
   * analysis.
   */
  private void settle(Editor editor) {
    for (CompletableFuture<?> request : pending) {
      try {
        request.join();
      } catch (CompletionException failure) {
        var refusal =
            assertInstanceOf(ResponseErrorException.class, failure.getCause()).getResponseError();
        assertTrue(Set.of(-32800, -32803).contains(refusal.getCode()), refusal::toString);
      }
    }
    pending.clear();
    previews.values().forEach(Panel::close);
    previews.clear();
    editor.ask("workspace/symbol", "{query: none}");
    Workspace fresh = new Workspace();
    open.forEach((file, lines) -> fresh.open(file.toUri(), "", lines.text()));
    for (Path file : open.keySet()) {
      Set<String> expected =
          fresh.programs(file.toUri()).stream()
              .flatMap(program -> program.diagnostics().stream())
              .map(Diagnostic::code)
              .collect(Collectors.toSet());
      assertFalse(expected.contains("internal-error"), open.get(file)::text);
      assertEquals(
          expected,
          editor.lastPublished(file.toUri().toString()).asList().stream()
              .map(d -> d.getAsJsonObject().get("code").getAsString())
              .collect(Collectors.toSet()));
    }
  }

  /** The live heap and the threads of a JVM. */
  private record Footprint(long heapKilobytes, long threads) {
    static Footprint of(Process process) {
      Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
      String[] total =
          Outside.run("", jcmd, process.pid(), "GC.class_histogram")
              .out()
              .lines()
              .toList()
              .getLast()
              .split("\\s+", -1);
      long threads =
          Outside.run("", jcmd, process.pid(), "Thread.print")
              .out()
              .lines()
              .filter(line -> line.startsWith("\""))
              .count();
      return new Footprint(Long.parseLong(total[2]) / 1024, threads);
    }
  }
}
