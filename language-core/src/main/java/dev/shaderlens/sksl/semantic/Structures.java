package dev.shaderlens.sksl.semantic;

import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.model.Item;
import dev.shaderlens.model.Symbol;
import dev.shaderlens.sksl.intrinsic.SkslTypes;
import dev.shaderlens.sksl.syntax.Declarator;
import dev.shaderlens.sksl.syntax.Modifiers;
import dev.shaderlens.sksl.syntax.Statement;
import dev.shaderlens.sksl.syntax.TopLevel;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.type.Io;
import dev.shaderlens.type.Layout;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.StructType;
import dev.shaderlens.type.Traits;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks structs and interface blocks. */
final class Structures {
  private static final int MAX_DEPTH = 8;

  private static final List<String> MEMBER_LAYOUT =
      Qualifiers.ALL_LAYOUT.stream()
          .filter(name -> !name.equals("binding") && !name.equals("set"))
          .toList();

  private final Context context;
  private final TopLevel.Structure syntax;
  private final Modifiers modifiers;
  private final StructType.Builder builder;
  private final List<Declarator> members = new ArrayList<>();
  private final Map<String, Span> names = new HashMap<>();

  Structures(Context context, TopLevel.Structure syntax) {
    this.context = context;
    this.syntax = syntax;
    this.modifiers = syntax.type().modifiers();
    this.builder = new StructType.Builder(syntax.type().name().text());
  }

  List<Item> check() {
    Token name = syntax.type().name();
    if (syntax.isBlock() && context.settings.isEffect()) {
      context.report(
          SkslProblem.GPU_ONLY
              .at(name.span(), "An interface block")
              .hint("Declare each uniform by itself."));
    }
    for (Statement.Variables row : syntax.members()) {
      Type base = context.types.resolve(row.type());
      new Qualifiers(context, row.type().modifiers())
          .allowOnly("a member", Special.VOID, List.of(), MEMBER_LAYOUT);
      row.declarators().forEach(declarator -> addMember(row, base, declarator));
    }
    StructType struct = builder.build();
    Type type = isWithinLimits(struct, name) ? struct : Special.ERROR;
    Symbol.TypeName symbol = new Symbol.TypeName(name.text(), type);
    context.declareGlobal(name, new Global.TypeName(symbol, syntax.isBlock()));
    context.recorder.declare(symbol, name.span(), syntax.span(), true);
    for (int i = 0; i < members.size(); i++) {
      context.recorder.declare(
          new Symbol.Member(struct, i), members.get(i).name().span(), members.get(i).span(), true);
    }
    Variables variables = new Variables(context, modifiers, true, syntax.isBlock());
    if (syntax.declarators().isEmpty()) {
      return syntax.isBlock() ? anonymousBlock(variables, struct) : List.of();
    }
    if (syntax.isBlock() && syntax.declarators().size() > 1) {
      context.report(SkslProblem.BLOCK_INSTANCE, syntax.declarators().get(1).span());
    }
    return Declarations.globals(
        variables.declare(syntax.span(), syntax.type(), type, syntax.declarators()));
  }

  /** The members of a block without a variable's name are top-level names themselves. */
  private List<Item> anonymousBlock(Variables variables, StructType struct) {
    variables.checkQualifiers(syntax.type(), struct);
    if (!context.recorder.hasErrors()) {
      variables.checkType(struct, syntax.type().span());
    }
    Symbol.Variable block =
        new Storage(context, modifiers, true, true).symbol(struct.name(), struct, null);
    for (int i = 0; i < members.size(); i++) {
      context.declareGlobal(
          members.get(i).name(), new Global.Field(block, new Symbol.Member(struct, i)));
    }
    return List.of(new Item.Global(block, null));
  }

  private void addMember(Statement.Variables row, Type base, Declarator declarator) {
    Token name = declarator.name();
    Type type = context.types.arrayOf(base, declarator.dimensions());
    Span span = row.type().span().to(declarator.span());
    if (declarator.initializer() != null) {
      context.report(SkslProblem.INITIALIZER_NOT_ALLOWED, declarator.span(), "A member");
    }
    boolean isLast =
        row.equals(syntax.members().getLast()) && declarator.equals(row.declarators().getLast());
    if (type == Special.VOID
        || Types.isHandle(type)
        || (syntax.isBlock() && Types.holds(type, Traits.Holds.BOOL))) {
      context.report(
          SkslProblem.TYPE_NOT_ALLOWED,
          span,
          syntax.isBlock() ? "A block's member" : "A member",
          SkslTypes.spell(type));
      type = Special.ERROR;
    } else if (Types.holds(type, Traits.Holds.RUNTIME_SIZED)
        && !(isLast && syntax.isBlock() && modifiers.has("buffer"))) {
      context.report(SkslProblem.UNSIZED_ARRAY, span);
      type = Special.ERROR;
    }
    if (syntax.isBlock()) {
      Variables.checkRenderTargetAdjustment(context, name, type);
    }
    Span first = names.putIfAbsent(name.text(), name.span());
    if (first != null) {
      context.report(CommonProblem.redeclared(name.text(), name.span(), first));
    } else if (context.checkName(name)) {
      place(name, type, row.type().modifiers().layoutValue("offset"));
      members.add(declarator);
    }
  }

  private void place(Token name, Type type, @Nullable Integer chosen) {
    Layout layout = Layout.of(type);
    long offset = builder.nextOffset(layout);
    if (chosen != null && !context.settings.isEffect()) {
      if (chosen < offset || chosen % layout.align() != 0) {
        context.report(
            SkslProblem.INVALID_OFFSET, name.span(), name.text(), layout.align(), offset);
      } else {
        offset = chosen;
      }
    }
    builder.addAt(offset, name.text(), type, layout, Io.NONE);
  }

  private boolean isWithinLimits(StructType struct, Token name) {
    if (syntax.members().isEmpty()) {
      context.report(SkslProblem.EMPTY_STRUCT, name.span(), name.text());
    } else if (SkslTypes.slots(struct) >= Types.SLOT_LIMIT) {
      context.report(SkslProblem.TOO_MANY_VALUES, name.span(), "`" + name.text() + "` is");
    } else if (depth(struct) > MAX_DEPTH) {
      context.report(SkslProblem.STRUCT_TOO_DEEP, name.span());
    } else {
      return !members.isEmpty();
    }
    return false;
  }

  private static int depth(Type type) {
    return Types.element(type) instanceof StructType struct
        ? 1
            + struct.members().stream()
                .map(StructType.Member::type)
                .distinct()
                .mapToInt(Structures::depth)
                .max()
                .orElse(0)
        : 0;
  }
}
