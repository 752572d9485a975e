package dev.shaderlens.wgsl.semantic;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.text.Span;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.syntax.Attribute;
import dev.shaderlens.wgsl.syntax.Name;
import dev.shaderlens.wgsl.syntax.TopLevel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks a structure, and lays it out ("Structure Types", "Structure Member Layout"). */
final class Structures {
  private final Context context;
  private final TopLevel.Structure syntax;

  private Structures(Context context, TopLevel.Structure syntax) {
    this.context = context;
    this.syntax = syntax;
  }

  static Symbol check(Context context, TopLevel.Structure syntax) {
    return new Structures(context, syntax).check();
  }

  private Symbol check() {
    Name name = syntax.name();
    List<TopLevel.Field> fields = syntax.members();
    if (fields.isEmpty()) {
      context.report(WgslProblem.EMPTY_STRUCT.at(name.span()));
    }
    context.within(WgslLimits.MEMBERS, fields.size(), name.span(), "The number of members");
    StructType.Builder builder = new StructType.Builder(name.text());
    Map<String, Span> names = new HashMap<>();
    for (int i = 0; i < fields.size(); i++) {
      TopLevel.Field field = fields.get(i);
      Span first = names.putIfAbsent(field.name().text(), field.name().span());
      if (first != null) {
        context.report(CommonProblem.redeclared(field.name().text(), field.name().span(), first));
      }
      add(builder, field, i == fields.size() - 1);
    }
    if (context.parsed.isDamaged() || fields.isEmpty()) {
      // A member of the error type tells the users of this structure that more may have been meant.
      builder.add("", Special.ERROR, new Layout(0, 1), IoAttributes.FAULTY);
    }
    StructType struct = builder.build();
    Symbol symbol =
        new Symbol.TypeName(
            name.text(), context.types.fits(struct, name.span()) ? struct : Special.ERROR);
    context.recorder.declare(symbol, name.span(), syntax.span(), true);
    for (int i = 0; i < fields.size(); i++) {
      TopLevel.Field field = fields.get(i);
      context.recorder.declare(
          new Symbol.Member(struct, i), field.name().span(), field.span(), true);
      if (!field.name().text().isEmpty()) {
        context.recorder.mark(field.name().text(), field.span());
      }
    }
    checkLocations(struct);
    return symbol;
  }

  private void add(StructType.Builder builder, TopLevel.Field field, boolean last) {
    Type type = context.types.resolve(field.type());
    String obstacle = obstacle(type, last);
    if (obstacle != null) {
      context.report(
          WgslProblem.UNUSABLE_TYPE.at(field.type().span(), "This member", type, obstacle));
      type = Special.ERROR;
    }
    Attributes.Found found =
        context.attributes.read(field.attributes(), Attributes.Target.MEMBER, field.span());
    Layout natural = Layout.of(type);
    Long align =
        context.attributes.number(
            found.get("align"),
            n -> Long.bitCount(n) == 1 && n >= natural.align(),
            "a power of two, and at least the " + natural.align() + " of `" + type + "`");
    Attribute sized = found.get("size");
    Long size =
        context.attributes.number(
            sized,
            n -> n >= Math.max(natural.size(), 1),
            "at least the " + natural.size() + " bytes of `" + type + "`");
    if (sized != null && !Traits.of(type).fixedSize()) {
      context.report(
          WgslProblem.ATTRIBUTE_NEEDS.at(sized.span(), "size", "a member of a fixed size"));
    }
    Layout layout =
        new Layout(
            size == null ? natural.size() : size,
            align == null ? natural.align() : (int) Math.min(align, 1 << 30));
    builder.add(
        field.name().text(),
        type,
        layout,
        IoAttributes.read(context, found, type, field.type().span()));
  }

  private static @Nullable String obstacle(Type type, boolean last) {
    Traits traits = Traits.of(type);
    if (traits.has(Traits.Holds.OPAQUE) || traits.has(Traits.Holds.BUFFER)) {
      return "a structure holds only plain data";
    }
    if (traits.has(Traits.Holds.OVERRIDE_SIZED)) {
      return "only a whole `workgroup` variable can be sized by an override";
    }
    return traits.has(Traits.Holds.RUNTIME_SIZED) && !(last && type instanceof Type.Array)
        ? "an array without a length must be the last member of the outermost structure"
        : null;
  }

  private void checkLocations(StructType struct) {
    List<Integer> located =
        IntStream.range(0, syntax.members().size())
            .filter(i -> struct.members().get(i).io().location() != null)
            .boxed()
            .toList();
    Set<String> seen = new HashSet<>();
    for (int index : located) {
      String slot = EntryPoints.slot(struct.members().get(index).io());
      if (!seen.add(slot) && !context.forWgpu()) {
        context.report(
            WgslProblem.DUPLICATE_IO.at(
                syntax.members().get(index).span(), slot, "member", struct));
        return;
      }
    }
    List<Integer> blended =
        located.stream().filter(i -> struct.members().get(i).io().blendSource() != null).toList();
    boolean paired =
        located.size() == 2
            && blended.size() == 2
            && struct.part(blended.get(0)).equals(struct.part(blended.get(1)));
    if (!blended.isEmpty() && !paired && !context.recorder.hasErrors()) {
      context.report(
          WgslProblem.ATTRIBUTE_NEEDS.at(
              syntax
                  .members()
                  .get(blended.getFirst())
                  .span()
                  .to(syntax.members().get(located.getLast()).span()),
              "blend_src",
              "exactly two members with a location: sources 0 and 1, of one type"));
    }
  }
}
