package dev.shaderlens.live;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_NO_CONTENT;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.shaderlens.text.Resources;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Serves pixels to every client, and the page and its messages to browsers. Each path is {@code
 * /TOKEN/ID/NAME}, and none names a file.
 */
final class Loopback implements AutoCloseable {
  private static final String ADDRESS = "127.0.0.1";
  private static final int MAX_REQUEST_BYTES = 48 << 20;
  private static final int SECONDS_BETWEEN_SIGNS_OF_LIFE = 10;
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
          + " frame-ancestors 'none'";
  private static final Map<String, String> PAGE_FILES =
      Map.of("", "text/html", "page.js", "text/javascript", "page.css", "text/css");

  private final String token = UUID.randomUUID().toString().replace("-", "");
  private final Map<String, Subject> pages = new ConcurrentHashMap<>();
  private final ExecutorService threads =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("loopback").daemon().factory());
  private final Previews previews;
  private final HttpServer server;

  Loopback(Previews previews) throws IOException {
    this.previews = previews;
    // Otherwise the end of each answer waits for an acknowledgement, which takes 40 ms.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.ofLiteral(ADDRESS), 0), 0, "/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  synchronized String link(Subject subject) {
    String page = String.valueOf(pages.size() + 1);
    pages.put(page, subject);
    return url(page, "");
  }

  String pixelsUrl(String preview) {
    return url(preview, "pixels");
  }

  private String url(String id, String name) {
    return "http://"
        + ADDRESS
        + ":"
        + server.getAddress().getPort()
        + "/"
        + token
        + "/"
        + id
        + "/"
        + name;
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Headers answer = exchange.getResponseHeaders();
      answer.set("Content-Security-Policy", POLICY);
      answer.set("Cache-Control", "no-store");
      answer.set("X-Content-Type-Options", "nosniff");
      answer.set("Referrer-Policy", "same-origin");
      String[] path = String.valueOf(exchange.getRequestURI().getRawPath()).split("/", -1);
      if (path.length < 2
          || !MessageDigest.isEqual(path[1].getBytes(UTF_8), token.getBytes(UTF_8))
          || !isLocal(exchange.getRequestHeaders())) {
        send(
            exchange, HTTP_FORBIDDEN, "text/plain", "Open the link that Shaderlens gave, in full.");
      } else if (path.length != 4 || !route(exchange, path[2], path[3])) {
        send(exchange, HTTP_NOT_FOUND, "text/plain", "There is nothing here.");
      }
    }
  }

  /** Another site can neither call this server, nor point a name of its own at it. */
  private boolean isLocal(Headers request) {
    String host = ADDRESS + ":" + server.getAddress().getPort();
    String origin = request.getFirst("Origin");
    return host.equals(request.getFirst("Host"))
        && (origin == null || origin.equals("http://" + host));
  }

  private boolean route(HttpExchange exchange, String id, String name) throws IOException {
    Preview preview = previews.find(id).orElse(null);
    Subject subject = pages.get(id);
    boolean get = exchange.getRequestMethod().equals("GET");
    if (get && preview != null && name.equals("pixels")) {
      preview.sendPixels(exchange);
    } else if (exchange.getRequestMethod().equals("POST")
        && preview != null
        && name.equals("requests")) {
      receive(exchange, preview);
    } else if (get && subject != null && name.equals("events")) {
      stream(exchange, subject);
    } else if (get && subject != null && PAGE_FILES.containsKey(name)) {
      send(
          exchange,
          HTTP_OK,
          PAGE_FILES.get(name),
          Resources.text(Loopback.class, name.isEmpty() ? "page.html" : name));
    } else {
      return false;
    }
    return true;
  }

  private static void receive(HttpExchange exchange, Preview preview) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(MAX_REQUEST_BYTES);
    if (body.length == MAX_REQUEST_BYTES) {
      send(exchange, HTTP_ENTITY_TOO_LARGE, "text/plain", "The request is too large.");
      return;
    }
    try {
      preview.tell(JsonParser.parseString(new String(body, UTF_8)));
      exchange.sendResponseHeaders(HTTP_NO_CONTENT, -1);
    } catch (JsonParseException _) {
      send(exchange, HTTP_BAD_REQUEST, "text/plain", "The request is not JSON.");
    }
  }

  /** Keeps a preview open for as long as its events can be sent. */
  private void stream(HttpExchange exchange, Subject subject) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
    exchange.sendResponseHeaders(HTTP_OK, 0);
    BlockingQueue<String> events = new LinkedBlockingQueue<>();
    String id = previews.open(subject, (_, event) -> events.add("data: " + event));
    try {
      String next = "event: opened\ndata: " + id;
      while (true) {
        exchange.getResponseBody().write((next + "\n\n").getBytes(UTF_8));
        exchange.getResponseBody().flush();
        next =
            Objects.requireNonNullElse(
                events.poll(SECONDS_BETWEEN_SIGNS_OF_LIFE, TimeUnit.SECONDS), ":");
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    } finally {
      previews.find(id).ifPresent(Preview::close);
    }
  }

  private static void send(HttpExchange exchange, int status, String type, String text)
      throws IOException {
    byte[] body = text.getBytes(UTF_8);
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
