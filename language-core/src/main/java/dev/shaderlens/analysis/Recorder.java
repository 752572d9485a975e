package dev.shaderlens.analysis;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.model.Declaration;
import dev.shaderlens.model.Definition;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Reference;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the scopes while one declaration is checked, and gathers what the checking finds. */
public final class Recorder {
  /** A local name, over the one that it hides. */
  private static final class Local {
    final Definition definition;
    final int depth;
    final @Nullable Local hidden;
    boolean used;

    Local(Definition definition, int depth, @Nullable Local hidden) {
      this.definition = definition;
      this.depth = depth;
      this.hidden = hidden;
    }
  }

  private record Scope(int end, int firstLocal) {}

  private final Map<String, Local> visible = new HashMap<>();
  private final List<Local> open = new ArrayList<>();
  private final Deque<Scope> scopes = new ArrayDeque<>();
  private final List<Local> all = new ArrayList<>();
  private int locals;
  private boolean hasErrors;

  private final List<Definition> definitions = new ArrayList<>();
  private final List<Reference> references = new ArrayList<>();
  private final List<Finding> findings = new ArrayList<>();
  private final List<Expr> looseExpressions = new ArrayList<>();
  private final Map<String, Expr> counts = new HashMap<>();
  private final Map<String, Span> marks = new HashMap<>();

  public void report(Finding finding) {
    findings.add(finding);
    hasErrors |= finding.severity() == Severity.ERROR;
  }

  public boolean hasErrors() {
    return hasErrors;
  }

  /** Opens a scope that lasts until {@link #leave}, and in the text until {@code end}. */
  public void enter(int end) {
    scopes.push(new Scope(end, open.size()));
  }

  public void leave() {
    for (int first = scopes.pop().firstLocal; open.size() > first; ) {
      Local local = open.removeLast();
      visible.compute(local.definition.symbol().name(), (_, _) -> local.hidden);
    }
  }

  /** The ordinal for the next parameter or local. */
  public int nextLocal() {
    return locals++;
  }

  public int localCount() {
    return locals;
  }

  /** Declares a name in the innermost scope, visible from the end of {@code whole}. */
  public void declareLocal(Symbol symbol, Span name, Span whole, boolean typeIsWritten) {
    Span scope = new Span(whole.end(), Math.max(whole.end(), scopes.element().end));
    Definition definition = new Definition(symbol, name, whole, scope, typeIsWritten);
    if (symbol.name().isEmpty()) {
      return;
    }
    Local hidden = visible.get(symbol.name());
    if (hidden != null && hidden.depth == scopes.size()) {
      report(CommonProblem.redeclared(symbol.name(), name, hidden.definition.name()));
    }
    Local local = new Local(definition, scopes.size(), hidden);
    visible.put(symbol.name(), local);
    open.add(local);
    definitions.add(definition);
    all.add(local);
  }

  /** Records a top-level name or a member. */
  public void declare(Symbol symbol, Span name, Span whole, boolean typeIsWritten) {
    if (!symbol.name().isEmpty()) {
      definitions.add(new Definition(symbol, name, whole, null, typeIsWritten));
    }
  }

  /** The local that a name means here, which now counts as used. */
  public @Nullable Definition local(String name) {
    Local local = visible.get(name);
    if (local == null) {
      return null;
    }
    local.used = true;
    return local.definition;
  }

  /** The locals that can be named here, innermost first. */
  public List<String> localNames() {
    return open.reversed().stream().map(local -> local.definition.symbol().name()).toList();
  }

  /** The locals that nothing has named. A leading underscore says that this is meant. */
  public List<Definition> unusedLocals() {
    return all.stream()
        .filter(local -> !local.used && !local.definition.symbol().name().startsWith("_"))
        .map(local -> local.definition)
        .toList();
  }

  public Optional<Definition> definitionOf(Symbol symbol) {
    return definitions.stream().filter(d -> d.symbol().equals(symbol)).findFirst();
  }

  public Optional<Span> lastUse(Symbol symbol) {
    return references.reversed().stream()
        .filter(r -> r.symbol().equals(symbol))
        .map(Reference::span)
        .findFirst();
  }

  public void refer(Span span, Symbol symbol) {
    references.add(new Reference(span, symbol));
  }

  /** Keeps an expression that no item holds. */
  public Expr keep(Expr expression) {
    looseExpressions.add(expression);
    return expression;
  }

  public void count(String key, Expr expression) {
    counts.put(key, expression);
  }

  /** Names a place for other declarations to point at. The first place of a name stands. */
  public void mark(String name, Span span) {
    marks.putIfAbsent(name, span);
  }

  public boolean hasMark(String name) {
    return marks.containsKey(name);
  }

  public Declaration finish(Parsed<?> parsed, List<Item> items) {
    return new Declaration(
        parsed.text(),
        parsed.isDamaged(),
        items,
        List.copyOf(looseExpressions),
        Map.copyOf(counts),
        List.copyOf(definitions),
        List.copyOf(references),
        Map.copyOf(marks),
        parsed.findingsWith(findings));
  }

  /** What stands for a declaration whose checking crashed, so that the others go on working. */
  public static Declaration failed(Parsed<?> parsed, Throwable cause) {
    System.getLogger("shaderlens").log(System.Logger.Level.ERROR, "Checking failed", cause);
    Recorder recorder = new Recorder();
    recorder.report(CommonProblem.INTERNAL_ERROR.at(Span.at(parsed.text().length()), cause));
    return recorder.finish(parsed, List.of());
  }
}
