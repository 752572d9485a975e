package dev.shaderlens.benchmarks;

import dev.shaderlens.lsp.Editor;
import dev.shaderlens.lsp.Panel;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.workspace.SourceFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;

/**
 * What an author sees of the live preview at 1280×720, measured at the editor's end, pixels
 * included.
 */
final class Previewing implements Suite {
  private static final List<String> FUNCTIONS =
      List.of("sin", "cos", "abs", "fract", "tanh", "floor", "saturate");
  private static final int EDITS = 40;
  private static final int FRAMES = 90;
  private static final int REQUESTS = 1000;
  private static final int EDITS_FOR_MEMORY = Integer.getInteger("edits", 10_000);

  /** A previewed shader whose output is multiplied by a factor on a line of its own. */
  private static final class Edited implements AutoCloseable {
    final Editor editor;
    final String uri;
    final Panel panel;
    final int line;
    int length = 1;

    Edited(Editor editor, Path shader) throws IOException {
      String source = Files.readString(shader);
      int cut = source.lastIndexOf("return ") + "return ".length();
      this.editor = editor;
      this.uri = "file:///" + shader.getFileName();
      this.line = (int) source.substring(0, cut).lines().count();
      editor.open(
          uri,
          source.substring(0, cut)
              + "\n1\n* level * "
              + source.substring(cut)
              + "\n@group(1) @binding(0) var<uniform> level: f32;");
      this.panel = new Panel(editor, uri);
      panel.tell("{type: resize, width: 1280, height: 720}");
    }

    void changeNumber(int run) {
      write("1." + run);
    }

    /** Writes code that no earlier run has had. */
    void changeCode(int run) {
      String factor = "u.time";
      for (int rest = run + FUNCTIONS.size(); rest > 0; rest /= FUNCTIONS.size()) {
        factor = FUNCTIONS.get(rest % FUNCTIONS.size()) + "(" + factor + " + 0.3)";
      }
      write(factor);
    }

    void awaitPicture() {
      panel.next("state");
      panel.frame();
    }

    /** Frames a second, with a change before every fifth frame: faster than anyone types. */
    double rate(IntConsumer change) {
      long start = System.nanoTime();
      for (int frame = 0; frame < FRAMES; frame++) {
        if (frame % 5 == 0) {
          change.accept(frame);
        }
        panel.frame();
      }
      return FRAMES * 1e9 / (System.nanoTime() - start);
    }

    private void write(String factor) {
      editor.edit(uri, Editor.range(line, 0, length), factor);
      length = factor.length();
    }

    @Override
    public void close() {
      panel.close();
      editor.closeDocument(uri);
    }
  }

  @Override
  public void run() throws IOException {
    try (Editor editor = Suite.editor()) {
      Suite.heading(
          "Shader",
          "Edit to first picture, ms",
          "llvmpipe's first frame, ms",
          "Ratio",
          "Frames a second",
          "With numbers changing",
          "With a uniform changing");
      for (String name : List.of("plasma", "clouds", "raymarch")) {
        pictures(editor, Outside.shared("bench/" + name + ".wgsl"));
      }
      System.out.println();
      latencies(editor);
      System.out.println();
      memory(editor);
    }
  }

  private static void pictures(Editor editor, Path shader) throws IOException {
    double theirs =
        Rendering.stats(
                Outside.reference("dawn-render"), shader, "--driver", "llvmpipe", "--frames", 1)
            .get("firstFrameMs")
            .getAsDouble();
    try (Edited edited = new Edited(editor, shader)) {
      edited.rate(_ -> {});
      edited.rate(edited::changeNumber);
      double steady = edited.rate(_ -> {});
      double numbers = edited.rate(edited::changeNumber);
      double uniform =
          edited.rate(
              run -> edited.panel.tell("{type: turn, name: level, values: [0." + run + "]}"));
      edited.panel.tell("{type: seek, time: 1}");
      edited.panel.frame(frame -> frame.event().get("time").getAsDouble() == 1);
      double ours =
          Times.of(
                  EDITS,
                  EDITS,
                  run -> {
                    edited.changeCode(run);
                    edited.awaitPicture();
                  })
              .median();
      Suite.row(
          shader.getFileName(), ours, theirs, Suite.ratio(theirs, ours), steady, numbers, uniform);
    }
  }

  private static void latencies(Editor editor) throws IOException {
    Typist typist = new Typist(editor, "file:///editing.wgsl", Inputs.gpui());
    Suite.heading(
        "Request, 95th percentile", "Idle, ms", "While a heavy preview plays, ms", "Slower by");
    for (String request : List.of("hover", "completion")) {
      double idle = Times.of(REQUESTS, REQUESTS, run -> typist.ask(request, run)).percentile(95);
      try (Edited heavy = new Edited(editor, Outside.shared("bench/raymarch.wgsl"))) {
        heavy.rate(_ -> {});
        CompletableFuture<Double> busy =
            CompletableFuture.supplyAsync(
                () -> Times.of(0, REQUESTS, run -> typist.ask(request, run)).percentile(95),
                task -> Thread.ofPlatform().start(task));
        while (!busy.isDone()) {
          heavy.panel.frame();
        }
        Suite.row(request, idle, busy.join(), Suite.ratio(busy.join(), idle));
      }
    }
  }

  private static void memory(Editor editor) throws IOException {
    Path bevy = Files.createDirectories(Outside.ROOT.resolve("benchmarks/target/bevy"));
    Outside.run("", "tar", "-xzf", Outside.shared("corpus/wesl-bevy.tar.gz"), "-C", bevy);
    for (Path file : SourceFiles.under(bevy, name -> name.endsWith(".wesl"))) {
      editor.open(file.toUri().toString(), Files.readString(file));
    }
    Suite.heading(
        "Edits of a playing preview, with all of Bevy's files open", "Resident memory, MB");
    try (Edited edited = new Edited(editor, Outside.shared("bench/plasma.wgsl"))) {
      for (int run = 1; run <= EDITS_FOR_MEMORY; run++) {
        edited.changeCode(run);
        edited.awaitPicture();
        if (run % (EDITS_FOR_MEMORY / 5) == 0) {
          Suite.row(
              run,
              Double.parseDouble(
                      Outside.run("", "ps", "-o", "rss=", "-p", editor.process.pid()).out())
                  / 1024);
        }
      }
    }
  }
}
