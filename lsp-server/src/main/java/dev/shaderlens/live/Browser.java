package dev.shaderlens.live;

import java.io.IOException;
import java.util.List;

/** The user's web browser. */
public final class Browser {
  private Browser() {}

  /** Asks the desktop to open a link, and says whether there was one to ask. */
  public static boolean open(String link) {
    String system = System.getProperty("os.name");
    List<String> command =
        system.startsWith("Windows")
            ? List.of("rundll32", "url.dll,FileProtocolHandler", link)
            : List.of(system.startsWith("Mac") ? "open" : "xdg-open", link);
    try {
      new ProcessBuilder(command)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
      return true;
    } catch (IOException _) {
      return false;
    }
  }
}
