package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Recorder;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.model.Word;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.syntax.Expression;
import dev.shaderlens.wgsl.syntax.Name;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of checking one declaration, and the checkers that share it. */
final class Context {
  /** Looking for close names is the one costly part of a message, so it is done only so often. */
  private static final int MOST_SUGGESTIONS = 20;

  final Recorder recorder = new Recorder();
  final Types types = new Types(this);
  final Expressions expressions = new Expressions(this);
  final Conversions conversions = new Conversions(this);
  final Attributes attributes = new Attributes(this);
  final Filters filters;
  final List<LateFinding> late = new ArrayList<>();

  /** The declared name, or nothing for an assertion or directive. */
  final String name;

  final Parsed<?> parsed;
  private final Directives directives;
  private final Map<String, Export> imports;
  private final Set<String> alreadyReported = new HashSet<>();

  Context(Parsed<?> parsed, String name, Directives directives, Map<String, Export> imports) {
    this.parsed = parsed;
    this.name = name;
    this.directives = directives;
    this.imports = imports;
    this.filters = new Filters(this, directives.filters());
  }

  void report(Finding finding) {
    recorder.report(finding);
  }

  /** Reports a finding, and gives the broken expression that stands in its place. */
  Expr fail(Finding finding, Span span, List<Expr> operands) {
    report(finding);
    return Expr.invalid(span, operands);
  }

  /** The program's own declaration that a name means here, if there is one. */
  @Nullable Symbol lookUp(Name used) {
    Definition local = recorder.local(used.text());
    Export global = local == null ? imports.get(used.text()) : null;
    Symbol symbol =
        local != null
            ? local.symbol()
            : global != null ? global.symbol() : forWgpu() ? Wgpu.symbol(used.text()) : null;
    if (symbol != null) {
      recorder.refer(used.span(), symbol);
    }
    return symbol;
  }

  Export export(Symbol.Function function) {
    return Objects.requireNonNull(imports.get(function.name()));
  }

  /** Where a symbol that can be named here is declared. */
  Place placeOf(Symbol symbol) {
    Definition local = symbol.isLocal() ? recorder.local(symbol.name()) : null;
    return local != null ? local.name() : Place.Anchor.nameOf(symbol.name());
  }

  void predeclared(Word.Category category, Name used) {
    recorder.refer(used.span(), new Symbol.Predeclared(category, used.text()));
    if (Wgpu.adds(used.text())) {
      needsWgpu(used.span(), "`" + used.text() + "`");
    }
  }

  void needsWgpu(Span span, String what) {
    if (!forWgpu() && alreadyReported.add(Wgpu.NAME)) {
      report(
          WgslProblem.NEEDS_WGPU
              .at(span, what)
              .hint(
                  "If this shader is for wgpu, give it `\"kind\": \"wgpu\"` in"
                      + " `shaderlens.json`."));
    }
  }

  /** Reports a name that does not mean {@code wanted}, such as "a type". */
  void misnamed(Name used, @Nullable Symbol symbol, Meaning wanted) {
    Meaning actual = symbol == null ? Meaning.ofPredeclared(used.text()) : Meaning.of(symbol);
    if (used.text().isEmpty() || (symbol instanceof Symbol.Variable v && v.type().isError())) {
      return;
    }
    if (actual != null) {
      Finding finding =
          WgslProblem.WRONG_KIND_OF_NAME.at(
              used.span(), used.text(), actual.phrase(), wanted.phrase());
      report(symbol == null ? finding : finding.note(placeOf(symbol), "It is declared here."));
    } else if (alreadyReported.add(used.text())) {
      Finding finding = CommonProblem.UNKNOWN_NAME.at(used.span(), wanted.noun(), used.text());
      Finding advised = Habits.advise(finding, used);
      if (!advised.equals(finding) || late.size() >= MOST_SUGGESTIONS) {
        late.add(_ -> advised);
      } else {
        List<String> locals = wanted == Meaning.VALUE ? recorder.localNames() : List.of();
        late.add(
            module -> finding.suggest(used.span(), used.text(), wanted.candidates(locals, module)));
      }
    }
  }

  /** Reports, once in a declaration, that {@code what} lacks its {@code enable} directive. */
  void needsEnabled(String extension, Span span, String what) {
    needs(directives.enables(extension), "enable", extension, span, what);
  }

  void needsTexelBuffers(Span span) {
    needs(
        directives.requires("texel_buffers"), "requires", "texel_buffers", span, "`texel_buffer`");
  }

  /**
   * Whether the program is for wgpu, whose compiler allows a little more than the specification.
   */
  boolean forWgpu() {
    return directives.enables(Wgpu.NAME);
  }

  Directives directives() {
    return directives;
  }

  private void needs(boolean present, String keyword, String extension, Span span, String what) {
    String directive = keyword + " " + extension + ";";
    if (!present && alreadyReported.add(directive)) {
      report(
          WgslProblem.NEEDS_EXTENSION.at(span, what, keyword, extension).addDirective(directive));
    }
  }

  /** The word of a category that an argument spells, or null after an error. */
  @Nullable String word(Expression argument, Word.Category category, String what) {
    if (argument instanceof Expression.Identifier identifier && identifier.template().isEmpty()) {
      return word(identifier.name(), category, what);
    }
    if (!(argument instanceof Expression.Missing)) {
      report(WgslProblem.EXPECTED_WORD.at(argument.span(), what));
    }
    return null;
  }

  @Nullable String word(Name written, Word.Category category, String what) {
    Set<String> known = Vocabulary.names(category);
    if (known.contains(written.text())) {
      predeclared(category, written);
      return written.text();
    }
    Finding finding = WgslProblem.UNKNOWN_WORD.at(written.span(), written.text(), what);
    Finding suggested = finding.suggest(written.span(), written.text(), known);
    List<String> standard =
        known.stream().filter(word -> !Wgpu.adds(word) && !word.startsWith("wgpu_")).toList();
    boolean list = suggested.equals(finding) && standard.size() <= 8;
    report(list ? finding.hint("Use one of `" + String.join("`, `", standard) + "`.") : suggested);
    return null;
  }

  /** Whether a quantity is within a limit; reports it otherwise. */
  boolean within(long limit, long actual, Place place, String what) {
    if (actual > limit) {
      report(WgslProblem.PAST_LIMIT.at(place, what, limit, actual));
    }
    return actual <= limit;
  }
}
