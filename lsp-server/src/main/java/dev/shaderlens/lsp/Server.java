package dev.shaderlens.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Serves one editor over a pair of streams. */
public final class Server {
  private static final int KEYSTROKES_TO_WARM_UP = 3000;

  private Server() {}

  /** Serves until the editor says to exit or goes away, and gives the exit status. */
  public static int serve(InputStream in, OutputStream out) {
    return serve(
        in,
        out,
        () ->
            Thread.ofPlatform()
                .name("rehearsal")
                .daemon()
                .start(() -> Rehearsal.play(KEYSTROKES_TO_WARM_UP)));
  }

  /** {@code whenUnderWay} runs once, when the editor has its first diagnostics. */
  static int serve(InputStream in, OutputStream out, Runnable whenUnderWay) {
    try (Session session = new Session();
        Previewing previewing = new Previewing(session)) {
      Listings listings = new Listings(session);
      Documents documents = new Documents(session, previewing::refresh);
      Lifecycle lifecycle = new Lifecycle(session, documents);
      Launcher<Client> launcher =
          new Launcher.Builder<Client>()
              .setLocalServices(
                  List.of(
                      lifecycle,
                      documents,
                      new Assistance(session),
                      new Completing(session),
                      new Navigation(session),
                      new Annotations(session),
                      new Renaming(session),
                      new CodeActions(session),
                      new Formatting(session),
                      listings,
                      previewing,
                      new Lenses(session, listings, previewing)))
              .setRemoteInterface(Client.class)
              .setClassLoader(Client.class.getClassLoader())
              .setExceptionHandler(Server::explain)
              .setInput(in)
              .setOutput(out)
              .create();
      Session.unawaited(documents.firstReported.thenRun(whenUnderWay));
      session.connect(launcher.getRemoteProxy());
      var listening = launcher.startListening();
      Thread.ofPlatform().daemon().start(() -> lifecycle.exitAfter(listening));
      return lifecycle.exitStatus.join();
    }
  }

  /**
   * A refusal goes to the editor as it is. Of a crash it gets one line, and the log gets the rest.
   */
  private static ResponseError explain(Throwable failure) {
    Throwable cause = ExceptionUtils.getRootCause(failure);
    if (cause instanceof ResponseErrorException refusal) {
      return refusal.getResponseError();
    }
    Session.LOG.log(System.Logger.Level.ERROR, "A request failed", failure);
    return new ResponseError(ResponseErrorCode.InternalError, "The request failed: " + cause, null);
  }
}
