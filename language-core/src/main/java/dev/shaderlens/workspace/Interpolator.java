package dev.shaderlens.workspace;

import dev.shaderlens.model.Language;
import dev.shaderlens.syntax.Limits;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Puts the text of an embedded shader together. An interpolation that names a string of the same
 * file is filled in, and any other is a hole.
 */
final class Interpolator {
  /** Strings that include each other twice over would otherwise grow without end. */
  private static final int MOST_FILLS = 1000;

  private static final Pattern ONLY_PLACEHOLDERS =
      Pattern.compile("(?:" + Holes.PLACEHOLDER + "\\d+)++");

  private final SourceFile file;
  private final Map<String, List<StringLiteral.Part>> constants;
  private final MappedText.Builder builder = new MappedText.Builder();
  private final List<Span> unknown = new ArrayList<>();
  private final List<Holes.Hole> holes = new ArrayList<>();
  private final Set<String> filling = new HashSet<>();
  private int fills;

  Interpolator(SourceFile file, Map<String, List<StringLiteral.Part>> constants) {
    this.file = file;
    this.constants = constants;
  }

  void add(List<StringLiteral.Part> parts) {
    for (StringLiteral.Part part : parts) {
      String name = part.text() == null ? expression(part.span().in(file.lines().text())) : "";
      List<StringLiteral.Part> value =
          name.isEmpty() ? List.of() : constants.getOrDefault(name, List.of());
      if (!value.isEmpty()
          && fills++ < MOST_FILLS
          && builder.length() < Limits.FILE_LENGTH
          && filling.add(name)) {
        add(value);
        filling.remove(name);
      } else if (part.text() != null) {
        builder.add(part.text(), new Origin(file, part.span()));
      } else {
        int start = builder.length();
        builder.add(Holes.PLACEHOLDER + unknown.size(), new Origin(file, part.span()));
        unknown.add(new Span(start, builder.length()));
      }
    }
  }

  /**
   * The text, with each unknown hole as a name, or as nothing if it stands between declarations.
   */
  MappedText text(Language language) {
    MappedText text = builder.build();

    Set<Integer> between = new HashSet<>();
    int depth = 0;
    boolean atStart = true;
    for (Token token : unknown.isEmpty() ? List.<Token>of() : language.tokens(text.text())) {
      if (atStart && ONLY_PLACEHOLDERS.matcher(token.text()).matches()) {
        IntStream.range(token.span().start(), token.span().end()).forEach(between::add);
      } else if (token.kind() != Token.Kind.COMMENT) {
        depth += token.opens() ? 1 : token.closes() ? -1 : 0;
        atStart = depth == 0 && (token.is(";") || token.is("}"));
      }
    }
    List<Edit> blanks = new ArrayList<>();
    for (Span span : unknown) {
      boolean topLevel = between.contains(span.start());
      holes.add(new Holes.Hole(text.originOf(span).orElseThrow().span(), topLevel));
      if (topLevel) {
        blanks.add(new Edit(span, " "));
      }
    }
    return text.edited(blanks);
  }

  /** Known once {@link #text} has been asked for. */
  List<Holes.Hole> holes() {
    return holes;
  }

  /** An interpolation without its dollar sign and braces. */
  static String expression(String written) {
    return written.replaceAll("^\\$?\\{*\\s*|\\s*}*$", "");
  }
}
