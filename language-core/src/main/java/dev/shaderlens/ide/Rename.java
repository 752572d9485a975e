package dev.shaderlens.ide;

import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Reference;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Program;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Renames a symbol, if the program would mean the same afterwards. */
public final class Rename {
  /** Why a name cannot be changed, in a sentence for the author. */
  public static final class Refusal extends RuntimeException {
    Refusal(String reason) {
      super(reason);
    }
  }

  private Rename() {}

  /** The name at an offset, if it can be renamed. */
  public static Span prepare(Analysis analysis, int offset) {
    Cursor cursor = new Cursor(analysis, offset);
    Reference name =
        cursor.reference().orElseThrow(() -> new Refusal("There is no name here to rename."));
    if (Symbols.definition(analysis, cursor.placed, name.symbol()).isEmpty()) {
      throw new Refusal("`" + name.symbol().name() + "` is built in, so it cannot be renamed.");
    }
    return cursor.placed.absolute(name.span());
  }

  /**
   * The edits that rename the symbol at an offset. Clashes and captures are found by trying: in the
   * edited program, the name must be used in just the same places, and nothing new may be wrong.
   */
  public static List<Edit> edits(Analysis analysis, int offset, String name) {
    Span old = prepare(analysis, offset);
    Language language = analysis.language();
    if (!language.isValidName(name)) {
      throw new Refusal("`" + name + "` cannot be a name: it is reserved, or not an identifier.");
    }
    List<Edit> edits =
        Symbols.occurrences(analysis, offset).stream().map(o -> new Edit(o.span(), name)).toList();
    Lines text = Lines.of(Edit.apply(analysis.text(), edits));
    Analysis after = language.analyze(text, new Language.Options("", analysis.kind()), analysis);
    int growth = name.length() - old.length();
    List<Integer> expected =
        IntStream.range(0, edits.size())
            .mapToObj(i -> edits.get(i).span().start() + i * growth)
            .toList();
    List<Integer> found =
        Symbols.occurrences(after, expected.getFirst()).stream()
            .map(o -> o.span().start())
            .toList();
    if (!found.equals(expected)
        || errors(after) > errors(analysis)
        || entryPoints(after) != entryPoints(analysis)) {
      throw new Refusal(
          "Renaming to `"
              + name
              + "` would clash with another name, or change what a name refers to.");
    }
    return edits;
  }

  /** Refuses a new name that would clash in any of the files that use the symbol. */
  public static void check(List<Usages.Site> sites, String name) {
    Set<URI> checked = new HashSet<>();
    for (Usages.Site site : sites) {
      int start = site.origin().span().start();
      if (!checked.contains(site.program().file().uri())) {
        Program program = site.program().covering(start);
        OptionalInt offset = program.offsetOfName(start);
        if (offset.isPresent()
            && Symbols.definition(program.analysis(), offset.getAsInt()).isPresent()) {
          checked.add(program.file().uri());
          List<Edit> _ = edits(program.analysis(), offset.getAsInt(), name);
        }
      }
    }
  }

  private static long errors(Analysis analysis) {
    return analysis.diagnostics().stream().filter(Diagnostic::isError).count();
  }

  /** SkSL knows its entry point by name. */
  private static int entryPoints(Analysis analysis) {
    return Outline.entryPoints(analysis).size();
  }
}
