package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.analysis.Recorder;
import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.model.Declaration;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.wgsl.syntax.Name;
import dev.shaderlens.wgsl.syntax.Statement;
import dev.shaderlens.wgsl.syntax.TopLevel;
import dev.shaderlens.wgsl.syntax.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A checked declaration, with everything that the checking depended on.
 *
 * @param imports the exports behind its free names, in their order; null where one is not the
 *     module's
 * @param unusedHint what to say if nothing uses the declared name
 */
record Checked(
    Declaration declaration,
    @Nullable Export export,
    List<LateFinding> late,
    @Nullable Finding unusedHint,
    @Nullable Export[] imports) {

  static Checked of(Parsed<Unit> parsed, Directives directives, @Nullable Export[] imports) {
    Unit unit = parsed.syntax();
    Name name = unit == null ? null : unit.node().name();
    Map<String, Export> byName = new HashMap<>();
    for (Export export : imports) {
      if (export != null) {
        byName.put(export.symbol().name(), export);
      }
    }
    Context context = new Context(parsed, name == null ? "" : name.text(), directives, byName);
    List<Item> items = new ArrayList<>();
    try {
      Export export = unit == null ? null : check(context, unit.node(), items);
      Declaration declaration = context.recorder.finish(parsed, List.copyOf(items));
      Finding hint =
          export == null || parsed.isDamaged()
              ? null
              : Unused.global(declaration, export.symbol()).orElse(null);
      return new Checked(declaration, export, List.copyOf(context.late), hint, imports);
    } catch (RuntimeException | StackOverflowError crash) {
      Export export = name == null ? null : Export.broken(name.text());
      return new Checked(Recorder.failed(parsed, crash), export, List.of(), null, imports);
    }
  }

  private static @Nullable Export check(Context context, TopLevel node, List<Item> items) {
    switch (node) {
      case TopLevel.Function function -> {
        Functions.Result checked = Functions.check(context, function);
        items.add(checked.item());
        return checked.export();
      }
      case Statement.Variable variable -> {
        Item.Global global = Variables.global(context, variable);
        items.add(global);
        return Export.of(global.symbol());
      }
      case TopLevel.Structure structure -> {
        return Export.of(Structures.check(context, structure));
      }
      case TopLevel.Alias alias -> {
        Symbol symbol =
            new Symbol.TypeName(alias.name().text(), context.types.resolve(alias.type()));
        context.recorder.declare(symbol, alias.name().span(), alias.span(), true);
        return Export.of(symbol);
      }
      case Statement.Assertion assertion -> Statements.assertion(context, assertion);
      case TopLevel.Directive directive -> context.directives().check(context, directive);
    }
    return null;
  }
}
