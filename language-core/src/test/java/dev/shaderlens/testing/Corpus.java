package dev.shaderlens.testing;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Reads the corpora: JSON Lines with verdicts and values from Tint, Skia and the WebGPU CTS. */
public final class Corpus {
  private Corpus() {}

  public record Message(String severity, Integer line, Integer column, List<Integer> lines) {}

  public record Case(
      String id,
      String source,
      boolean valid,
      List<Message> messages,
      String kind,
      String language,
      boolean green) {}

  /** The cases of a verdict corpus, such as {@code wgsl-real}. */
  public static List<Case> cases(String name) {
    return read(name, Case.class);
  }

  public static <T> List<T> read(String name, Class<T> type) {
    Gson gson = new Gson();
    return lines(name).stream().map(line -> gson.fromJson(line, type)).toList();
  }

  public static List<String> lines(String name) {
    boolean zipped = !name.equals("reports");
    Path path = Outside.shared("corpus/" + name + (zipped ? ".jsonl.gz" : ".jsonl"));
    try (InputStream file = Files.newInputStream(path);
        InputStream in = zipped ? new GZIPInputStream(file) : file) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
