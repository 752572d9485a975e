package dev.shaderlens.compiler;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.lower.Items;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.model.Decorations;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Language;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Stage;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Describes what a host must know about a shader: its entry points, bindings and memory layouts.
 */
public final class Reflection {
  private final Language language;

  private Reflection(Language language) {
    this.language = language;
  }

  /** Describes a shader without errors. An override that has no default counts as 1. */
  public static JsonObject of(Analysis analysis, PipelineOptions options) {
    Items items = new Items(analysis);
    IrModule module =
        ShaderCompiler.lowerAny(
            analysis,
            new PipelineOptions(
                options.entries(), ShaderCompiler.withStandIns(items, options.constants())));
    Reflection reflection = new Reflection(analysis.language());
    JsonObject all = new JsonObject();
    List<Variable> bindings = bindings(items, module);
    all.add(
        "entryPoints",
        list(
            module.entries().stream()
                .map(entry -> reflection.entry(entry, usedBy(entry, items, bindings)))));
    all.add("bindings", list(bindings.stream().map(reflection::binding)));
    all.add("overrides", list(items.overrides().stream().map(Reflection::override)));
    all.add(
        "structs",
        list(structs(analysis).map(struct -> reflection.layout(named(struct.name()), struct, 1))));
    return all;
  }

  /** Those that the source declares, without their aliases. */
  private static Stream<StructType> structs(Analysis analysis) {
    return analysis.declarations().stream()
        .flatMap(placed -> placed.declaration().definitions().stream())
        .mapMulti((definition, found) -> {
          if (definition.symbol() instanceof Symbol.TypeName(String name, StructType struct)
              && name.equals(struct.name())) {
            found.accept(struct);
          }
        });
  }

  /** Those that the source binds, used or not, and then those that lowering adds. */
  private static List<Variable> bindings(Items items, IrModule module) {
    Map<String, Variable> byName = new LinkedHashMap<>();
    for (Items.Found<Item.Global> found : items.globals()) {
      Symbol.Variable symbol = found.item().symbol();
      if (symbol.decorations().binding() != null) {
        byName.put(symbol.name(), Variable.declared(symbol, symbol.type().loaded(), null));
      }
    }
    module.globals().stream()
        .filter(Variable::isResource)
        .forEach(variable -> byName.putIfAbsent(variable.name(), variable));
    return List.copyOf(byName.values());
  }

  /** A pipeline's layout must also have what lowering drops, such as {@code _ = &buffer}. */
  private static List<String> usedBy(IrModule.Entry entry, Items items, List<Variable> bindings) {
    Set<String> used = new HashSet<>();
    items.staticallyUsedBy(entry.name()).forEach(symbol -> used.add(symbol.name()));
    entry.procedure().globals().stream()
        .filter(Variable::isResource)
        .forEach(variable -> used.add(variable.name()));
    return bindings.stream().map(Variable::name).filter(used::contains).toList();
  }

  private JsonObject entry(IrModule.Entry entry, List<String> bindings) {
    JsonObject json = named(entry.name());
    json.addProperty("stage", entry.stage().toString());
    if (entry.stage() == Stage.COMPUTE) {
      json.add("workgroupSize", new Gson().toJsonTree(entry.workgroupSize()));
      json.addProperty("subgroupSize", entry.subgroupSize());
      json.addProperty(
          "workgroupStorageSize",
          entry.variables(AddressSpace.WORKGROUP).stream()
              .mapToLong(each -> Layout.roundUp(Layout.of(each.type()).size(), 16))
              .sum());
    }
    json.add("inputs", list(entry.variables(AddressSpace.INPUT).stream().map(this::stageVariable)));
    json.add(
        "outputs", list(entry.variables(AddressSpace.OUTPUT).stream().map(this::stageVariable)));
    json.add("bindings", new Gson().toJsonTree(bindings));
    return json;
  }

  private JsonObject stageVariable(Variable variable) {
    JsonObject json = named(variable.name());
    json.addProperty("type", language.spell(variable.type()));
    json.addProperty("location", variable.io().location());
    json.addProperty("builtin", variable.io().builtin());
    json.addProperty("blendSource", variable.io().blendSource());
    json.addProperty("interpolation", variable.io().interpolation());
    json.addProperty("sampling", variable.io().sampling());
    return json;
  }

  private JsonObject binding(Variable variable) {
    JsonObject json = named(variable.name());
    Decorations.Binding binding = variable.binding();
    if (binding != null) {
      json.addProperty("group", binding.group());
      json.addProperty("binding", binding.binding());
    }
    json.addProperty("space", variable.space().toString());
    json.addProperty(
        "access",
        (variable.type() instanceof TextureType texture ? texture.access() : variable.access())
            .toString());
    boolean isBuffer = variable.space().isHostShared();
    // SkSL has no names for the textures behind its children, so those keep WebGPU's.
    json.addProperty(
        "type", isBuffer ? language.spell(variable.type()) : variable.type().toString());
    return isBuffer ? layout(json, variable.type(), 1) : json;
  }

  /** Adds a type's layout, and that of {@code depth} levels of members. */
  private JsonObject layout(JsonObject json, Type type, int depth) {
    json.addProperty("size", Layout.of(type).size());
    json.addProperty("align", Layout.of(type).align());
    if (!Traits.of(type).fixedSize()) {
      json.addProperty("runtimeSized", true);
    }
    if (type instanceof Type.Array || type instanceof Type.Matrix) {
      json.addProperty("stride", Layout.of(type.part(0)).stride());
    }
    if (type instanceof StructType struct && depth > 0) {
      json.add("members", list(struct.members().stream().map(member -> member(member, depth))));
    }
    return json;
  }

  private JsonObject member(StructType.Member member, int depth) {
    JsonObject json = named(member.name());
    json.addProperty("type", language.spell(member.type()));
    json.addProperty("offset", member.offset());
    layout(json, member.type(), depth - 1);
    json.addProperty("size", member.size());
    json.addProperty("align", member.align());
    return json;
  }

  private static JsonObject override(Item.Global global) {
    JsonObject json = named(global.symbol().name());
    json.addProperty("id", global.symbol().decorations().id());
    json.addProperty("type", global.symbol().type().toString());
    json.addProperty("required", global.initializer() == null);
    return json;
  }

  private static JsonObject named(String name) {
    JsonObject json = new JsonObject();
    json.addProperty("name", name);
    return json;
  }

  private static JsonArray list(Stream<JsonObject> elements) {
    JsonArray list = new JsonArray();
    elements.forEach(list::add);
    return list;
  }
}
