package dev.shaderlens.lsp;

import com.google.gson.JsonObject;
import dev.shaderlens.compiler.ShaderCompiler;
import dev.shaderlens.compiler.Target;
import dev.shaderlens.ide.Outline;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.lower.Items;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Program;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/**
 * Shows what a shader compiles to: the lenses on entry points, their commands, and the text itself.
 */
final class Listings {
  /** The parameters of {@code shaderlens/listing}. Without an entry point, all are compiled. */
  record Request(String uri, String target, @Nullable String entry) {}

  private record Listing(String command, String title, Target target) {}

  private static final List<Listing> LISTINGS =
      List.of(
          new Listing("shaderlens.showSpirv", "Show SPIR-V", Target.SPIRV_TEXT),
          new Listing("shaderlens.showHlsl", "Show HLSL", Target.HLSL));

  private final Session session;
  private @Nullable Path folder;

  Listings(Session session) {
    this.session = session;
  }

  static List<String> commands() {
    return LISTINGS.stream().map(Listing::command).toList();
  }

  @JsonRequest("textDocument/codeLens")
  CompletableFuture<List<CodeLens>> lenses(CodeLensParams params) {
    return session.each(
        params.getTextDocument(),
        view ->
            Outline.entryPoints(view.analysis()).stream()
                .filter(_ -> session.settings.isOn("codeLens", true))
                .flatMap(
                    entry -> LISTINGS.stream().flatMap(listing -> lens(view, entry, listing))));
  }

  private static Stream<CodeLens> lens(View view, Outline entry, Listing listing) {
    Command command =
        new Command(listing.title, listing.command, List.of(view.uri(), entry.name()));
    return view.placed(Span.at(entry.whole().start()), range -> new CodeLens(range, command, null));
  }

  @JsonRequest("shaderlens/listing")
  CompletableFuture<String> listing(Request request) {
    Target target =
        find(
                listing -> listing.target.toString().equals(request.target),
                "target " + request.target)
            .target;
    return session.answer(() -> text(request.uri, target, request.entry));
  }

  /** For editors with no view of their own: writes the listing to a file, and has them open it. */
  @JsonRequest("workspace/executeCommand")
  CompletableFuture<String> execute(JsonObject params) {
    String command = new Json(params).at("command").text().orElse("");
    List<String> arguments = new Json(params).texts("arguments");
    Listing listing =
        find(
            known -> known.command.equals(command) && !arguments.isEmpty(),
            "command " + command + " with these arguments");
    return session.answer(
        () -> {
          String uri =
              save(
                  text(
                      arguments.getFirst(),
                      listing.target,
                      arguments.size() > 1 ? arguments.get(1) : null),
                  listing.target);
          if (session.can("window.showDocument.support")) {
            ShowDocumentParams show = new ShowDocumentParams(uri);
            show.setSelection(new Range(new Position(0, 0), new Position(0, 0)));
            Session.unawaited(session.client().showDocument(show));
          } else {
            session
                .client()
                .showMessage(new MessageParams(MessageType.Info, "The listing is in " + uri));
          }
          return uri;
        });
  }

  private static Listing find(Predicate<Listing> wanted, String what) {
    return LISTINGS.stream()
        .filter(wanted)
        .findFirst()
        .orElseThrow(
            () -> Session.refusal(ResponseErrorCode.InvalidParams, "There is no " + what + "."));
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
