package dev.shaderlens.workspace.wesl;

import dev.shaderlens.model.Language;
import dev.shaderlens.syntax.Limits;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Search;
import dev.shaderlens.text.Span;
import dev.shaderlens.wgsl.Wgsl;
import dev.shaderlens.workspace.MappedText;
import dev.shaderlens.workspace.SourceFile;
import java.net.URI;
import java.util.regex.Pattern;

/** Lets a tool that knows only WGSL's syntax, as the formatter does, read WESL and directives. */
public final class Disguise {
  private static final Pattern DIRECTIVE = Pattern.compile("(?m)^([ \\t]*+)#[a-z]");
  private static final Search CONTINUATION = new Search("\\", "\\\\\\R");

  private Disguise() {}

  /**
   * Text of the same length and layout, in which a path is one name, a condition is an ordinary
   * attribute, and an import or a directive is a comment. The braces of a group of declarations
   * cannot be hidden, and a clause has no attributes, so those are comments too.
   */
  public static Lines asWgsl(Language language, Lines lines) {
    String text = lines.text();
    if (!language.equals(Wgsl.LANGUAGE) || text.length() > Limits.FILE_LENGTH) {
      return lines;
    }
    if (!Wesl.mayBeWesl(lines)) {
      // The line after a backslash belongs to a directive too, and could pass for code.
      return lines.contains("#") && !CONTINUATION.isIn(text)
          ? Lines.of(DIRECTIVE.matcher(text).replaceAll("$1//"))
          : lines;
    }
    SourceFile file = new SourceFile(URI.create("wesl:disguised"), lines);
    return Lines.of(asWgsl(new WeslModule(file, MappedText.of(file))));
  }

  static String asWgsl(WeslModule module) {
    String text = module.text.text();
    Tokens tokens = module.tokens;
    StringBuilder out = new StringBuilder(text);
    for (int i = 0; i < tokens.count(); i++) {
      Span span = tokens.span(i);
      if (tokens.is(i, "::") && tokens.isName(i - 1) && tokens.isName(i + 1)) {
        out.replace(span.start(), span.end(), "__");
      } else if (tokens.is(i - 1, "@") && Conditional.isAttribute(tokens.word(i))) {
        out.setCharAt(span.start(), Character.toUpperCase(text.charAt(span.start())));
      }
    }
    module.items.stream()
        .filter(item -> module.is(item, "import"))
        .forEach(item -> hide(tokens.span(item.start(), item.end()), out));
    for (Conditional branch : module.conditionals) {
      int first = tokens.afterAttributes(branch.start());
      if (tokens.opensGroup(first)) {
        hide(tokens.span(branch.start(), branch.end()), out);
      } else if (tokens.is(first, "case") || tokens.is(first, "default")) {
        hide(tokens.span(branch.start(), first), out);
      }
    }
    return out.toString();
  }

  private static void hide(Span span, StringBuilder out) {
    for (int i = span.start(); i < span.end(); i++) {
      if (out.charAt(i) == '*' || out.charAt(i) == '/') {
        out.setCharAt(i, '.');
      }
    }
    out.replace(span.start(), span.start() + 2, "/*").replace(span.end() - 2, span.end(), "*/");
  }
}
