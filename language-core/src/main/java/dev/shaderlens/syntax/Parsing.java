package dev.shaderlens.syntax;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.jspecify.annotations.Nullable;

/** The parsing of one chunk: runs an ANTLR parser over it, and gathers what went wrong. */
public final class Parsing {
  private static final int MOST_MISTAKES = 100;

  private final Grammar grammar;
  private final Chunk chunk;
  private final List<Finding> findings = new ArrayList<>();
  private final List<Span> damage = new ArrayList<>();

  public Parsing(Grammar grammar, Chunk chunk) {
    this.grammar = grammar;
    this.chunk = chunk;
  }

  public Chunk chunk() {
    return chunk;
  }

  /** Reports a mistake whose meaning is still clear, so that checking can trust the tree. */
  public void report(Finding finding) {
    if (!(finding.place() instanceof Span span)
        || damage.stream().noneMatch(d -> d.touches(span.start()))) {
      findings.add(finding);
    }
  }

  /** Reports a mistake that leaves a stretch of the tree a guess. */
  public void report(Finding finding, Span damaged) {
    report(finding);
    damaged(damaged);
  }

  /**
   * Parses with {@link Recovery}.
   *
   * @param read runs the parser's start rule and turns its tree into the language's own nodes
   */
  public <P extends Parser, S> Parsed<S> run(
      Function<TokenStream, P> newParser, Function<P, @Nullable S> read) {
    String text = chunk.text();

    Braces braces = new Braces(grammar, chunk);
    CommonToken tooDeep = braces.tooDeep();
    if (tooDeep != null) {
      return Parsed.refused(text, CommonProblem.TOO_DEEP.at(chunk.span(tooDeep), Limits.NESTING));
    }
    P parser = newParser.apply(new CommonTokenStream(new ListTokenSource(chunk.tokens())));
    parser.removeErrorListeners();
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
    parser.setErrorHandler(new Recovery(grammar, this, braces.lacksOpening()));
    S syntax = read.apply(parser);
    if (braces.balanced()) {
      return new Parsed<>(text, syntax, List.copyOf(findings), List.copyOf(damage));
    }
    // Without its braces, all that is said about the rest of a declaration would be a guess.
    Optional<Finding> cause =
        braces
            .unclosed()
            .map(brace -> CommonProblem.UNCLOSED_BRACE.at(chunk.span(brace)))
            .or(() ->
                findings.stream().min(Comparator.comparingInt(f -> ((Span) f.place()).start())));
    return new Parsed<>(text, syntax, cause.stream().toList(), List.of(chunk.span()));
  }

  /** Adds what recovery found, once it knows how far the damage goes. */
  void damaged(Span span) {
    // After so many mistakes the rest is one stretch, and nothing more is said about it.
    if (damage.size() <= MOST_MISTAKES) {
      damage.add(damage.size() < MOST_MISTAKES ? span : span.to(chunk.span()));
    }
  }

  void add(Finding finding) {
    if (damage.size() <= MOST_MISTAKES) {
      findings.add(finding);
    }
  }
}
