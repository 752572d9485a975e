package dev.shaderlens.ide;

import dev.shaderlens.model.Analysis;
import dev.shaderlens.workspace.Origin;
import dev.shaderlens.workspace.Program;
import dev.shaderlens.workspace.SourceFile;
import dev.shaderlens.workspace.Words;
import dev.shaderlens.workspace.Workspace;
import dev.shaderlens.workspace.wesl.Wesl;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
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

  private final IdentityHashMap<Analysis, Definitions> definitions = new IdentityHashMap<>();
  private final List<Meaning> meanings = new ArrayList<>();

  private Usages() {}

  /** Where the name at an offset of a program's file is declared: once for each choice of flags. */
  public static List<Origin> declarations(Program program, int offset) {
    return new Usages().declarationsAt(program, offset);
  }

  private List<Origin> declarationsAt(Program program, int offset) {
    Wesl wesl = program.wesl();
    List<Origin> linked = wesl == null ? List.of() : wesl.declarationsAt(offset);
    if (!linked.isEmpty()) {
      return linked;
    }
    Stream<Program> variants =
        wesl == null
            ? Stream.of(program)
            : Stream.of(program.covering(offset), wesl.opposite(program));
    return variants
        .flatMap(variant ->
            definition(variant, offset).flatMap(found -> variant.originOf(found.name())).stream())
        .distinct()
        .toList();
  }

  private Optional<Symbols.Located> definition(Program program, int offset) {
    OptionalInt place = program.offsetOf(program.file().uri(), offset);
    return place.isEmpty()
        ? Optional.empty()
        : definitions.computeIfAbsent(program.analysis(), Definitions::new).at(place.getAsInt());
  }

  /** The declarations of a name, without modules, whose declaration is no word. */
  private List<Origin> namesDeclaring(Program program, int offset) {
    return declarationsAt(program, offset).stream()
        .filter(origin -> origin.span().length() > 0)
        .toList();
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
    Usages usages = new Usages();
    String text = program.file().lines().text();
    String word = Words.at(text, offset).in(text);
    List<Origin> declared = usages.namesDeclaring(program, offset);
    if (word.isEmpty() || declared.isEmpty()) {
      return List.of();
    }
    Set<String> words = new LinkedHashSet<>(List.of(word));
    Set<URI> files = new LinkedHashSet<>(List.of(program.file().uri()));
    if (!usages.isLocal(program, offset)) {
      for (Origin origin : declared) {
        files.add(origin.file().uri());
        if (withAliases) {
          words.add(origin.span().in(origin.file().lines().text()));
        }
      }
      workspace.filesUnder(folders).stream()
          .filter(uri -> mayImport(workspace, uri, words))
          .forEach(files::add);
    }
    for (URI file : files) {
      workspace.programs(file).forEach(each -> usages.addMeanings(each, words, withAliases));
    }
    return usages.connectedTo(declared);
  }

  private boolean isLocal(Program program, int offset) {
    return definition(program.covering(offset), offset)
        .filter(found -> found.definition().scope() != null)
        .isPresent();
  }

  private static boolean mayImport(Workspace workspace, URI uri, Set<String> words) {
    return SourceFile.pathOf(uri)
        .flatMap(workspace::read)
        .map(SourceFile::lines)
        .filter(lines -> words.stream().anyMatch(lines.text()::contains) && Wesl.mayBeWesl(lines))
        .isPresent();
  }

  private void addMeanings(Program program, Set<String> words, boolean withAliases) {
    Wesl wesl = program.wesl();
    Stream<String> aliases =
        wesl != null && withAliases
            ? words.stream().flatMap(word -> wesl.aliasesOf(word).stream())
            : Stream.empty();
    String text = program.file().lines().text();
    for (String word : Stream.concat(words.stream(), aliases).distinct().toList()) {
      for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length())) {
        Origin origin = new Origin(program.file(), Words.at(text, at));
        if (origin.span().length() == word.length()) {
          Set<Key> keys =
              namesDeclaring(program, at).stream().map(Key::new).collect(Collectors.toSet());
          meanings.add(
              new Meaning(new Site(program, origin, keys.contains(new Key(origin))), keys));
        }
      }
    }
  }

  /** Two declarations are of one symbol if a use means either of them, depending on flags. */
  private List<Site> connectedTo(List<Origin> declared) {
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
}
