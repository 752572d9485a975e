package dev.shaderlens.intellij.preview;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Keeps files and the network off the UI thread. */
final class Background {
  private Background() {}

  /** {@code done} and {@code failed} run on the UI thread. */
  static <T> void run(Callable<T> work, Consumer<T> done, Consumer<String> failed) {
    Thread.ofVirtual()
        .name("Shaderlens preview")
        .start(() -> {
          try {
            T result = work.call();
            SwingUtilities.invokeLater(() -> done.accept(result));
          } catch (Exception failure) {
            SwingUtilities.invokeLater(() -> failed.accept(failure.toString()));
          }
        });
  }
}
