package dev.shaderlens.workspace.wesl;

import dev.shaderlens.syntax.Limits;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Memo;
import dev.shaderlens.text.Search;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.Wgsl;
import dev.shaderlens.workspace.Draft;
import dev.shaderlens.workspace.MappedText;
import dev.shaderlens.workspace.Origin;
import dev.shaderlens.workspace.Playground;
import dev.shaderlens.workspace.Program;
import dev.shaderlens.workspace.Reader;
import dev.shaderlens.workspace.SourceFile;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The way into this package: links a draft, and then knows what its program's text has lost.
 * Offsets are those of the program's file. One thread at a time may use it.
 */
public final class Wesl {
  private static final Search PREPROCESSED = Search.ofDirective("[a-z]");

  private final Linkage linkage;
  private final Linked linked;
  private final WeslModule root;

  Wesl(Linkage linkage, Linked linked) {
    this.linkage = linkage;
    this.linked = linked;
    this.root = linkage.modules.root;
  }

  /** Links a draft if it is WESL, by its file's name or by its syntax, and tells whether it is. */
  public static boolean link(Draft draft, Reader reader, @Nullable Program previous) {
    String text = draft.text.text();
    boolean named = draft.file.name().toLowerCase(Locale.ROOT).endsWith(".wesl");
    if (!draft.language.equals(Wgsl.LANGUAGE) || text.length() > Limits.FILE_LENGTH) {
      return false;
    }
    boolean play = Playground.WGSL_PLAY.isHomeOf(draft, WgslPlay::recognizes);
    if (!(named || play || mayBeWesl(draft.text.lines()))) {
      return false;
    }
    String environment = play ? WgslPlay.apply(draft) : WgslPlay.DEFAULT_ENVIRONMENT;
    WeslModule root =
        named && draft.text.lines().equals(draft.file.lines())
            ? WeslModule.of(draft.file, reader.memo())
            : new WeslModule(draft.file, draft.text);
    if (!named && !play && !root.extendsWgsl()) {
      return false;
    }
    SourceFile nowhere = new SourceFile(URI.create("wesl:env"), Lines.of(""));
    WeslModule env =
        new WeslModule(nowhere, new MappedText.Builder().add(environment, null).build());
    Modules modules = new Modules(root, Map.of("env", env, WgslPlay.ROOT, root), reader);
    if (draft.kind == null && modules.packagesOf(root).filter(Packages::usesCargo).isPresent()) {
      draft.kind = Wgsl.WGPU;
    }
    Wesl before = previous == null ? null : previous.wesl();
    new Linkage(draft, modules, before == null ? null : before.linkage).applyTo(draft);
    return true;
  }

  /** A quick test that is true of all text with WESL's syntax, and of little else. */
  public static boolean mayBeWesl(Lines lines) {
    return (lines.contains("::") || lines.contains("@if") || lines.contains("import "))
        && !PREPROCESSED.isIn(lines.text());
  }

  /** What the programs that import the same files have in common. */
  public Memo memo() {
    return linkage.modules.reader.memo();
  }

  /** Whether the linked code uses a constant that the host supplies. */
  public boolean usesConstant(String name) {
    return linked.constants().contains(name);
  }

  /** The program to compile: flags without a value are off, and constants need one. */
  public Program toRun(Program own, Map<String, Double> constants) {
    return linkage.running(constants, own);
  }

  /** The given program, or one with other flags if it lacks the code at an offset. */
  public Program covering(Program own, int offset) {
    int token = root.tokenAt(root.file.uri(), offset);
    return linked.root().keeps(token) ? own : linkage.keeping(root, token, own);
  }

  /** The program with the flags off that are on in the one that editors show. */
  public Program opposite(Program own) {
    return linkage.opposite(own);
  }

  /** A message or a label, with the names that linking changed as their authors wrote them. */
  public String authored(String words) {
    return linked.authored(words);
  }

  /** Whether a name of the linked text is a declaration that the file cannot use by that name. */
  public boolean hides(String name) {
    String written = linked.authored().get(name);
    return written != null
        && !(linkage.modules.meaning(linked.root(), List.of(written))
                instanceof Target.Declared declared
            && name.equals(linked.names().get(declared)));
  }

  /** Whether a function of the file has a local of a name. */
  public boolean hasLocal(String name) {
    return root.items.stream()
        .anyMatch(item -> linked.root().namesIn(item).locals().contains(name));
  }

  /** For a name in an import, where the linked text declares it. */
  public OptionalInt importedAt(int offset) {
    Integer found =
        importAt(offset)
            .map(path -> linkage.modules.resolve(root, path))
            .map(linked.offsets()::get)
            .orElse(null);
    return found == null ? OptionalInt.empty() : OptionalInt.of(found);
  }

  /**
   * What the name at an offset means to the linker: each conditional declaration of it, or the
   * start of a module. Names in code that are not part of a path are left to the analysis.
   */
  public List<Origin> declarationsAt(int offset) {
    return switch (targetAt(offset)) {
      case Target.Declared(WeslModule module, String name) ->
          module.declarations.getOrDefault(name, List.of()).stream()
              .flatMap(item -> module.text.originOf(module.tokens.span(item.name())).stream())
              .toList();
      case Target.Namespace(WeslModule module) when module != null ->
          module.text.originOf(Span.at(0)).stream().toList();
      case null, default -> List.of();
    };
  }

  private @Nullable Target targetAt(int offset) {
    Optional<List<String>> imported = importAt(offset);
    if (imported.isPresent()) {
      return linkage.modules.resolve(root, imported.get());
    }
    int token = nameAt(offset);
    int first = Names.startOfPath(root.tokens, token);
    List<String> path = Names.pathFrom(root.tokens, first).path();
    int segments = (token - first) / 2 + 1;
    if (path.size() > 1 && segments <= path.size()) {
      return linkage.modules.resolve(
          root, Modules.expand(linked.root(), path.subList(0, segments)));
    }
    return root.itemAt(token).filter(item -> item.name() == token).isPresent()
        ? new Target.Declared(root, root.tokens.word(token))
        : null;
  }

  /** The other names that this file gives to imports of a name. */
  public List<String> aliasesOf(String name) {
    return root.imports.stream()
        .filter(each -> each.path().getLast().equals(name) && !each.name().equals(name))
        .map(Import::name)
        .toList();
  }

  /** What could be imported, or written in a path. */
  public Importable importable() {
    return new Importable(linkage.modules, linked.root());
  }

  private int nameAt(int offset) {
    int token = root.tokenAt(root.file.uri(), offset);
    token = root.tokens.isName(token) ? token : root.tokenAt(root.file.uri(), offset - 1);
    return root.tokens.isName(token)
            && root.originOf(root.tokens.span(token)).span().touches(offset)
        ? token
        : Tokens.NONE;
  }

  /** The path up to the segment or alias at an offset. */
  private Optional<List<String>> importAt(int offset) {
    int token = nameAt(offset);
    return root.imports.stream()
        .filter(each -> each.nameToken() == token || each.segments().contains(token))
        .map(each ->
            each.nameToken() == token
                ? each.path()
                : each.path().subList(0, each.segments().indexOf(token) + 1))
        .findFirst();
  }
}
