package dev.shaderlens.ide;

import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.Origin;
import dev.shaderlens.workspace.Program;
import dev.shaderlens.workspace.SourceFile;
import dev.shaderlens.workspace.Workspace;
import dev.shaderlens.workspace.wesl.Wesl;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds a name's declarations and uses in files, rather than in one program: in every file that
 * imports it, and in all conditional code.
 */
public final class Usages {
  /** A place that names the symbol, in a program that has that place. */
  public record Site(Program program, Origin origin, boolean declares) {}

  /** The same place in any version of a file. */
  private record Key(URI file, int start) {
    Key(Origin origin) {
      this(origin.file().uri(), origin.span().start());
    }
  }

  /** A site, and the declarations that it may mean. */
  private record Meaning(Site site, Set<Key> keys) {}

  private Usages() {}

  /** The word that touches an offset of a file; empty if there is none. */
  public static Span wordAt(SourceFile file, int offset) {
    String text = file.lines().text();
    int start = offset;
    int end = offset;
    while (start > 0 && continuesName(text.codePointBefore(start))) {
      start = text.offsetByCodePoints(start, -1);
    }
    while (end < text.length() && continuesName(text.codePointAt(end))) {
      end = text.offsetByCodePoints(end, 1);
    }
    return new Span(start, end);
  }

  private static boolean continuesName(int character) {
    return Character.isUnicodeIdentifierPart(character)
        && !Character.isIdentifierIgnorable(character);
  }

  /** Where the name at an offset of a program's file is declared: once for each choice of flags. */
  public static List<Origin> declarations(Program program, int offset) {
    Wesl wesl = program.wesl();
    List<Origin> linked = wesl == null ? List.of() : wesl.declarationsAt(offset);
    Stream<Program> variants =
        wesl == null
            ? Stream.of(program)
            : Stream.of(program.covering(offset), wesl.opposite(program));
    return !linked.isEmpty()
        ? linked
        : variants
            .flatMap(
                variant ->
                    definition(variant, offset)
                        .flatMap(found -> variant.originOf(found.name()))
                        .stream())
            .distinct()
            .toList();
  }

  private static Optional<Symbols.Located> definition(Program program, int offset) {
    return program.offsetOf(program.file().uri(), offset).stream()
        .boxed()
        .flatMap(at -> Symbols.definition(program.analysis(), at).stream())
        .findFirst();
  }

  /**
   * Every place that names the symbol at an offset, in its own file, in the file that declares it
   * and in the WESL files under some folders.
   *
   * @param withAliases whether the uses of other names that imports give it count
   */
  public static List<Site> find(
      Workspace workspace,
      Collection<URI> folders,
      Program program,
      int offset,
      boolean withAliases) {
    String word = wordAt(program.file(), offset).in(program.file().lines().text());
    List<Origin> declared =
        declarations(program, offset).stream()
            .filter(origin -> origin.span().length() > 0)
            .toList();
    if (word.isEmpty() || declared.isEmpty()) {
      return List.of();
    }
    Set<String> words = new LinkedHashSet<>(List.of(word));
    Set<URI> files = new LinkedHashSet<>(List.of(program.file().uri()));
    if (definition(program.covering(offset), offset)
        .filter(found -> found.definition().scope() != null)
        .isEmpty()) {
      declared.stream()
          .filter(_ -> withAliases)
          .forEach(origin -> words.add(origin.span().in(origin.file().lines().text())));
      declared.forEach(origin -> files.add(origin.file().uri()));
      workspace.filesUnder(folders).stream()
          .filter(uri -> mayImport(workspace, uri, words))
          .forEach(files::add);
    }
    List<Meaning> meanings = new ArrayList<>();
    for (URI file : files) {
      workspace.programs(file).forEach(each -> addMeanings(each, words, withAliases, meanings));
    }
    return connected(meanings, declared);
  }

  private static boolean mayImport(Workspace workspace, URI uri, Set<String> words) {
    return SourceFile.pathOf(uri)
        .flatMap(workspace::read)
        .map(SourceFile::lines)
        .filter(lines -> words.stream().anyMatch(lines.text()::contains) && Wesl.mayBeWesl(lines))
        .isPresent();
  }

  private static void addMeanings(
      Program program, Set<String> words, boolean withAliases, List<Meaning> meanings) {
    Wesl wesl = program.wesl();
    Stream<String> aliases =
        wesl != null && withAliases
            ? words.stream().flatMap(word -> wesl.aliasesOf(word).stream())
            : Stream.empty();
    String text = program.file().lines().text();
    for (String word : Stream.concat(words.stream(), aliases).distinct().toList()) {
      for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length())) {
        Origin origin = new Origin(program.file(), wordAt(program.file(), at));
        if (origin.span().length() == word.length()) {
          Set<Key> keys =
              declarations(program, at).stream()
                  .filter(found -> found.span().length() > 0)
                  .map(Key::new)
                  .collect(Collectors.toSet());
          meanings.add(
              new Meaning(new Site(program, origin, keys.contains(new Key(origin))), keys));
        }
      }
    }
  }

  /** Two declarations are of one symbol if a use means either of them, depending on flags. */
  private static List<Site> connected(List<Meaning> meanings, List<Origin> declared) {
    Set<Key> wanted =
        declared.stream().map(Key::new).collect(Collectors.toCollection(HashSet::new));
    for (int known = 0; known < wanted.size(); ) {
      known = wanted.size();
      meanings.stream()
          .map(Meaning::keys)
          .filter(keys -> !Collections.disjoint(keys, wanted))
          .forEach(wanted::addAll);
    }
    return meanings.stream()
        .filter(meaning -> !Collections.disjoint(meaning.keys, wanted))
        .map(Meaning::site)
        .toList();
  }

  /** Refuses a new name that would clash in any of the files, as {@link Rename} does in one. */
  public static void checkRename(List<Site> sites, String name) {
    Set<URI> checked = new HashSet<>();
    for (Site site : sites) {
      Program program = site.program.covering(site.origin.span().start());
      OptionalInt offset = program.offsetOfName(site.origin.span().start());
      if (offset.isPresent()
          && Symbols.definition(program.analysis(), offset.getAsInt()).isPresent()
          && checked.add(program.file().uri())) {
        List<Edit> _ = Rename.edits(program.analysis(), offset.getAsInt(), name);
      }
    }
  }
}
