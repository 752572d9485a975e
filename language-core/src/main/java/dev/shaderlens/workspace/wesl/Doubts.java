package dev.shaderlens.workspace.wesl;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.text.Lines;
import dev.shaderlens.workspace.Origin;
import dev.shaderlens.workspace.Program;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells which diagnostics depend on a flag or constant that has no value. The program is checked
 * with all such flags on, and what is wrong then must be wrong with all of them off too, and with
 * the mixes that could matter to it.
 */
final class Doubts {
  private record Verdict(String code, Optional<Origin> origin) {}

  static final Set<CommonProblem> SYNTAX =
      Set.copyOf(EnumSet.range(CommonProblem.EXPECTED, CommonProblem.NOT_TEXT));

  private static final Pattern QUOTED = Pattern.compile("`([^`]*)`");
  private static final Pattern NOT_A_WORD = Pattern.compile("(?U)\\W+");

  /** Past so many further checks of one version, what is in doubt is not reported. */
  private static final int MOST_MIXES = 12;

  private final Linkage linkage;
  private final Program shown;
  private final Set<Conditional> mixes = new HashSet<>();

  Doubts(Linkage linkage, Program shown) {
    this.linkage = linkage;
    this.shown = shown;
  }

  boolean covers(Diagnostic diagnostic) {
    Optional<Origin> origin = shown.originOf(diagnostic.span());
    Verdict verdict = new Verdict(diagnostic.code(), origin);
    boolean own = shown.spanInFile(diagnostic.span()).isPresent();
    if (!diagnostic.isError() && !own) {
      return true;
    }
    if (isSyntax(diagnostic)) {
      return false;
    }
    WeslModule module =
        origin
            .flatMap(found ->
                linkage.modules.known().stream()
                    .filter(known -> known.file.uri().equals(found.file().uri()))
                    .findFirst())
            .orElse(linkage.modules.root);
    int token =
        origin
            .map(found -> module.tokenAt(found.file().uri(), found.span().start()))
            .orElse(Tokens.NONE);
    return (diagnostic.severity() == Severity.HINT
            && module.conditionals.stream().anyMatch(each -> linkage.isOpen(module, each)))
        || linkage.isInOpenCondition(module, token)
        || lacks(linkage.opposite(shown), verdict)
        || aMixMends(diagnostic, verdict, module, token);
  }

  /** WESL parses before it decides conditions. */
  private static boolean isSyntax(Diagnostic diagnostic) {
    return SYNTAX.stream().anyMatch(diagnostic::is);
  }

  private boolean lacks(Program other, Verdict verdict) {
    return other.analysis().diagnostics().stream()
        .noneMatch(
            found -> verdict.equals(new Verdict(found.code(), other.originOf(found.span()))));
  }

  /** Tries the branches that only a mix of flags keeps, if they declare a name in question. */
  private boolean aMixMends(Diagnostic diagnostic, Verdict verdict, WeslModule module, int token) {
    Lines lines = shown.analysis().lines();
    Stream<String> quoted =
        QUOTED.matcher(diagnostic.message()).results().map(match -> match.group(1));
    Set<String> mentioned =
        Stream.concat(
                quoted,
                Stream.of(lines.span(lines.line(diagnostic.span().start())).in(lines.text())))
            .map(linkage.editing::authored)
            .flatMap(NOT_A_WORD::splitAsStream)
            .filter(word -> !word.isEmpty())
            .collect(Collectors.toCollection(HashSet::new));
    if (diagnostic.code().equals("missing-return")) {
      mentioned.add("return");
    }
    Optional<WeslModule.Item> item = module.itemAt(token);
    for (WeslModule other : linkage.modules.known()) {
      Selection on = other.select(linkage.flags(true));
      Selection off = other.select(linkage.flags(false));
      for (Conditional branch : other.conditionals) {
        boolean near =
            other.equals(module)
                && item.filter(it -> it.start() <= branch.start() && branch.end() <= it.end())
                    .isPresent();
        if (!on.keeps(branch.start())
            && !off.keeps(branch.start())
            && linkage.isInOpenCondition(other, branch.start())
            && declaredIn(other, branch, near).anyMatch(mentioned::contains)
            && (!affords(branch)
                || lacks(linkage.keeping(other, branch.start(), shown), verdict))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean affords(Conditional branch) {
    return mixes.contains(branch) || (mixes.size() < MOST_MIXES && mixes.add(branch));
  }

  private static Stream<String> declaredIn(
      WeslModule module, Conditional branch, boolean withLocals) {
    Tokens tokens = module.tokens;
    boolean inFunction =
        module
            .itemAt(branch.start())
            .filter(item -> module.is(item, "fn") && item.keyword() < branch.start())
            .isPresent();
    IntStream declared =
        IntStream.range(branch.start(), inFunction && !withLocals ? branch.start() : branch.end())
            .map(i ->
                Names.isMemberOrParameter(tokens, i) || tokens.is(i, "return")
                    ? i
                    : Names.declaredBy(tokens, i));
    IntStream imported =
        module.imports.stream().mapToInt(Import::nameToken).filter(branch::contains);
    return IntStream.concat(declared, imported).mapToObj(tokens::word);
  }
}
