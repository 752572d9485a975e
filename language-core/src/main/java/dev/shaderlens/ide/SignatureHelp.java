package dev.shaderlens.ide;

import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The signatures that the call at a place can still become, and the argument being typed. */
public record SignatureHelp(List<Signature> signatures, int activeParameter) {
  /** {@code parameters} are places in the label. */
  public record Signature(String label, List<Span> parameters, RichText documentation) {
    static Signature of(String label, List<String> parameters, RichText documentation) {
      List<Span> spans = new ArrayList<>();
      int from = label.indexOf('(');
      for (String parameter : parameters) {
        int start = Math.max(label.indexOf(parameter, from), 0);
        from = Math.min(start + parameter.length(), label.length());
        spans.add(new Span(start, from));
      }
      return new Signature(label, spans, documentation);
    }
  }

  public static Optional<SignatureHelp> at(Analysis analysis, int offset) {
    Cursor cursor = new Cursor(analysis, offset);
    return CallSite.around(cursor, cursor.codeBefore(cursor.at))
        .map(site ->
            new SignatureHelp(signatures(analysis.language(), site), site.arguments().size()))
        .filter(help -> !help.signatures.isEmpty());
  }

  private static List<Signature> signatures(Language language, CallSite site) {
    if (!site.callees().isEmpty()) {
      List<Symbols.Located> callable =
          site.callees().stream()
              .filter(c ->
                  !CallSite.parametersOf(c.symbol()).isEmpty()
                      || c.symbol() instanceof Symbol.Function)
              .toList();
      List<Symbols.Located> fitting =
          callable.stream().filter(c -> fits(c.symbol(), site.arguments())).toList();
      Set<String> labels = new HashSet<>();
      return (fitting.isEmpty() ? callable : fitting)
          .stream().map(callee -> own(language, callee)).filter(s -> labels.add(s.label)).toList();
    }
    String name = language.constructorOf(site.name());
    List<Overload> candidates =
        language.intrinsics().candidates(name, site.arguments()).stream()
            .filter(overload -> overload.parameters().size() > site.arguments().size())
            .toList();
    return (candidates.isEmpty() ? language.intrinsics().overloads(name) : candidates)
        .stream()
            .map(o ->
                Signature.of(
                    o.signature(),
                    o.parameterLabels(),
                    Descriptions.explain(new RichText(), o, true)))
            .toList();
  }

  /** Tells a program's own overloads apart by how many components their parameters have. */
  private static boolean fits(Symbol callee, List<Type> arguments) {
    List<? extends Symbol> parameters = CallSite.parametersOf(callee);
    return parameters.size() > arguments.size()
        && IntStream.range(0, arguments.size())
            .allMatch(i ->
                arguments.get(i).isError()
                    || arguments.get(i).partCount()
                        == Symbols.typeOf(parameters.get(i)).partCount());
  }

  private static Signature own(Language language, Symbols.Located callee) {
    Symbol symbol = callee.symbol();
    List<String> parameters =
        CallSite.parametersOf(symbol).stream().map(language::declare).toList();
    String label =
        symbol instanceof Symbol.Function
            ? language.declare(symbol)
            : symbol.name() + "(" + String.join(", ", parameters) + ")";
    return Signature.of(label, parameters, new RichText().quoted(DocComments.of(language, callee)));
  }
}
