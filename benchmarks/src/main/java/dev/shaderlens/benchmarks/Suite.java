package dev.shaderlens.benchmarks;

import dev.shaderlens.lsp.Editor;
import dev.shaderlens.testing.Outside;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Measures something, and prints a table. */
interface Suite {
  /** What users run. */
  Path LAUNCHER = Outside.ROOT.resolve("shaderlens");

  void run() throws Exception;

  static void heading(String... columns) {
    row((Object[]) columns);
    System.out.println("|" + "---|".repeat(columns.length));
  }

  /** Prints a row, with numbers to three significant digits. */
  static void row(Object... cells) {
    System.out.println(
        Arrays.stream(cells)
            .map(cell -> cell instanceof Double number ? digits(number) : cell.toString())
            .collect(Collectors.joining(" | ", "| ", " |")));
  }

  /** How many times faster we are. */
  static String ratio(double theirs, double ours) {
    return digits(theirs / ours) + "×";
  }

  private static String digits(double number) {
    return BigDecimal.valueOf(number)
        .round(new MathContext(3))
        .stripTrailingZeros()
        .toPlainString();
  }

  /** The path of a new temporary file with this text. */
  static Path file(String name, String text) throws IOException {
    Path folder = Files.createTempDirectory("shaderlens");
    Path file = Files.writeString(folder.resolve(name), text);
    folder.toFile().deleteOnExit();
    file.toFile().deleteOnExit();
    return file;
  }

  /** A session with the launcher's server. */
  static Editor editor() {
    return new Editor(List.of(LAUNCHER.toString(), "lsp"), "{capabilities: {}}");
  }
}
