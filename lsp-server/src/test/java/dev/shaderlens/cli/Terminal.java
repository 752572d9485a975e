package dev.shaderlens.cli;

import dev.shaderlens.testing.Outside;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** Runs the command line in this process. */
final class Terminal {
  private Terminal() {}

  static Outside.Result shaderlens(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.run(
            new PrintWriter(out),
            new PrintWriter(err),
            Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    return new Outside.Result(status, out.toString(), err.toString());
  }
}
