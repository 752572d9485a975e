package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.model.Slot;
import dev.shaderlens.model.Word.Category;
import dev.shaderlens.text.Enclosure;
import dev.shaderlens.text.Token;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says what may be written after some tokens of a declaration, however unfinished it is. */
public final class Slots {
  private static final Slot EXPRESSION = Slot.code("true", "false");
  private static final Slot STATEMENT =
      Slot.code(
          "let",
          "var",
          "const",
          "if",
          "else",
          "for",
          "while",
          "loop",
          "switch",
          "return",
          "break",
          "continue",
          "continuing",
          "discard",
          "const_assert");
  private static final Slot DECLARATION =
      Slot.keywords(
          "fn",
          "struct",
          "var",
          "const",
          "override",
          "alias",
          "const_assert",
          "enable",
          "requires",
          "diagnostic");

  private final List<Token> tokens;

  private Slots(List<Token> tokens) {
    this.tokens = tokens;
  }

  public static Slot after(List<Token> tokens) {
    return tokens.isEmpty() ? DECLARATION : new Slots(tokens).slot();
  }

  private Slot slot() {
    int last = tokens.size() - 1;
    if (text(last).equals("@")) {
      return Slot.of(Category.ATTRIBUTE);
    }
    if ((text(0).equals("enable") || text(0).equals("requires")) && !text(last).equals(";")) {
      return Slot.of(
          text(0).equals("enable") ? Category.ENABLE_EXTENSION : Category.LANGUAGE_EXTENSION);
    }
    Optional<Slot> inTemplate = template();
    if (inTemplate.isPresent()) {
      return inTemplate.get();
    }
    boolean afterVar = tokens.getLast().kind() == Token.Kind.TEMPLATE_CLOSE;
    if (afterVar
        || Set.of("let", "var", "const", "override", "fn", "struct", "alias")
            .contains(text(last))) {
      return Slot.NOTHING;
    }
    if (text(last).equals(":") || (text(0).equals("alias") && text(last).equals("="))) {
      return Slot.TYPE;
    }
    return Enclosure.before(tokens, tokens.size()).map(this::inside).orElseGet(this::outside);
  }

  private Slot outside() {
    if (List.of(";", "}").contains(tokens.getLast().text())) {
      return DECLARATION;
    }
    if (tokens.stream().anyMatch(token -> token.is("->"))) {
      return Slot.TYPE;
    }
    boolean declared = tokens.stream().anyMatch(token -> token.kind() == Token.Kind.KEYWORD);
    return declared ? EXPRESSION : DECLARATION;
  }

  private Slot inside(Enclosure enclosure) {
    int open = enclosure.open();
    boolean first = enclosure.commas().isEmpty();
    if (text(open - 2).equals("fn") || text(open - 2).equals("struct")) {
      return Slot.NOTHING;
    }
    if (text(open).equals("{")) {
      boolean starts = List.of(";", "{", "}").contains(tokens.getLast().text());
      return !starts
          ? EXPRESSION
          : isSwitchBody(open) ? Slot.keywords("case", "default") : STATEMENT;
    }
    return switch ((text(open - 2).equals("@") ? "@" : "") + text(open - 1)) {
      case "@builtin" -> Slot.of(first ? Category.BUILTIN_VALUE : Category.DEPTH_MODE);
      case "@interpolate" -> Slot.of(first ? Category.INTERPOLATION : Category.SAMPLING);
      case "@diagnostic", "diagnostic" ->
          Slot.of(first ? Category.SEVERITY : Category.DIAGNOSTIC_RULE);
      case "for" -> open == tokens.size() - 1 ? Slot.code("var") : EXPRESSION;
      default -> EXPRESSION;
    };
  }

  private boolean isSwitchBody(int brace) {
    int start = brace;
    while (start > 0 && !List.of(";", "{", "}").contains(text(start - 1))) {
      start--;
    }
    return text(start).equals("switch");
  }

  /** An unfinished template list has no closing bracket, so it is known by the name before it. */
  private Optional<Slot> template() {
    int position = 0;
    int depth = 0;
    for (int i = tokens.size() - 1;
        i > 0 && !List.of(";", "{", "}", "=", ":").contains(text(i));
        i--) {
      if (tokens.get(i).closes()) {
        depth++;
      } else if (depth > 0) {
        depth -= tokens.get(i).opens() ? 1 : 0;
      } else if (text(i).equals("<")) {
        return argument(text(i - 1), position);
      } else if (tokens.get(i).opens()) {
        break;
      } else if (text(i).equals(",")) {
        position++;
      }
    }
    return Optional.empty();
  }

  private static Optional<Slot> argument(String generator, int position) {
    List<Slot> slots;
    if (generator.equals("var")) {
      slots = List.of(Slot.of(Category.ADDRESS_SPACE), Slot.of(Category.ACCESS_MODE));
    } else if (generator.equals("ptr")) {
      slots = List.of(Slot.of(Category.ADDRESS_SPACE), Slot.TYPE, Slot.of(Category.ACCESS_MODE));
    } else if (generator.matches("texture_storage_.*|texel_buffer")) {
      slots = List.of(Slot.of(Category.TEXEL_FORMAT), Slot.of(Category.ACCESS_MODE));
    } else if (generator.matches(
        "array|atomic|bitcast|buffer(Array)?View|texture_.*|vec[234]|mat[234]x[234]")) {
      slots = List.of(Slot.TYPE, EXPRESSION);
    } else {
      return Optional.empty();
    }
    return Optional.of(position < slots.size() ? slots.get(position) : Slot.NOTHING);
  }

  private String text(int index) {
    return index >= 0 ? tokens.get(index).text() : "";
  }
}
