package dev.shaderlens.lsp;

import static org.junit.jupiter.api.Assertions.assertNotNull;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.shaderlens.testing.Outside;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;

/** A client for tests: it starts the real server process, and talks plain JSON to it. */
public final class Editor implements AutoCloseable {
  /** What the servers write to standard error. */
  public static final Path LOG = Outside.ROOT.resolve("lsp-server/target/server.log");

  private static final Gson GSON = new Gson();

  /** A notification or request from the server. */
  public record Heard(String method, JsonObject params) {}

  public final Process process;
  public final JsonObject capabilities;

  private final Endpoint server;
  private final CompletableFuture<JsonElement> died;
  private final BlockingQueue<Heard> heard = new LinkedBlockingQueue<>();
  private final Map<String, JsonArray> published = new ConcurrentHashMap<>();

  private int sentCount;
  private final Map<String, Integer> versions = new HashMap<>();

  public Editor() {
    this("{capabilities: {}}");
  }

  /** Starts a session with these parameters of {@code initialize}, in Gson's lenient syntax. */
  public Editor(String initialize) {
    this(command("lsp"), initialize);
  }

  public Editor(List<String> command, String initialize) {
    try {
      Files.createDirectories(LOG.getParent());
      process =
          new ProcessBuilder(command)
              .redirectError(ProcessBuilder.Redirect.appendTo(LOG.toFile()))
              .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    died =
        process
            .onExit()
            .thenApply(_ -> {
              throw new AssertionError("The server has exited");
            });
    Endpoint listener =
        new Endpoint() {
          @Override
          public CompletableFuture<?> request(String method, Object params) {
            notify(method, params);
            return CompletableFuture.completedFuture(null);
          }

          @Override
          public void notify(String method, Object params) {
            if (method.equals("textDocument/publishDiagnostics")
                && params instanceof JsonObject report) {
              published.put(report.get("uri").getAsString(), report.getAsJsonArray("diagnostics"));
            }
            heard.add(
                new Heard(method, params instanceof JsonObject object ? object : new JsonObject()));
          }
        };
    var json =
        new MessageJsonHandler(Map.of()) {
          @Override
          public JsonRpcMethod getJsonRpcMethod(String name) {
            return JsonRpcMethod.request(name, JsonElement.class, JsonElement.class);
          }
        };
    var remote =
        new RemoteEndpoint(new StreamMessageConsumer(process.getOutputStream(), json), listener);
    json.setMethodProvider(remote);
    var reader = new StreamMessageProducer(process.getInputStream(), json, remote);
    // Answers to raw messages match no request.
    Thread.ofPlatform()
        .daemon()
        .start(() ->
            reader.listen(message -> {
              if (!(message instanceof ResponseMessage response
                  && "raw".equals(response.getId()))) {
                remote.consume(message);
              }
            }));
    server = remote;
    capabilities = ask("initialize", initialize).getAsJsonObject().getAsJsonObject("capabilities");
    tell("initialized", "{}");
  }

  /**
   * The command line that runs Shaderlens from the classes under test, with the launcher's options.
   */
  public static List<String> command(String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("@" + Outside.ROOT.resolve("lsp-server/src/main/launcher/jvm.options"));
    command.addAll(
        List.of(
            "-Xmx512m",
            "-Duser.language=" + Locale.getDefault().getLanguage(),
            "-cp",
            System.getProperty("java.class.path"),
            "dev.shaderlens.cli.Main"));
    command.addAll(List.of(arguments));
    return command;
  }

  public CompletableFuture<JsonElement> send(String method, String params) {
    CompletableFuture<?> sent =
        server.request(method, params == null ? null : JsonParser.parseString(params));
    sentCount++;
    CompletableFuture<JsonElement> answer = sent.thenApply(GSON::toJsonTree);
    return answer.applyToEither(died, Function.identity()).orTimeout(60, TimeUnit.SECONDS);
  }

  /** LSP4J numbers its requests from 1. */
  public void cancelLast() {
    tell("$/cancelRequest", "{id: '" + sentCount + "'}");
  }

  /** Sends a message that need not be well formed. */
  public void sendRaw(String body) throws IOException {
    process
        .getOutputStream()
        .write(
            ("Content-Length: " + body.length() + "\r\n\r\n" + body)
                .getBytes(StandardCharsets.UTF_8));
    process.getOutputStream().flush();
  }

  public JsonArray lastPublished(String uri) {
    return published.get(uri);
  }

  public JsonElement ask(String method, String params) {
    return send(method, params).join();
  }

  /** Asks about a position, with {@code more} members of the parameters after a comma. */
  public JsonElement askAt(String method, String uri, int line, int column, String more) {
    return ask(
        "textDocument/" + method,
        "{textDocument: {uri: %s}, position: %s%s}"
            .formatted(quoted(uri), position(line, column), more));
  }

  public JsonElement askAbout(String method, String uri, String more) {
    return ask(
        "textDocument/" + method, "{textDocument: {uri: %s}%s}".formatted(quoted(uri), more));
  }

  public void tell(String method, String params) {
    server.notify(method, params == null ? null : JsonParser.parseString(params));
  }

  public void open(String uri, String text) {
    versions.put(uri, 1);
    tell(
        "textDocument/didOpen",
        "{textDocument: {uri: %s, languageId: wgsl, version: 1, text: %s}}"
            .formatted(quoted(uri), quoted(text)));
  }

  /** Replaces a range, as {@link #range} spells it. */
  public void edit(String uri, String range, String text) {
    tell(
        "textDocument/didChange",
        "{textDocument: {uri: %s, version: %s}, contentChanges: [{range: %s, text: %s}]}"
            .formatted(quoted(uri), versions.merge(uri, 1, Integer::sum), range, quoted(text)));
  }

  public void closeDocument(String uri) {
    tell("textDocument/didClose", "{textDocument: {uri: %s}}".formatted(quoted(uri)));
  }

  /** The next diagnostics that are published for the newest version of a document. */
  public JsonArray diagnostics(String uri) {
    return next(
            "textDocument/publishDiagnostics",
            p ->
                p.get("uri").getAsString().equals(uri)
                    && p.has("version")
                    && p.get("version").getAsInt() == versions.get(uri))
        .getAsJsonArray("diagnostics");
  }

  /** Waits for a message from the server, and drops those before it. */
  public JsonObject next(String method, Predicate<JsonObject> wanted) {
    try {
      while (true) {
        Heard message = heard.poll(60, TimeUnit.SECONDS);
        assertNotNull(message, "The server never sent " + method);
        if (message.method.equals(method) && wanted.test(message.params)) {
          return message.params;
        }
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  public static String quoted(String text) {
    return GSON.toJson(text);
  }

  public static String position(int line, int column) {
    return "{line: " + line + ", character: " + column + "}";
  }

  public static String range(int line, int from, int to) {
    return "{start: " + position(line, from) + ", end: " + position(line, to) + "}";
  }

  @Override
  public void close() {
    // Unlike the process's own method, this leaves its output open for the reader to finish.
    process.toHandle().destroyForcibly();
  }
}
