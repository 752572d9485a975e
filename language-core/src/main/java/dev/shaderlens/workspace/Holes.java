package dev.shaderlens.workspace;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Declaration;
import dev.shaderlens.model.Placed;
import dev.shaderlens.text.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * The interpolations of an embedded shader whose text is not known. Each could be anything, so
 * whatever it might have put right is not reported.
 */
final class Holes {
  /** A place in the host's file, and whether whole declarations can go there. */
  record Hole(Span span, boolean topLevel) {}

  /** With a number, the name that stands for a hole. */
  static final String PLACEHOLDER = "interpolated_";

  /** The lines of the holes, and the declarations that they keep from being read. */
  private final List<Span> doubtful = new ArrayList<>();

  private boolean declaresNames;

  Holes(Program program, List<Hole> holes) {

    Analysis analysis = program.analysis();
    for (Hole hole : holes) {
      int offset = program.offsetOf(program.file().uri(), hole.span.start()).orElse(0);
      Placed placed = analysis.at(offset + 1);
      Declaration declaration = placed.declaration();
      boolean misread = declaration.hasSyntaxErrors() && !hole.topLevel;
      doubtful.add(
          hole.topLevel ? Span.at(offset) : analysis.lines().span(analysis.lines().line(offset)));
      if (misread) {
        doubtful.add(placed.span());
      }
      declaresNames |=
          hole.topLevel
              || (misread && declaration.functions().findAny().isEmpty())
              || declaration.definitions().stream()
                  .anyMatch(d -> d.symbol().name().contains(PLACEHOLDER));
    }
  }

  boolean mayCause(Diagnostic diagnostic) {
    Span span = diagnostic.span();
    return diagnostic.severity() == Severity.HINT
        || (declaresNames
            && (diagnostic.is(CommonProblem.UNKNOWN_NAME)
                || Assembler.expectsAWholeProgram(diagnostic)
                || diagnostic.code().equals("needs-extension")))
        || doubtful.stream()
            .anyMatch(each -> each.start() <= span.end() && span.start() < each.end());
  }
}
