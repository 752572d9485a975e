package dev.shaderlens.lsp;

import dev.shaderlens.workspace.SourceFile;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/**
 * Editors spell one file's URI in different ways, and want to hear their own spelling back. This
 * gives each file one URI inside the server, and remembers the spellings of the open ones.
 */
final class Uris {
  private final Map<URI, String> spellings = new HashMap<>();

  URI parse(String written) {
    URI uri;
    try {
      uri = new URI(written);
    } catch (URISyntaxException _) {
      uri = quoted(written);
    }
    boolean local =
        "file".equalsIgnoreCase(uri.getScheme())
            && !uri.isOpaque()
            && uri.getRawAuthority() == null;
    return local
        ? SourceFile.uriOf(
            Path.of(URI.create("file://" + URI.create(uri.toASCIIString()).getRawPath())))
        : uri;
  }

  /** Some editors leave spaces and brackets as they are. */
  private static URI quoted(String written) {
    int colon = written.indexOf(':');
    try {
      return new URI(
          written.substring(0, Math.max(colon, 0)),
          written.substring(colon + 1).replace("[", "%5B").replace("]", "%5D"),
          null);
    } catch (URISyntaxException invalid) {
      throw Session.refusal(ResponseErrorCode.InvalidParams, invalid.getMessage());
    }
  }

  URI remember(String written) {
    URI uri = parse(written);
    spellings.put(uri, written);
    return uri;
  }

  void forget(URI uri) {
    spellings.remove(uri);
  }

  String spell(URI uri) {
    return spellings.getOrDefault(uri, uri.toString());
  }
}
