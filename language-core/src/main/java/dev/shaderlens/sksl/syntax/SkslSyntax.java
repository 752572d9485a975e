package dev.shaderlens.sksl.syntax;

import dev.shaderlens.diagnostic.Finding;
import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.syntax.ParsedFile;
import dev.shaderlens.syntax.Parsing;
import dev.shaderlens.syntax.Tokens;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.CommonToken;

/** The way into this package. */
public final class SkslSyntax {
  private static final SkslGrammar GRAMMAR = new SkslGrammar();

  /** GLSL's words that SkSL has no use for. The texture types among them are the checker's. */
  private static final Pattern RESERVED =
      Pattern.compile(
          "\\$.*|gl_.*|attribute|varying|precision|invariant|asm|class|union|enum|typedef|template"
              + "|this|packed|goto|volatile|public|static|extern|external|interface|long|double|fixed"
              + "|unsigned|superp|input|output|[hdf]vec[234]|dmat[234](x[234])?|sizeof|cast|namespace"
              + "|using|atomic|sampler3DRect|sampler(1D|2D|2DRect|Cube|1DArray|2DArray|CubeArray)Shadow"
              + "|(?!isampler2D$|itexture2D$)([iu](sampler|texture)|[iu]?image)(1D|2D|3D|Cube|Buffer|2DRect)"
              + "|[iu]?(sampler|texture|image)(1DArray|2DArray|CubeArray|2DMS|2DMSArray)");

  private static final Pattern VERSION = Pattern.compile("#version\\s+([13]00)\\s*");
  private static final Pattern EXTENSION =
      Pattern.compile("#extension\\s+\\w+\\s*:\\s*(require|enable|warn|disable)\\s*");

  private SkslSyntax() {}

  public static ParsedFile<TopLevel> emptyFile() {
    return ParsedFile.empty(GRAMMAR, SkslSyntax::parse);
  }

  public static List<Token> tokens(String text) {
    return Tokens.of(GRAMMAR, text, Retagging::splitSwizzles);
  }

  public static boolean isIdentifier(String name) {
    return Tokens.isName(GRAMMAR, name) && !RESERVED.matcher(name).matches();
  }

  private static Parsed<TopLevel> parse(Chunk chunk) {
    String text = chunk.text();
    CommonToken first = chunk.tokens().getFirst();
    if (first.getType() == SkslLexer.DIRECTIVE) {
      return directive(text, chunk.text(first), chunk.span(first));
    }
    if (chunk.text(first).equals("precision")) {
      Span span = new Span(chunk.span(first).start(), text.length());
      return refused(
          text, SyntaxProblem.PRECISION_STATEMENT.at(span).fix("Remove it", span, ""), List.of());
    }
    Parsing parsing = new Parsing(GRAMMAR, chunk);
    refuseForeignTokens(parsing);
    Retagging.splitSwizzles(chunk);
    Retagging.markTypes(chunk);
    try {
      return parsing.run(
          SkslParser::new, parser -> new DeclarationReader(parsing).read(parser.unit()));
    } catch (StackOverflowError _) {
      // Statements and conditionals can nest without the brackets that are counted beforehand.
      return Parsed.refused(text, SyntaxProblem.PARSE_DEPTH.at(chunk.span(first)));
    }
  }

  private static void refuseForeignTokens(Parsing parsing) {
    Chunk chunk = parsing.chunk();
    Set<String> seen = new HashSet<>();
    for (CommonToken token : chunk.tokens()) {
      Span span = chunk.span(token);
      String word = chunk.text(token);
      if (token.getType() == SkslLexer.DIRECTIVE) {
        parsing.report(refuseDirective(word, span), span);
      } else if (token.getType() == SkslLexer.NAME && !seen.contains(word)) {
        if (RESERVED.matcher(word).matches()) {
          parsing.report(GlslHabits.advise(SyntaxProblem.RESERVED_WORD.at(span, word), word), span);
        } else {
          seen.add(word);
        }
      }
    }
    chunk.tokens().removeIf(token -> token.getType() == SkslLexer.DIRECTIVE);
  }

  private static Parsed<TopLevel> directive(String text, String line, Span span) {
    Matcher version = VERSION.matcher(line);
    if (version.matches()) {
      return new Parsed<>(
          text,
          new TopLevel.Version(span, Integer.parseInt(version.group(1))),
          List.of(),
          List.of());
    }
    return EXTENSION.matcher(line).matches()
        ? new Parsed<>(text, new TopLevel.Extension(span), List.of(), List.of())
        : refused(text, refuseDirective(line, span), List.of(span));
  }

  private static Finding refuseDirective(String line, Span span) {
    String name = "#" + line.substring(1).strip().split("\\W", 2)[0];
    return switch (name) {
      case "#version" ->
          SyntaxProblem.INVALID_DIRECTIVE.at(span, "`#version 100` or `#version 300`");
      case "#extension" ->
          SyntaxProblem.INVALID_DIRECTIVE.at(span, "like `#extension NAME : enable`");
      default -> GlslHabits.advise(SyntaxProblem.NO_PREPROCESSOR.at(span, name), name);
    };
  }

  private static Parsed<TopLevel> refused(String text, Finding finding, List<Span> damage) {
    return new Parsed<>(text, null, List.of(finding), damage);
  }
}
