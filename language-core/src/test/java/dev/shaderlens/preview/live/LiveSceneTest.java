package dev.shaderlens.preview.live;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.emulator.Emulator;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.host.Picture;
import dev.shaderlens.text.Lines;
import dev.shaderlens.workspace.Workspace;
import java.net.URI;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiveSceneTest {
  private static final Emulator EMULATOR = new Emulator();
  private static final int WIDTH = 32;

  /** Neighbouring pixels take different branches, for different numbers of turns. */
  private static final Map<String, String> COLLATZ =
      Map.of(
          "wgsl",
              """
              fn next(n: i32) -> i32 {
                if n % 2 == 0 { return n / 2; }
                let tripled = 3 * n;
                return tripled + 1;
              }
              @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
                var value = i32(at.x) + 1;
                var odd = 0;
                for (var turn = 0; turn < 12; turn++) {
                  if value == 1 { break; }
                  let before = value;
                  if before % 2 == 1 { odd += 1; }
                  value = next(before);
                }
                return vec4f(f32(odd) / 255.0, at.x / 8.0 - 2.0, 0, 1);
              }
              """,
          "sksl",
              """
              int next(int n) {
                if (n / 2 * 2 == n) { return n / 2; }
                int tripled = 3 * n;
                return tripled + 1;
              }
              half4 main(float2 at) {
                int value = int(at.x) + 1;
                int odd = 0;
                for (int turn = 0; turn < 12; turn++) {
                  if (value == 1) { break; }
                  int before = value;
                  if (before / 2 * 2 != before) { odd += 1; }
                  value = next(before);
                }
                return half4(float(odd) / 255.0, at.x / 8.0 - 2.0, 0, 1);
              }
              """);

  private final Workspace workspace = new Workspace();
  private final Choices choices = new Choices();
  private final LiveScene live = new LiveScene(EMULATOR, choices);
  private final Picture picture = new Picture(WIDTH, 2);

  private void show(String language, String text) {
    URI uri = URI.create("untitled:a." + language);
    workspace.open(uri, language, text);
    live.compile(workspace.programs(uri).getFirst());
  }

  private LiveScene.Findings draw() {
    return live.draw(0, 1, picture, new Control());
  }

  private void watch(String context, String selected) {
    Lines lines = live.program().file().lines();
    Lines.Position start =
        lines.position(lines.text().indexOf(context) + context.indexOf(selected));
    live.watch(
        live.program().file().uri().toString(),
        new Excerpt.Point(start.line(), start.column()),
        new Excerpt.Point(start.line(), start.column() + selected.length()));
  }

  /** The values that a pixel's loop starts its turns with, worked out here. */
  private static List<Integer> orbit(int x) {
    return Stream.iterate(x + 1, n -> n != 1, LiveSceneTest::next).limit(12).toList();
  }

  private static int next(int n) {
    return n % 2 == 0 ? n / 2 : 3 * n + 1;
  }

  private static Map<String, String> texts(Inspection inspection) {
    return inspection.values().stream()
        .collect(Collectors.toMap(Inspection.Value::id, Inspection.Value::text));
  }

  private static List<String> skipped(Inspection inspection) {
    return inspection.skipped().stream()
        .map(place ->
            place.code().substring(place.code().contains("{") ? place.code().indexOf('{') : 0))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wgsl", "sksl"})
  void eachTurnOfEachPixelHasTheValuesThatJavaGets(String language) {
    show(language, COLLATZ.get(language));
    for (int x = 1; x < WIDTH; x++) {
      var history = live.inspect(0, picture, x, 1, new Control());
      List<Integer> orbit = orbit(x);
      assertEquals(
          orbit.size(),
          history.apply(null).values().stream()
              .filter(value -> value.name().equals("before"))
              .findFirst()
              .orElseThrow()
              .passes());
      int odd = 0;
      for (int turn = 0; turn < orbit.size(); turn++) {
        int before = orbit.get(turn);
        odd += before % 2;
        for (String chosen : List.of("11:before", "13:value", "9:turn")) {
          Inspection inspection = history.apply(new Inspection.Choice(chosen, turn));
          Map<String, String> found = texts(inspection);
          assertEquals(
              Arrays.asList(
                  "" + turn,
                  "" + before,
                  before % 2 == 1 ? "" + odd : null,
                  "" + next(before),
                  "" + before),
              Stream.of("9:turn", "11:before", "12:odd", "13:value", "1:n")
                  .map(found::get)
                  .toList(),
              "pixel " + x + ", " + chosen + " " + turn);
          assertEquals(before % 2 == 0, skipped(inspection).contains("{ odd += 1; }"));
          assertTrue(skipped(inspection).contains("{ break; }"));
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"wgsl", "sksl"})
  void aChosenCallShowsOnlyTheBranchThatItTook(String language) {
    show(language, COLLATZ.get(language));
    var history = live.inspect(0, picture, 2, 0, new Control());
    Map<String, String> ofThree = texts(history.apply(new Inspection.Choice("1:n", 0)));
    Map<String, String> ofTen = texts(history.apply(new Inspection.Choice("1:n", 1)));
    List<String> ids = List.of("1:n", "2:return", "3:tripled", "4:return", "13:value");
    assertEquals(
        Arrays.asList("3", null, "9", "10", "10"), ids.stream().map(ofThree::get).toList());
    assertEquals(Arrays.asList("10", "5", null, null, "5"), ids.stream().map(ofTen::get).toList());
  }

  @Test
  void whatAPixelNeverRunsIsSkipped() {
    show("wgsl", COLLATZ.get("wgsl"));
    assertEquals(
        List.of("let tripled = 3 * n;", "return tripled + 1;", "{ odd += 1; }"),
        skipped(live.inspect(0, picture, 7, 0, new Control()).apply(null)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"wgsl", "sksl"})
  void anExpressionIsDrawnStretchedToItsRangeAndFollowsEdits(String language) {
    show(language, COLLATZ.get(language));
    watch("at.x / 8.0 - 2.0", "at.x / 8.0 - 2.0");
    assertEquals(new ValueRange(-1.9375, 1.9375, -1.9375, 1.9375), draw().watched().range());
    assertEquals(
        List.of(0, 255), List.of(picture.channel(0, 0, 0), picture.channel(WIDTH - 1, 0, 0)));
    show(language, "// above\n" + COLLATZ.get(language));
    show(language, "// above\n" + COLLATZ.get(language).replace("8.0", "16.0"));
    assertEquals(-1.96875, draw().watched().range().least());
  }

  @ParameterizedTest
  @CsvSource({"let tripled, tripled", "odd += 1, odd", "(n: i32), n", "3 * n, 3"})
  void aNameIsDrawnWhereItIsReached(String context, String selected) {
    show("wgsl", COLLATZ.get("wgsl"));
    watch(context, selected);
    IntSummaryStatistics expected =
        IntStream.range(1, WIDTH)
            .mapToObj(LiveSceneTest::orbit)
            .flatMap(orbit -> {
              List<Integer> odds = orbit.stream().filter(n -> n % 2 == 1).toList();
              return selected.equals("n")
                  ? Stream.of(orbit.getLast())
                  : odds.isEmpty()
                      ? Stream.empty()
                      : Stream.of(
                          switch (selected) {
                            case "tripled" -> 3 * odds.getLast();
                            case "odd" -> odds.size();
                            default -> 3;
                          });
            })
            .mapToInt(n -> n)
            .summaryStatistics();
    ValueRange range = draw().watched().range();
    assertEquals(
        List.of(expected.getMin(), expected.getMax()),
        List.of((int) range.least(), (int) range.greatest()));
    assertEquals(0, picture.pixels()[0]);
  }

  @Test
  void theFinderNamesTheLineThatFirstLeftTheFiniteNumbers() {
    show(
        "wgsl",
        """
        @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
          let root = sqrt(at.x - 3.0);
          let ratio = root / (at.x - 9.5);
          return vec4f(ratio);
        }\
        """);
    choices.findsNonFinite = true;
    assertEquals(
        List.of("line 1: 6", "line 2: 2"),
        draw().nonFinite().stream()
            .map(found -> "line " + found.place().start().line() + ": " + found.pixels())
            .toList());
  }

  @Test
  void eachInputGetsTheControlThatFitsIt() {
    String source =
        """
        struct U { time: f32, tint: vec3f, use_fog: u32, view: mat2x2f }
        @group(0) @binding(0) var<uniform> u: U;
        override steps = 20;
        @fragment fn main() -> @location(0) vec4f { return vec4f(u.tint, f32(steps)); }\
        """;
    show("wgsl", source);
    choices.values.put("steps", List.of(39.0));
    show("wgsl", source);
    assertEquals(
        List.of("u.tint COLOR", "u.use_fog TOGGLE", "u.view GRID", "steps SLIDER"),
        live.knobs().stream().map(knob -> knob.name() + " " + knob.kind()).toList());
    assertEquals(
        new Knob("steps", "i32", Knob.Kind.SLIDER, List.of(39.0), 1, 0, 40, true, true),
        live.knobs().getLast());
  }

  @Test
  void buffersAreDecodedByType() {
    show(
        "wgsl",
        """
        struct Particle { id: i32, at: vec3f }
        struct All { count: atomic<u32>, items: array<Particle> }
        @group(0) @binding(0) var<storage, read_write> all: All;
        @compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) {
          atomicAdd(&all.count, 1);
          all.items[i] = Particle(-i32(i), vec3f(f32(i), 0.5, 2));
        }\
        """);
    List<BufferTable> tables = draw().buffers();
    assertEquals(List.of(List.of("2")), tables.getFirst().rows());
    assertEquals(List.of("id", "at"), tables.getLast().columns());
    assertEquals(List.of("-1", "1.0, 0.5, 2.0"), tables.getLast().rows().get(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"screen", "triangle"})
  void eachBlockOfACoarseFrameHasTheColourOfItsMiddle(String mesh) {
    choices.mesh = mesh;
    show(
        "wgsl",
        """
        @vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
          return vec4f(vec2f(vec2u(i & 1, i >> 1)) * 4 - 1, 0, 1);
        }
        @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f { return at / 255; }\
        """);
    Picture coarse = new Picture(30, 13);
    live.draw(0, 4, coarse, new Control());
    assertEquals(mesh, live.geometry().toString());
    for (int y = 0; y < coarse.height(); y++) {
      for (int x = 0; x < coarse.width(); x++) {
        assertEquals(
            List.of(x / 4 * 4 + 2, y / 4 * 4 + 2),
            List.of(coarse.channel(x, y, 0), coarse.channel(x, y, 1)));
      }
    }
  }

  @Test
  void thePaceFollowsWhatFramesCost() {
    Pace pace = new Pace();
    pace.took(10, 4);
    assertEquals(
        List.of(4, 2), List.of(pace.step(Pace.RESPONSE_MILLIS), pace.step(Pace.PLAYING_MILLIS)));
    pace.took(5, 1);
    pace.took(40, 1);
    assertEquals(1, pace.step(Pace.RESPONSE_MILLIS));
    pace.gaveUp();
    assertEquals(Pace.COARSEST, pace.step(Pace.PLAYING_MILLIS));
  }
}
