package dev.shaderlens.lower;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import dev.shaderlens.compiler.Reflection;
import dev.shaderlens.compiler.ShaderCompiler;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.hlsl.HlslWriter;
import dev.shaderlens.ir.CompileException;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.spirv.SpirvWriter;
import dev.shaderlens.testing.IrPrinter;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import dev.shaderlens.wgsl.Wgsl;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoweringTest {

  /**
   * The first function of the IR of {@code source}, which an entry point calls as {@code
   * f(arguments)}.
   */
  private static String function(String source, String arguments) {
    String all =
        IrPrinter.print(Shaders.lower(source + "@fragment fn main() { f(" + arguments + "); }"));
    return all.substring(all.indexOf("fn "), all.indexOf("fn main")).replaceAll("#\\d+", "");
  }

  private static Diagnostic failure(String source, Map<String, Double> constants) {
    Analysis analysis = Wgsl.LANGUAGE.analyze(source);
    return assertThrows(
            CompileException.class,
            () -> ShaderCompiler.lower(analysis, new PipelineOptions(Set.of(), constants)))
        .diagnostic();
  }

  @Test
  void aDivisorIsGuardedUnlessItIsKnownToBeSafe() {
    assertEquals(
        """
        fn f(%a: u32, %b: u32): void
          %: u32 = divide %a, 3u
          %: bool = equal %b, 0u
          %: u32 = select %, 1u, %b
          %: u32 = remainder %, %
        """,
        function("fn f(a: u32, b: u32) { _ = (a / 3) % b; }", "1, 2"));
  }

  @Test
  void aPointerParameterBecomesItsVariableAndIndices() {
    assertEquals(
        """
        fn f(%: u32): void
          store &grid[%].1, 2.0
        """,
        function(
            "struct S { a: f32, b: f32 } var<private> grid: array<S, 4>; fn f(p: ptr<private, S>) {"
                + " p.b = 2; }",
            "&grid[1]"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          if n > 1 { continue; } else { return; } => false
          if n > 1 { continue; } => true
          switch n { case 1 { continue; } default { return; } } => false
          switch n { default { if n > 1 { break; } return; } } => true
          loop { switch n { case 1 { return; } default { break; } } } => false
          loop { if n > 1 { break; } return; } => true
          loop { if n > 1 { return; } else { return; } continuing { break if n > 2; } } => false
          loop { if n > 1 { continue; } return; continuing { break if n > 2; } } => true
          """)
  void whatNoPathReachesIsLeftOut(String before, boolean reached) {
    IrModule module =
        Shaders.lower(
            """
            var<private> n: i32;
            @fragment fn main() {
              loop {
                if n < 5 {
                  %s
                  switch n { case 0 { while n < 77 { n++; } continue; } default {} }
                } else { break; }
              }
            }
            """
                .formatted(before));
    assertEquals(reached, IrPrinter.print(module).contains(", 77"));
    Shaders.assertValid(SpirvWriter.write(module));
  }

  @Test
  void anIndexIsClamped() {
    assertEquals(
        """
        fn f(%i: i32): void
          %: u32 = bitcast %i
          %: u32 = min %, 2u
          %: i32 = load &table[%]
          %x: i32 = copy %
        """,
        function("const table = array(4i, 5, 6); fn f(i: i32) { let x = table[i]; }", "1"));
  }

  @Test
  void aCallOnTheRightOfAndIsConditional() {
    assertTrue(
        function("fn g() -> bool { return true; } fn f(a: bool) { _ = a && g(); }", "true")
            .contains("  if %a\n    %: bool = call g\n"));
  }

  @Test
  void overridesAreEvaluatedWithTheGivenValues() {
    Analysis analysis =
        Wgsl.LANGUAGE.analyze(
            "@id(7) override a: u32; override b = a * 2; override unused: f32; var<workgroup> w:"
                + " array<u32, b + 1>;@compute @workgroup_size(a, b) fn main() { w[0] = 1; }");
    IrModule.Entry entry =
        ShaderCompiler.lower(analysis, new PipelineOptions(Set.of(), Map.of("7", 3.0)))
            .entries()
            .getFirst();
    assertEquals(List.of(3, 6, 1), entry.workgroupSize());
    assertEquals(
        new Type.Array(Scalar.U32, 7), entry.variables(AddressSpace.WORKGROUP).getFirst().type());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          _ = 1 / o;                         | 0          | pipeline-creation     | o
          var v = 1; _ = v / o;              | 0          | pipeline-creation     | o
          var v = 1; v %= o;                 | 0          | pipeline-creation     | o
          _ = o + 2147483647i / (o - 1);     | 1          | pipeline-creation     | o - 1
          var v: array<i32, 2>; _ = v[o];    | 2          | pipeline-creation     | o
          var v = 1; _ = clamp(v, o, 0);     | 1          | pipeline-creation     | o
          _ = o;                             | 3000000000 | override-out-of-range | o
          """)
  void pipelineCreationErrorsHaveAPlace(String body, double value, String code, String culprit) {
    String source = "override o: i32; @fragment fn main() { " + body + " }";
    Diagnostic error = failure(source, Map.of("o", value));
    assertEquals(code, error.code());
    assertTrue(error.span().in(source).contains(culprit), error.span().in(source));
  }

  @Test
  void aSubgroupSizeIsCheckedAndPassedOn() {
    String source =
        "enable subgroups, subgroup_size_control; override size = 8;"
            + " @compute @workgroup_size(24) @subgroup_size(size) fn main() {}";
    assertTrue(HlslWriter.write(Shaders.lower(source)).contains("[WaveSize(8)]"));
    JsonObject reflected = Reflection.of(Wgsl.LANGUAGE.analyze(source), PipelineOptions.DEFAULT);
    assertEquals(
        8,
        reflected
            .getAsJsonArray("entryPoints")
            .get(0)
            .getAsJsonObject()
            .get("subgroupSize")
            .getAsInt());
    for (double unfit : List.of(12.0, 16.0)) {
      assertEquals("unfit-subgroup-size", failure(source, Map.of("size", unfit)).code());
    }
  }

  @Test
  void anEntryPointUsesWhatItOnlyNames() {
    String source =
        """
        @group(0) @binding(0) var<storage> pointed: array<f32>;
        @group(0) @binding(1) var image: texture_2d<f32>;
        @group(0) @binding(2) var<uniform> skipped: f32;
        @group(0) @binding(3) var<uniform> unreached: f32;
        @group(0) @binding(4) var<uniform> shadowed: f32;
        fn late() -> f32 { return unreached; }
        @fragment fn main() {
          let shadowed = false && skipped > 0;
          _ = &pointed; _ = image; _ = shadowed;
          return;
          _ = late();
        }
        """;
    JsonObject reflected = Reflection.of(Wgsl.LANGUAGE.analyze(source), PipelineOptions.DEFAULT);
    assertEquals(
        "[\"pointed\",\"image\",\"skipped\",\"unreached\"]",
        reflected
            .getAsJsonArray("entryPoints")
            .get(0)
            .getAsJsonObject()
            .get("bindings")
            .toString());
  }

  @Test
  void aMissingOrUnknownOverrideIsNamed() {
    String source = "override gain: f32; @fragment fn main() { _ = gain; }";
    assertEquals("gain", failure(source, Map.of()).span().in(source));
    assertEquals(
        "This shader has no override `grain`.", failure(source, Map.of("grain", 1.0)).message());
  }

  @Test
  void veryDeepCallsAreRefused() {
    String chain =
        IntStream.range(0, 1000)
            .mapToObj(i -> "fn g%d() { g%d(); }\n".formatted(i, i + 1))
            .collect(Collectors.joining());
    assertEquals(
        "compile-limit",
        failure(chain + "fn g1000() {} @fragment fn main() { g0(); }", Map.of()).code());
  }
}
