package dev.shaderlens.wgsl.syntax;

import dev.shaderlens.syntax.Chunk;
import dev.shaderlens.syntax.Grammar;
import dev.shaderlens.syntax.Parsed;
import dev.shaderlens.syntax.ParsedFile;
import dev.shaderlens.syntax.Parsing;
import dev.shaderlens.syntax.Tokens;
import dev.shaderlens.text.Memo;
import dev.shaderlens.text.Token;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The way into this package. */
public final class WgslSyntax {
  private static final Grammar GRAMMAR = new WgslGrammar();

  /** The specification's "Reserved Words". */
  private static final Set<String> RESERVED =
      Set.copyOf(
          Pattern.compile("\\s+")
              .splitAsStream(
                  """
                  NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto
                  await become cast catch class co_await co_return co_yield coherent column_major
                  common compile compile_fragment concept const_cast consteval constexpr constinit
                  crate debugger decltype delete demote demote_to_helper do dynamic_cast enum
                  explicit export extends extern external fallthrough filter final finally friend
                  from fxgroup get goto groupshared highp impl implements import inline instanceof
                  interface layout lowp macro macro_rules match mediump meta mod module move mut
                  mutable namespace new nil noexcept noinline nointerpolation non_coherent
                  noncoherent noperspective null nullptr of operator package packoffset partition
                  pass patch pixelfragment precise precision premerge priv protected pub public
                  readonly ref regardless register reinterpret_cast require resource restrict self
                  set shared sizeof smooth snorm static static_assert static_cast std subroutine
                  super target template this thread_local throw trait try type typedef typeid
                  typename typeof union unless unorm unsafe unsized use using varying virtual
                  volatile wgsl where with writeonly yield\
                  """)
              .toList());

  private WgslSyntax() {}

  public static ParsedFile<Unit> emptyFile(@Nullable Memo shared) {
    return ParsedFile.empty(
        GRAMMAR,
        chunk ->
            shared == null || chunk.start() == 0
                ? parse(chunk)
                : shared.shared(chunk.text(), () -> parse(chunk)));
  }

  public static List<Token> tokens(String text) {
    return Tokens.of(GRAMMAR, text, Templates::discover);
  }

  static boolean isReserved(String word) {
    return RESERVED.contains(word);
  }

  public static boolean isValidName(String name) {
    return Tokens.isName(GRAMMAR, name) && !isReserved(name) && !name.startsWith("__");
  }

  private static Parsed<Unit> parse(Chunk chunk) {
    Parsing parsing = new Parsing(GRAMMAR, chunk);
    Templates.discover(chunk);
    OldKeywords.replace(parsing);
    CStyle.explain(parsing);
    Parsed<Unit> parsed =
        parsing.run(
            WgslParser::new,
            parser -> {
              TopLevel node = new DeclarationReader(parsing).read(parser.unit());
              return node == null ? null : new Unit(node, FreeNames.of(node));
            });
    return parsed.findings().isEmpty()
        ? parsed
        : new Parsed<>(
            parsed.text(),
            parsed.syntax(),
            parsed.findings().stream().map(f -> CStyle.advise(f, parsed.text())).toList(),
            parsed.damage());
  }
}
