package dev.shaderlens.lsp;

import com.google.gson.JsonObject;
import dev.shaderlens.compiler.Target;
import dev.shaderlens.ide.Outline;
import dev.shaderlens.text.Span;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** The lenses on entry points, and their commands. Each takes {@code [uri, entry?, position?]}. */
final class Lenses {
  private enum Action {
    PREVIEW("shaderlens.preview", "Preview"),
    SPIRV("shaderlens.showSpirv", "Show SPIR-V"),
    HLSL("shaderlens.showHlsl", "Show HLSL");

    final String command;
    final String title;

    Action(String command, String title) {
      this.command = command;
      this.title = title;
    }
  }

  private final Session session;
  private final Listings listings;
  private final Previewing previewing;

  Lenses(Session session, Listings listings, Previewing previewing) {
    this.session = session;
    this.listings = listings;
    this.previewing = previewing;
  }

  static List<String> commands() {
    return Stream.of(Action.values()).map(action -> action.command).toList();
  }

  @JsonRequest("textDocument/codeLens")
  CompletableFuture<List<CodeLens>> lenses(CodeLensParams params) {
    return session.each(
        params.getTextDocument(),
        view ->
            Outline.entryPoints(view.analysis()).stream()
                .filter(_ -> session.settings.isOn("codeLens", true))
                .flatMap(entry ->
                    Stream.of(Action.values()).flatMap(action -> lens(view, entry, action))));
  }

  private static Stream<CodeLens> lens(View view, Outline entry, Action action) {
    return view.placed(
        Span.at(entry.whole().start()),
        range ->
            new CodeLens(
                range,
                new Command(
                    action.title,
                    action.command,
                    List.of(view.uri(), entry.name(), range.getStart())),
                null));
  }

  /** Gives the address of what was shown. */
  @JsonRequest("workspace/executeCommand")
  CompletableFuture<String> execute(JsonObject params) {
    String command = new Json(params).at("command").text().orElse("");
    List<Json> arguments =
        Stream.concat(new Json(params).at("arguments").items(), Stream.generate(() -> Json.NONE))
            .limit(3)
            .toList();
    Action action =
        Stream.of(Action.values())
            .filter(
                known -> known.command.equals(command) && arguments.getFirst().text().isPresent())
            .findFirst()
            .orElseThrow(() ->
                Session.refusal(
                    ResponseErrorCode.InvalidParams,
                    "There is no command " + command + " with these arguments."));
    String uri = arguments.getFirst().text().orElseThrow();
    String entry = arguments.get(1).text().orElse(null);
    Json at = arguments.get(2);
    Position position =
        at.exists() ? new Position(at.number("line", 0), at.number("character", 0)) : null;
    return session.answer(() ->
        switch (action) {
          case PREVIEW -> previewing.showInBrowser(new Previewing.Open(uri, position, entry));
          case SPIRV -> listings.show(uri, Target.SPIRV_TEXT, entry);
          case HLSL -> listings.show(uri, Target.HLSL, entry);
        });
  }
}
