package dev.shaderlens.lsp;

import dev.shaderlens.compiler.ShaderCompiler;
import dev.shaderlens.compiler.Target;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.lower.Items;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.workspace.Program;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Shows what a shader compiles to. */
final class Listings {
  /** The parameters of {@code shaderlens/listing}. Without an entry point, all are compiled. */
  record Request(String uri, String target, @Nullable String entry) {}

  private final Session session;
  private @Nullable Path folder;

  Listings(Session session) {
    this.session = session;
  }

  @JsonRequest("shaderlens/listing")
  CompletableFuture<String> listing(Request request) {
    Target target =
        Stream.of(Target.SPIRV_TEXT, Target.HLSL)
            .filter(known -> known.toString().equals(request.target))
            .findFirst()
            .orElseThrow(() ->
                Session.refusal(
                    ResponseErrorCode.InvalidParams, "There is no target " + request.target + "."));
    return session.answer(() -> text(request.uri, target, request.entry));
  }

  /** For editors with no view of their own: writes the listing to a file, and has them open it. */
  String show(String uri, Target target, @Nullable String entry) {
    String saved = save(text(uri, target, entry), target);
    if (session.can("window.showDocument.support")) {
      ShowDocumentParams show = new ShowDocumentParams(saved);
      show.setSelection(new Range(new Position(0, 0), new Position(0, 0)));
      Session.unawaited(session.client().showDocument(show));
    } else {
      session
          .client()
          .showMessage(new MessageParams(MessageType.Info, "The listing is in " + saved));
    }
    return saved;
  }

  private String text(String uri, Target target, @Nullable String entry) {
    View view =
        Program.principal(session.workspace.programs(session.uris.parse(uri)))
            .map(program -> new View(session, program))
            .orElseThrow(
                () -> Session.refusal(ResponseErrorCode.RequestFailed, "This is not a shader."));
    Analysis analysis = view.analysis();
    try {
      var options =
          new PipelineOptions(
              entry == null ? Set.of() : Set.of(entry),
              ShaderCompiler.withStandIns(
                  new Items(analysis),
                  ShaderCompiler.declaredIn(analysis, view.program().settings().constants())));
      String name = uri.substring(uri.lastIndexOf('/') + 1);
      return new String(
          target.write(ShaderCompiler.lower(analysis, options), name, true),
          StandardCharsets.UTF_8);
    } catch (CompileException failure) {
      String line =
          view.range(failure.diagnostic().span())
              .map(range -> "Line " + (range.getStart().getLine() + 1) + ": ")
              .orElse("");
      throw Session.refusal(ResponseErrorCode.RequestFailed, line + failure.diagnostic().message());
    }
  }

  private String save(String text, Target target) {
    try {
      if (folder == null) {
        folder = Files.createTempDirectory("shaderlens");
        folder.toFile().deleteOnExit();
      }
      Path file = Files.writeString(folder.resolve("listing." + target.extension()), text);
      file.toFile().deleteOnExit();
      return file.toUri().toString();
    } catch (IOException failure) {
      throw Session.refusal(
          ResponseErrorCode.RequestFailed,
          "The listing cannot be written: " + failure.getMessage());
    }
  }
}
