package dev.shaderlens.workspace.wesl;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.text.Memo;
import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.MappedText;
import dev.shaderlens.workspace.Origin;
import dev.shaderlens.workspace.SourceFile;
import java.net.URI;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The outline of one file, with all of its conditional code. Any thread may use it. */
final class WeslModule {
  /**
   * Something at the top level, as a range of tokens.
   *
   * @param keyword the token after its attributes
   * @param name the token of the name that it declares, or none
   */
  record Item(int start, int end, int keyword, int name) {}

  /** Editing flags must not pile up selections. */
  private static final int MOST_SELECTIONS = 16;

  final SourceFile file;
  final String name;
  final MappedText text;
  final Tokens tokens;

  /** Syntax errors in what WESL adds to WGSL. */
  final List<Finding> mistakes = new ArrayList<>();

  final List<Conditional> conditionals;
  final List<Item> items = new ArrayList<>();
  final List<Import> imports = new ArrayList<>();
  final Map<String, List<Item>> declarations = new LinkedHashMap<>();
  private final Map<BitSet, Selection> selections = new ConcurrentHashMap<>();

  WeslModule(SourceFile file, MappedText text) {
    this.file = file;
    this.name = file.uri().toString();
    this.text = text;
    this.tokens = new Tokens(text.text());
    this.conditionals = Conditional.findAll(tokens, mistakes);
    for (int start = 0; start < tokens.count(); ) {
      int keyword = tokens.afterAttributes(start);
      boolean brace = tokens.opensGroup(keyword) || tokens.is(keyword, "}");
      int end = brace ? keyword + 1 : Math.max(start + 1, tokens.endOfNode(start));
      if (!brace) {
        add(new Item(start, end, keyword, Names.declaredBy(tokens, keyword)));
      }
      start = end;
    }
  }

  /** A whole file's module, which all programs share. */
  static WeslModule of(SourceFile file, Memo memo) {
    return memo.latest(file.uri(), file, () -> new WeslModule(file, MappedText.of(file)));
  }

  private void add(Item item) {
    items.add(item);
    if (is(item, "import")) {
      imports.addAll(Import.read(tokens, item.keyword, item.end, mistakes));
    } else if (item.name != Tokens.NONE) {
      declarations.computeIfAbsent(tokens.word(item.name), _ -> new ArrayList<>()).add(item);
    }
  }

  boolean is(Item item, String keyword) {
    return tokens.is(item.keyword, keyword);
  }

  Optional<Item> itemAt(int token) {
    return items.stream().filter(item -> item.start <= token && token < item.end).findFirst();
  }

  /** Whether anything in the file is WESL but not WGSL. */
  boolean extendsWgsl() {
    return !conditionals.isEmpty()
        || !imports.isEmpty()
        || IntStream.range(0, tokens.count())
            .anyMatch(i -> tokens.is(i, "::") && tokens.isName(i - 1));
  }

  Origin originOf(Span span) {
    return text.originOf(span).orElse(new Origin(file, Span.at(0)));
  }

  /** The token at or before a place in a file, or none. */
  int tokenAt(URI uri, int offset) {
    return tokens.at(text.offsetOf(uri, offset).orElse(-1));
  }

  Selection select(Flags flags) {
    BitSet kept = new BitSet();
    BitSet decided = new BitSet();
    for (int i = 0; i < conditionals.size(); i++) {
      Conditional branch = conditionals.get(i);
      boolean late = branch.previous() != Tokens.NONE && decided.get(branch.previous());
      kept.set(i, !late && branch.condition().holds(flags));
      decided.set(i, late || kept.get(i));
    }
    kept.set(conditionals.size(), flags.splicesBlocks());
    if (selections.size() > MOST_SELECTIONS) {
      selections.clear();
    }
    return selections.computeIfAbsent(kept, _ -> new Selection(this, kept, flags.splicesBlocks()));
  }

  /** Flags under which a token is kept, if the given ones allow that. */
  Flags flagsKeeping(int token, Flags given) {
    Flags flags = given;
    for (Conditional around : conditionals) {
      if (around.contains(token)) {
        flags = flags.making(around.condition(), true);
        for (int i = around.previous(); i != Tokens.NONE; i = conditionals.get(i).previous()) {
          flags = flags.making(conditionals.get(i).condition(), false);
        }
      }
    }
    return flags;
  }
}
