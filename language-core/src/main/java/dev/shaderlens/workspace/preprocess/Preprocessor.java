package dev.shaderlens.workspace.preprocess;

import dev.shaderlens.constant.Values;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.diagnostic.Severity;
import dev.shaderlens.syntax.Limits;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Search;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.Wgsl;
import dev.shaderlens.workspace.Draft;
import dev.shaderlens.workspace.MappedText;
import dev.shaderlens.workspace.Origin;
import dev.shaderlens.workspace.Reader;
import dev.shaderlens.workspace.SourceFile;
import dev.shaderlens.workspace.WorkspaceProblem;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Carries out the directives of one WGSL file and of those that it includes. */
public final class Preprocessor {
  /** A directive that one playground has, and the WGSL that stands for it. */
  public interface Extension {
    Extension NONE = (_, _) -> Optional.empty();

    Optional<String> translate(String directive, String argument);
  }

  private static final Search KNOWN = Search.ofDirective("import|define|include|if|pragma");
  private static final Search SUBSTITUTION = new Search("#", "#\\{\\w+}");

  /** An import's braces can span lines, and a backslash continues any directive. */
  private static final Pattern DIRECTIVE =
      Pattern.compile(
          "(?m)^[ \\t]*#[ \\t]*(?:(import)\\b((?:[^\\r"
              + "\\n"
              + "{]*\\{[^;@()]*})?.*)|([a-z_]+)\\b((?:.*\\\\\\R)*+.*))|/\\*(?s:.*?)\\*/|//.*");

  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final int INCLUDE_DEPTH = 64;

  /**
   * An open {@code #if}: whether one of its branches has been chosen, and whether the present one
   * is.
   */
  private record Branch(Origin opened, boolean decided, boolean active) {}

  private final Draft draft;
  private final Reader reader;
  private final Extension extension;
  private final Macros macros;
  private final MappedText.Builder out = new MappedText.Builder();
  private final Set<Path> included = new HashSet<>();
  private final List<Finding> findings = new ArrayList<>();

  /** Names that may be declared where we cannot see. */
  private final Set<String> elsewhere = new HashSet<>(Set.of(Macros.UNKNOWN));

  private boolean anythingElsewhere;

  private Preprocessor(
      Draft draft,
      Reader reader,
      Extension extension,
      Map<String, String> predefined,
      boolean assumption) {
    this.draft = draft;
    this.reader = reader;
    this.extension = extension;
    this.macros = new Macros(draft.settings, assumption);
    predefined.forEach(macros::define);
    draft.file.path().ifPresent(included::add);
    process(draft.text, draft.file, 0);
  }

  /** For any file: a condition without a value may go either way, so both are checked. */
  public static void run(Draft draft, Reader reader) {
    if (KNOWN.isIn(draft.text.text()) || SUBSTITUTION.isIn(draft.text.text())) {
      Preprocessor shown = new Preprocessor(draft, reader, Extension.NONE, Map.of(), true);
      if (shown.macros.madeAssumptions()) {
        draft.alternatives.add(
            new Preprocessor(draft, reader, Extension.NONE, Map.of(), false).out.build());
      }
      shown.finish(shown.macros.madeAssumptions());
    }
  }

  /** For a playground, where what is not defined is false. */
  public static void run(
      Draft draft, Reader reader, Extension extension, Map<String, String> predefined) {
    new Preprocessor(draft, reader, extension, predefined, false).finish(false);
  }

  private void finish(boolean uncertain) {
    String original = draft.text.text();
    draft.text = out.build();
    findings.forEach(draft::report);
    draft.excuse(program ->
        diagnostic -> {
          String name = diagnostic.span().in(program.analysis().text());
          boolean lacksName =
              diagnostic.is(CommonProblem.UNKNOWN_NAME)
                  || diagnostic.is(CommonProblem.UNKNOWN_MEMBER);
          // Some mix of the conditions may declare a name that neither extreme does.
          boolean conditional =
              uncertain && lacksName && declaration(name).matcher(original).find();
          return conditional
              || ((uncertain || anythingElsewhere) && diagnostic.severity() == Severity.HINT)
              || (diagnostic.is(CommonProblem.UNKNOWN_NAME)
                  && (anythingElsewhere || elsewhere.contains(name)));
        });
  }

  private static Pattern declaration(String name) {
    return Pattern.compile(
        "(?:\\b(?:let|var|const|fn|struct|alias|override)|>)\\s*N\\b|\\bN\\s*:"
            .replace("N", Pattern.quote(name)));
  }

  private void process(MappedText source, SourceFile file, int depth) {
    String text = source.text();
    Deque<Branch> branches = new ArrayDeque<>();
    int copied = 0;
    for (Matcher line = DIRECTIVE.matcher(text); line.find(); ) {
      String name = line.group(1) != null ? line.group(1) : line.group(3);
      if (name == null) {
        continue;
      }
      String argument =
          (line.group(1) != null ? line.group(2) : line.group(4))
              .replaceAll("\\\\\\R|//.*|/\\*.*?\\*/", " ")
              .strip();
      Span span = new Span(line.start(), line.end());
      Origin origin = source.originOf(span).orElse(new Origin(file, Span.at(0)));
      boolean active = branches.stream().allMatch(Branch::active);
      if (active) {
        code(source, new Span(copied, span.start()));
      }
      copied = span.end();
      if (name.startsWith("if") || name.startsWith("el") || name.equals("endif")) {
        conditional(branches, name, argument, origin);
      } else if (name.equals("import")) {
        imported(argument, text.substring(span.end()));
        draft.kind = Wgsl.WGPU;
      } else if (active && name.equals("include")) {
        include(argument, origin, depth);
      } else if (active && !define(name, argument)) {
        // What nobody knows stays, to be refused as the compiler would refuse it.
        out.add(extension.translate(name, macros.expand(argument)).orElse(span.in(text)), origin);
      }
    }
    if (branches.stream().allMatch(Branch::active)) {
      code(source, new Span(copied, text.length()));
    }
    branches.forEach(open ->
        findings.add(
            WorkspaceProblem.UNMATCHED_DIRECTIVE.at(draft.place(open.opened), "`#endif`")));
  }

  /** Copies code with its macros replaced, for as long as the result could be compiled. */
  private void code(MappedText source, Span span) {
    int copied = span.start();
    for (Edit edit : hasRoom() ? macros.replacements(source.text(), span) : List.<Edit>of()) {
      out.copy(source, new Span(copied, edit.span().start()))
          .add(hasRoom() ? edit.text() : "", source.originOf(edit.span()).orElse(null));
      copied = edit.span().end();
    }
    out.copy(source, new Span(copied, span.end()));
  }

  private boolean hasRoom() {
    return out.length() <= Limits.FILE_LENGTH;
  }

  private void conditional(Deque<Branch> branches, String name, String argument, Origin origin) {
    Branch open = name.startsWith("if") ? new Branch(origin, false, false) : branches.poll();
    if (open == null) {
      findings.add(WorkspaceProblem.UNMATCHED_DIRECTIVE.at(draft.place(origin), "`#if`"));
    } else if (!name.equals("endif")) {
      // `#else ifdef A` and `#elifdef A` are the same.
      String[] test = (name.replaceFirst("^el(se)?", "") + " " + argument).strip().split("\\s+", 2);
      boolean holds =
          !open.decided
              && (test.length < 2
                  || switch (test[0]) {
                    case "ifdef" -> macros.isDefined(test[1]);
                    case "ifndef" -> !macros.isDefined(test[1]);
                    default -> macros.holds(test[1]);
                  });
      branches.push(new Branch(open.opened, open.decided || holds, holds));
    }
  }

  /** Whether this was a directive that leaves no text. */
  private boolean define(String directive, String argument) {
    String[] parts = argument.split("\\s+|(?=\\()", 2);
    String body = parts.length < 2 ? "" : macros.expand(parts[1]);
    switch (directive) {
      case "define" -> {
        boolean takesArguments = argument.startsWith("(", parts[0].length());
        macros.define(
            parts[0],
            takesArguments || body.length() > Limits.FILE_LENGTH / 100 ? Macros.UNKNOWN : body);
      }
      case "calcdefine" ->
          macros.define(
              parts[0],
              Macros.evaluate(body)
                  .map(value -> Values.format(value, Type::toString))
                  .orElse("(" + body + ")"));
      case "undef" -> macros.undefine(parts[0]);
      case "define_import_path" -> draft.kind = Wgsl.WGPU;
      case "pragma" -> {}
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Bevy's modules are not followed. One that is never named again brings in all that it has. */
  private void imported(String argument, String rest) {
    List<String> words = WORD.matcher(argument).results().map(MatchResult::group).toList();
    elsewhere.addAll(words);
    anythingElsewhere |=
        !argument.contains("{")
            && !words.isEmpty()
            && !Pattern.compile("\\b" + words.getLast() + "\\b").matcher(rest).find();
  }

  /** Looks beside the including file, and then in the folders above it. */
  private void include(String argument, Origin origin, int depth) {
    String name = argument.replaceAll("^[\"<']|[\">'];?$", "").replace('\0', ' ');
    for (Path folder = origin.file().path().map(Path::getParent).orElse(null);
        folder != null && depth < INCLUDE_DEPTH;
        folder = folder.getParent()) {
      for (Path path :
          List.of(folder.resolve(name).normalize(), folder.resolve(name + ".wgsl").normalize())) {
        Optional<SourceFile> file = reader.read(path);
        if (file.isPresent()) {
          if (included.add(path)) {
            process(MappedText.of(file.get()), file.get(), depth + 1);
            out.add("\n", null);
          }
          return;
        }
      }
    }
    anythingElsewhere = true;
    findings.add(WorkspaceProblem.MISSING_INCLUDE.at(draft.place(origin), name));
  }
}
