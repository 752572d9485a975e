package dev.shaderlens.lsp;

import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.jsonrpc.messages.Tuple;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Explains the word or the call at the cursor: hover and signatures. */
final class Assistance {

  private final Session session;

  Assistance(Session session) {
    this.session = session;
  }

  @JsonRequest("textDocument/hover")
  CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    return session.at(
        params.getTextDocument(),
        params.getPosition(),
        (view, offset) ->
            dev.shaderlens.ide.Hover.at(view.analysis(), offset)
                .map(hover ->
                    new Hover(
                        authored(
                            view, session.markup("textDocument.hover.contentFormat", hover.text())),
                        view.range(hover.span()).orElse(null))));
  }

  private static MarkupContent authored(View view, MarkupContent content) {
    return new MarkupContent(content.getKind(), view.program().authored(content.getValue()));
  }

  @JsonRequest("textDocument/signatureHelp")
  CompletableFuture<@Nullable SignatureHelp> signatureHelp(SignatureHelpParams params) {
    return session.at(
        params.getTextDocument(),
        params.getPosition(),
        (view, offset) ->
            dev.shaderlens.ide.SignatureHelp.at(view.analysis(), offset)
                .map(help ->
                    new SignatureHelp(
                        help.signatures().stream().map(this::signature).toList(),
                        0,
                        help.activeParameter())));
  }

  private SignatureInformation signature(dev.shaderlens.ide.SignatureHelp.Signature signature) {
    String abilities = "textDocument.signatureHelp.signatureInformation.";
    List<ParameterInformation> parameters = new ArrayList<>();
    for (Span span : signature.parameters()) {
      ParameterInformation parameter = new ParameterInformation(span.in(signature.label()));
      if (session.encoding == Encoding.UTF_16
          && session.can(abilities + "parameterInformation.labelOffsetSupport")) {
        parameter.setLabel(Tuple.two(span.start(), span.end()));
      }
      parameters.add(parameter);
    }
    return new SignatureInformation(
        signature.label(),
        session.markup(abilities + "documentationFormat", signature.documentation()),
        parameters);
  }
}
