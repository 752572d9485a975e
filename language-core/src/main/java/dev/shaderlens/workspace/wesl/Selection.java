package dev.shaderlens.workspace.wesl;

import dev.shaderlens.text.Span;
import dev.shaderlens.workspace.MappedText;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What is left of a module once its conditions are decided. */
final class Selection {
  final WeslModule module;
  final Map<String, Import> imports = new LinkedHashMap<>();

  /** The tokens of the branches that are not taken. */
  private final BitSet dropped = new BitSet();

  /** Those, and the tokens that are WESL's alone. */
  private final BitSet erased = new BitSet();

  private final Map<WeslModule.Item, Names> names = new ConcurrentHashMap<>();

  Selection(WeslModule module, BitSet keptConditionals, boolean splicesBlocks) {
    this.module = module;
    Tokens tokens = module.tokens;
    for (int i = 0; i < module.conditionals.size(); i++) {
      Conditional branch = module.conditionals.get(i);
      int first = tokens.afterAttributes(branch.start());
      erased.set(branch.sign(), tokens.afterAttribute(branch.sign()));
      if (!keptConditionals.get(i)) {
        dropped.set(branch.start(), branch.end());
      } else if ((tokens.opensGroup(first)
              || (splicesBlocks
                  && tokens.is(first, "{")
                  && first == tokens.afterAttribute(branch.start())))
          && tokens.is(tokens.after(first) - 1, "}")) {
        erased.set(first);
        erased.set(tokens.after(first) - 1);
      }
    }
    erased.or(dropped);
    for (WeslModule.Item item : module.items) {
      if (module.is(item, "import")) {
        erased.set(item.start(), item.end());
      }
    }
    for (Import imported : module.imports) {
      if (keeps(imported.nameToken())) {
        imports.putIfAbsent(imported.name(), imported);
      }
    }
  }

  boolean dropsAny() {
    return !dropped.isEmpty();
  }

  boolean keeps(int token) {
    return token < 0 || !dropped.get(token);
  }

  /** More than one is a mistake, which WGSL reports. */
  List<WeslModule.Item> declarationsOf(String name) {
    List<WeslModule.Item> all = module.declarations.getOrDefault(name, List.of());
    return all.isEmpty() || dropped.isEmpty()
        ? all
        : all.stream().filter(item -> keeps(item.keyword())).toList();
  }

  Names namesIn(WeslModule.Item item) {
    return names.computeIfAbsent(item, _ -> Names.in(module.tokens, item, erased));
  }

  /** Copies a part of the text, without what is erased. */
  void copy(Span span, MappedText.Builder out) {
    Tokens tokens = module.tokens;
    int copied = span.start();
    for (int first = erased.nextSetBit(tokens.at(copied - 1) + 1);
        first >= 0 && tokens.span(first).start() < span.end(); ) {
      int end = erased.nextClearBit(first);
      Span gap = tokens.span(first, end);
      out.copy(module.text, new Span(copied, gap.start())).add(" ", null);
      copied = Math.min(gap.end(), span.end());
      first = erased.nextSetBit(end);
    }
    out.copy(module.text, new Span(copied, span.end()));
  }
}
