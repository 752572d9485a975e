package dev.shaderlens.sksl.semantic;

import dev.shaderlens.analysis.Recorder;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.diagnostic.Problem;
import dev.shaderlens.intrinsic.IntrinsicTable;
import dev.shaderlens.model.Expr;
import dev.shaderlens.model.Item;
import dev.shaderlens.sksl.intrinsic.ProgramKind;
import dev.shaderlens.sksl.intrinsic.SkslIntrinsics;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.GlslHabits;
import dev.shaderlens.sksl.syntax.TopLevel;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.text.Place;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of checking one declaration: its scopes, its findings and its view of the program. */
final class Context {
  final Settings settings;
  final Parsed<TopLevel> parsed;
  final Recorder recorder = new Recorder();
  final Expressions expressions = new Expressions(this);
  final Types types = new Types(this);
  final Map<Global.Signature, Span> calls = new LinkedHashMap<>();

  private final Map<String, Global> globals;
  private final List<Parsed<TopLevel>> file;
  private final Map<String, Optional<Global>> seen = new HashMap<>();
  private final Map<String, Global> exports = new LinkedHashMap<>();
  private final Set<String> unknown = new HashSet<>();
  private boolean reusable = true;

  Context(
      Settings settings,
      Map<String, Global> globals,
      List<Parsed<TopLevel>> file,
      Parsed<TopLevel> parsed) {
    this.parsed = parsed;
    this.settings = settings;
    this.globals = globals;
    this.file = file;
  }

  void report(Finding finding) {
    recorder.report(finding);
  }

  void report(Problem problem, Span span, Object... particulars) {
    recorder.report(problem.at(span, particulars));
  }

  /** Reports a finding about an expression, and gives what stands for it from then on. */
  Expr fail(Finding finding, Span span, List<Expr> operands) {
    report(finding);
    return Expr.invalid(span, operands);
  }

  /** Reports a feature of GLSL ES 3.00 where it is not allowed, with the way to do without it. */
  void needVersion300(Span span, String feature, String alternative) {
    if (settings.strict()) {
      Finding finding = SkslProblem.NEEDS_VERSION_300.at(span, feature).hint(alternative);
      report(
          settings.kind() == ProgramKind.COLOR_FILTER
              ? finding.hint("A colour filter cannot have that version.")
              : finding.addDirective("#version 300"));
    }
  }

  IntrinsicTable intrinsics() {
    return SkslIntrinsics.visibleIn(settings.kind());
  }

  @Nullable Global global(String name) {
    Global own = exports.get(name);
    return own != null
        ? own
        : seen.computeIfAbsent(name, _ -> Optional.ofNullable(globals.get(name))).orElse(null);
  }

  void export(String name, Global global) {
    exports.put(name, global);
  }

  /** Declares a top-level name, unless it is taken. */
  void declareGlobal(Token name, Global global) {
    if (name.is("") || !checkName(name)) {
      return;
    }
    if (intrinsics().hasFunction(name.text()) && !isDropped(name.text())) {
      report(SkslProblem.BUILTIN_NAME, name.span(), name.text(), "function");
    } else if (global(name.text()) != null || name.is("sk_Caps")) {
      reportRedeclared(name);
    } else {
      export(name.text(), global);
    }
  }

  private boolean isDropped(String function) {
    return intrinsics().overloads(function).getFirst().has("dropped");
  }

  void reportRedeclared(Token name) {
    if (name.text().startsWith("sk_") || exports.containsKey(name.text())) {
      report(CommonProblem.REDECLARED, name.span(), name.text());
    } else {
      report(CommonProblem.redeclared(name.text(), name.span(), Place.Anchor.nameOf(name.text())));
    }
  }

  /** Whether a name can be declared at all. */
  boolean checkName(Token name) {
    boolean taken = SkslTypes.isTaken(name.text(), settings.isEffect());
    if (taken) {
      report(SkslProblem.BUILTIN_NAME, name.span(), name.text(), "type");
    }
    return !taken;
  }

  /** Reports the first use of a name that means nothing here. */
  void reportUnknown(String what, Token name, Collection<String> predeclared) {
    String text = name.text();
    if (text.isEmpty() || isInBrokenCode(text) || !unknown.add(text)) {
      return;
    }
    Finding finding = CommonProblem.UNKNOWN_NAME.at(name.span(), what, text);
    if (GlslHabits.advice(text).isPresent()) {
      report(GlslHabits.advise(finding, text));
    } else if (file.stream()
        .anyMatch(
            each -> each.syntax() instanceof TopLevel.Function later && later.name().is(text))) {
      report(
          finding.hint(
              "It is declared further down: move it up, or put a prototype above this use."));
    } else {
      List<String> candidates = new ArrayList<>(recorder.localNames());
      candidates.addAll(globals.keySet());
      candidates.addAll(predeclared);
      report(finding.suggest(name.span(), text, candidates));
    }
  }

  /**
   * Whether broken code may have been meant to declare a name, so that errors about it say nothing.
   */
  boolean isInBrokenCode(String name) {
    reusable = false;
    return file.stream().anyMatch(each -> each.mentions(name) && mayDeclare(each, name));
  }

  /** Damage inside a function's body hides no top-level name. */
  private static boolean mayDeclare(Parsed<TopLevel> parsed, String name) {
    return !(parsed.syntax() instanceof TopLevel.Function function)
        || function.body() == null
        || parsed.damage().stream()
            .anyMatch(span ->
                !function.body().span().contains(span) && span.in(parsed.text()).contains(name));
  }

  Checked finish(List<Item> items) {
    return new Checked(parsed, recorder.finish(parsed, items), seen, exports, calls, reusable);
  }
}
