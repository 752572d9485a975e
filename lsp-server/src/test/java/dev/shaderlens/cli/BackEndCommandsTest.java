package dev.shaderlens.cli;

import static dev.shaderlens.cli.Terminal.shaderlens;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.shaderlens.host.Picture;
import dev.shaderlens.spirv.Instruction;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Pictures;
import dev.shaderlens.testing.Shaders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that compile and run shaders, as a user calls them. */
class BackEndCommandsTest {
  private static final String TINTED =
      """
      struct U { time: f32, tint: vec3f }
      @group(0) @binding(0) var<uniform> u: U;
      override gain = 1.0;
      @fragment fn main() -> @location(0) vec4f { return vec4f(u.tint * gain, u.time); }
      """;
  private static final String DOUBLING =
      """
      @group(0) @binding(0) var<storage, read_write> data: array<u32>;
      @compute @workgroup_size(2) fn main(@builtin(global_invocation_id) id: vec3u) { data[id.x] *= 2; }
      """;

  @TempDir private Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void compileLinksWeslAndNeverReplacesItsInput() throws IOException {
    file("maths.wesl", "@if(FAST) const K = 1; @else const K = constants::N;\nconst UNUSED = 0;");
    Path main = file("main.wgsl", "import package::maths;\nconst K = maths::K + 1;");
    assertEquals(
        new Outside.Result(0, "const K = K__2 + 1;\nconst K__2 = 4;\n", ""),
        shaderlens("compile", "--target", "wgsl", "--constant", "N=4", main));
    assertTrue(shaderlens("compile", "--target", "wgsl", main).err().contains("`N` needs a value"));
    assertEquals(2, shaderlens("compile", "--target", "wgsl", "--out-dir", folder, main).status());
  }

  @Test
  void compileGoesOnPastABrokenFile() throws IOException {
    file("a broken.wgsl", "fn f() { x; }");
    file("good.wgsl", TINTED);
    file("other.wgsl", DOUBLING);
    Outside.Result result =
        shaderlens("compile", folder, "--constant", "gain=2", "--out-dir", folder.resolve("out"));
    assertEquals(1, result.status());
    assertTrue(result.err().contains("a broken.wgsl:1:"), result.err());
    try (Stream<Path> written = Files.list(folder.resolve("out"))) {
      assertEquals(
          List.of("good.spv", "other.spv"),
          written.map(path -> path.getFileName().toString()).sorted().toList());
    }
    assertEquals(Instruction.MAGIC, Shaders.words(folder.resolve("out/good.spv"))[0]);
  }

  @Test
  void compilePrintsText() throws IOException {
    Path shader = file("a.wgsl", TINTED);
    assertTrue(
        shaderlens("compile", shader, "--target", "hlsl", "--constant", "gain=0.25")
            .out()
            .contains("* 0.25f"));
    assertTrue(
        shaderlens("compile", shader, "--target", "spirv-text")
            .out()
            .contains("OpEntryPoint Fragment"));
  }

  @Test
  void renderSavesTheLastFrame() throws IOException {
    Path png = folder.resolve("out.png");
    Outside.Result result =
        shaderlens(
            "render",
            file("a.wgsl", TINTED),
            "-o",
            png,
            "--size",
            "3x2",
            "--uniform",
            "tint=1,0.2,0",
            "--time",
            "0.1",
            "--frames",
            "7",
            "--stats");
    assertEquals(0, result.status(), result.err());
    assertEquals(
        Set.of("firstFrameMs", "medianFrameMs"),
        JsonParser.parseString(result.out()).getAsJsonObject().keySet());
    Picture picture = Pictures.read(png);
    assertEquals(
        List.of(3, 2, 0x330033FF), List.of(picture.width(), picture.height(), picture.pixels()[5]));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          render  | --uniform=hue=1        | 2 | uses no uniform `hue`. It uses `u.time`, `u.tint`.
          render  | --uniform=tint=1,2,3,4 | 2 | `u.tint` holds 3 numbers, but is given 4.
          render  | --uniform=tint=red     | 2 | `red` is not a number
          render  | --texture=t=none.png   | 2 | cannot read none.png
          render  | --size=0x5             | 2 | sides must be from 1 to 8192
          render  | --size=large           | 2 | --size must look like
          render  | --mesh=cube            | 2 | can be drawn on `screen`
          render  | --entry=other          | 1 | no entry point `other`
          run     | --workgroups=1         | 1 | no compute entry point
          compile | --target=spirv         | 2 | say where the result goes
          reflect | --constant=grain=1     | 1 | no override `grain`
          """)
  void mistakesGetAClearMessage(String command, String option, int status, String message)
      throws IOException {
    Outside.Result result = shaderlens(command, file("a.wgsl", TINTED), option);
    assertEquals(status, result.status());
    assertTrue(result.err().contains(message), result.err());
  }

  @Test
  void runPrintsBuffers() throws IOException {
    Outside.Result result =
        shaderlens(
            "run",
            file("a.wgsl", DOUBLING),
            "--workgroups",
            "2,1,1",
            "--buffer",
            "data=" + file("v.json", "[1, 2, 3, 4, 5]"));
    assertEquals(
        JsonParser.parseString("{data: [2, 4, 6, 8, 5]}"), JsonParser.parseString(result.out()));
  }

  @Test
  void eachJobGetsAnAnswer() throws IOException {
    String job = "{\"id\": \"%s\", \"source\": %s, \"workgroups\": [1], \"bindings\": [%s]}\n";
    String source = new Gson().toJson(DOUBLING);
    String jobs =
        job.formatted("unbound", source, "")
            + "{nonsense\n"
            + job.formatted(
                "fine", source, "{\"group\": 0, \"binding\": 0, \"data\": \"AQAAAAIAAAA=\"}");
    List<String> answers =
        shaderlens("run", "--jobs", file("jobs.jsonl", jobs)).out().lines().toList();
    assertTrue(answers.get(0).startsWith("{\"id\":\"unbound\",\"error\":"), answers.get(0));
    assertTrue(answers.get(1).startsWith("{\"id\":null,\"error\":"), answers.get(1));
    assertEquals(
        "{\"id\":\"fine\",\"bindings\":[{\"group\":0,\"binding\":0,\"data\":\"AgAAAAQAAAA=\"}]}",
        answers.get(2));
  }

  @Test
  void reflectGivesLayouts() throws IOException {
    JsonObject json =
        JsonParser.parseString(shaderlens("reflect", file("a.wgsl", TINTED)).out())
            .getAsJsonObject();
    assertEquals(
        JsonParser.parseString(
            """
            [{name: u, group: 0, binding: 0, space: uniform, access: read, type: U, size: 32, align: 16, members: [
              {name: time, type: f32, offset: 0, size: 4, align: 4}, {name: tint, type: vec3f, offset: 16, size: 12, align: 16}]}]
            """),
        json.get("bindings"));
    assertEquals(
        JsonParser.parseString(
            "[{name: main, stage: fragment, inputs: [], outputs: [{name: result, type: vec4f,"
                + " location: 0}], bindings: [u]}]"),
        json.get("entryPoints"));
  }
}
