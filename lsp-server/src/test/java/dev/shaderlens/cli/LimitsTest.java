package dev.shaderlens.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.lsp.Editor;
import dev.shaderlens.testing.Outside;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Past a limit, the real process refuses in a few plain lines, with a heap of 512 MB. */
class LimitsTest {
  private static final int MANY = 200_000;
  private static final String FRAGMENT =
      "@fragment fn main(@builtin(position) p: vec4f) -> @location(0) vec4f { %s }";

  @TempDir Path folder;

  record Case(String file, String source, String command, int status, String says) {
    @Override
    public String toString() {
      return command + " " + file + ": " + says;
    }
  }

  static Stream<Case> cases() {
    String doubling =
        IntStream.range(0, 40)
                .mapToObj(i ->
                    "fn g"
                        + i
                        + "(x: f32) -> f32 { return g"
                        + (i + 1)
                        + "(x) * g"
                        + (i + 1)
                        + "(x + 1); }\n")
                .collect(Collectors.joining())
            + "fn g40(x: f32) -> f32 { return sin(x); }\n";
    String macros =
        IntStream.range(0, 60)
            .mapToObj(i -> "#define M" + (i + 1) + " M" + i + " + M" + i + "\n")
            .collect(Collectors.joining());
    String strings =
        IntStream.range(0, 60)
            .mapToObj(i -> "const s" + (i + 1) + " = `${s" + i + "}${s" + i + "}`;\n")
            .collect(Collectors.joining());
    String structs =
        IntStream.range(0, 60)
            .mapToObj(i -> "struct S" + (i + 1) + " { a: S" + i + ", b: S" + i + " }\n")
            .collect(Collectors.joining());
    return Stream.of(
        new Case("a.wgsl", "x;".repeat(1_900_000), "check", 1, "too-large"),
        new Case(
            "a.wgsl", "const a = array(" + "1,".repeat(450_000) + ");", "check", 1, "past-limit"),
        new Case("a.wgsl", "fn f() {" + "x = ;\n".repeat(MANY) + "}", "check", 1, "expected"),
        new Case(
            "a.sksl", "void f() {" + "x = 1;\n".repeat(MANY) + "}", "check", 1, "unknown-name"),
        new Case(
            "a.wgsl",
            "const a = " + "(".repeat(MANY) + "1" + ")".repeat(MANY) + ";",
            "check",
            1,
            "too-deep"),
        new Case("a.sksl", "void f() " + "{".repeat(MANY) + "}".repeat(MANY), "check", 1, "deep"),
        new Case("a.sksl", "const int a = 1" + " + 1".repeat(MANY) + ";", "check", 1, "deep"),
        new Case("a.sksl", "void f() { " + "if (true) ".repeat(MANY) + "; }", "check", 1, "deep"),
        new Case(
            "a.sksl", "const float a[2000000000] = float[2000000000](1);", "check", 1, "error"),
        new Case("a.wgsl", "const a = array<f32, 2000000000>();", "check", 1, "past-limit"),
        new Case(
            "a.wgsl",
            "struct S0 { a: f32 }\n" + structs + "const s = S60();",
            "check",
            1,
            "past-limit"),
        new Case("a.wgsl", "\0\1\2 PK;".repeat(MANY), "check", 1, "not-text"),
        new Case(
            "a.wgsl",
            "#define M0 1\n" + macros + "const a: bool = M8;",
            "check",
            1,
            "type-mismatch"),
        new Case(
            "a.ts",
            "const s0 = '';\n"
                + strings
                + "const code = wgsl`${s60}\nfn f() {}\nconst a: bool = 1;`;",
            "check",
            1,
            "type-mismatch"),
        new Case(
            "a.wgsl",
            FRAGMENT.formatted(
                "var x = p.x;\nloop { x = x * 0; if x > 1 { break; } }\nreturn vec4f(x);"),
            "render --stats --timeout 1",
            1,
            "a.wgsl:2:"),
        new Case(
            "a.wgsl",
            doubling + FRAGMENT.formatted("return vec4f(g0(p.x));"),
            "render --stats",
            1,
            "too large"),
        new Case(
            "a.wgsl",
            "var<private> a: array<array<f32, 30000>, 30000>;"
                + FRAGMENT.formatted("a[u32(p.x)][1] = 1; return vec4f(a[1][u32(p.y)]);"),
            "render --stats",
            1,
            "error"),
        new Case(
            "a.wgsl",
            FRAGMENT.formatted("return p;"),
            "render --stats --size 100000x100000",
            2,
            "8192"),
        new Case(
            "a.wgsl",
            "@group(0) @binding(0) var t: texture_2d<f32>;"
                + FRAGMENT.formatted("return textureLoad(t, vec2(0), 0);"),
            "render --stats --texture t=FILE",
            2,
            "cannot read"),
        new Case(
            "a.wgsl",
            "@compute @workgroup_size(1) fn main() {}",
            "run --workgroups 99999999,99999999,1",
            1,
            "workgroups"),
        new Case(
            "a.jsonl",
            "{\"id\": \"a\", \"source\": 3, \"bindings\": 1}\n{",
            "run --jobs",
            1,
            "\"error\""));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void refuses(Case hostile) throws IOException {
    Path file = Files.writeString(folder.resolve(hostile.file), hostile.source);
    List<String> command =
        Editor.command(
            Pattern.compile(" ")
                .splitAsStream(hostile.command + " FILE")
                .map(word -> word.replace("FILE", file.toString()))
                .toArray(String[]::new));
    Outside.Result result =
        Outside.run(
            "",
            Stream.concat(Stream.of(Outside.program("timeout"), 60), command.stream()).toArray());
    String output = result.out() + result.err();
    String start = output.substring(0, Math.min(output.length(), 900));
    assertEquals(hostile.status, result.status(), start);
    assertTrue(
        output.contains(hostile.says) && !output.contains("\tat ") && !output.contains("internal"),
        start);
    assertTrue(output.lines().count() < 5_000, start);
  }
}
