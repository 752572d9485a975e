package dev.shaderlens.intellij.server;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Ends chains of futures, so that no failure is lost. */
public final class Futures {
  private Futures() {}

  /** {@code failed} gets the cause itself, not its wrapper. */
  @SuppressWarnings("FutureReturnValueIgnored")
  public static <T extends @Nullable Object> void then(
      CompletableFuture<T> future, Consumer<T> succeeded, Consumer<Throwable> failed) {
    future.whenComplete((value, failure) -> {
      if (failure == null) {
        succeeded.accept(value);
      } else {
        failed.accept(
            failure instanceof CompletionException && failure.getCause() != null
                ? failure.getCause()
                : failure);
      }
    });
  }

  static <T extends @Nullable Object> void whenDone(CompletableFuture<T> future, Runnable action) {
    then(future, value -> action.run(), failure -> action.run());
  }
}
