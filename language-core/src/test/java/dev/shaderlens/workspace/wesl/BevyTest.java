package dev.shaderlens.workspace.wesl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import dev.shaderlens.diagnostic.CommonProblem;
import dev.shaderlens.diagnostic.Diagnostic;
import dev.shaderlens.ide.ImportCompletion;
import dev.shaderlens.ide.Usages;
import dev.shaderlens.ide.format.Formatter;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.testing.Mutations;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Lines;
import dev.shaderlens.text.Span;
import dev.shaderlens.text.Token;
import dev.shaderlens.wgsl.Wgsl;
import dev.shaderlens.workspace.MappedText;
import dev.shaderlens.workspace.Origin;
import dev.shaderlens.workspace.Program;
import dev.shaderlens.workspace.SourceFile;
import dev.shaderlens.workspace.Workspace;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bevy's shaders, unpacked and with no configuration. */
class BevyTest {
  private static final Set<String> IRREGULAR =
      Set.of(
          "downsample.wesl",
          "visibility_buffer_hardware_raster.wesl",
          "visibility_buffer_software_raster.wesl");

  @TempDir static Path folder;
  private static final Workspace WORKSPACE = new Workspace();
  private static final List<URI> REGULAR = new ArrayList<>();

  @BeforeAll
  static void unpack() {
    assertEquals(
        0,
        Outside.run(
                "",
                Outside.program("tar"),
                "-xzf",
                Outside.shared("corpus/wesl-bevy.tar.gz"),
                "-C",
                folder)
            .status());
    WORKSPACE.filesUnder(List.of(folder.toUri())).stream()
        .filter(uri -> !IRREGULAR.contains(program(uri).file().name()))
        .forEach(REGULAR::add);
    assertEquals(200, REGULAR.size());
  }

  private static Program program(URI uri) {
    return WORKSPACE.programs(uri).getFirst();
  }

  @Test
  void onlyTheIrregularFilesHaveErrors() {
    assertEquals(
        IRREGULAR,
        WORKSPACE.filesUnder(List.of(folder.toUri())).stream()
            .map(BevyTest::program)
            .filter(Program::hasErrors)
            .map(program -> program.file().name())
            .collect(Collectors.toSet()));
  }

  /** No value is both a number and of a structure that only the test knows. */
  @Test
  void plantedTypeErrorsAreFound() {
    Pattern value = Pattern.compile("(?m)^\\s*(?:let \\w+ =|return) ([^;/]+);");
    Pattern member = Pattern.compile("(?<=[a-z)\\]])\\.([a-z_]{5,})\\b");
    assertFound("operands", plant(value, written -> "(" + written + ") * Planted()"));
    assertFound("members", plant(member, written -> written + "_planted"));
  }

  /** A function gets one more parameter, and each other file that always calls it must notice. */
  @Test
  void mistakesAreFoundAcrossFiles() {
    List<Boolean> found = new ArrayList<>();
    Random random = new Random(1);
    for (Site site :
        sample(sites(Pattern.compile("(?<![.\\w])(?<!fn )([a-z]\\w*_\\w+)\\(")), random, 1_000)) {
      Program caller = program(site.file.uri());
      List<Origin> declarations = Usages.declarations(caller, site.span.start());
      if (found.size() < Mutations.count(60, 300)
          && declarations.size() == 1
          && !declarations.getFirst().file().equals(site.file)) {
        Origin callee = declarations.getFirst();
        Edit edit = new Edit(Span.at(callee.span().end() + 1), "planted: bool, ");
        found.add(whileEdited(callee.file(), List.of(edit), () -> hasErrorOnLine(site)));
      }
    }
    assertFound("calls across files", found);
  }

  @Test
  void tintAcceptsWhatIsLinked() {
    Map<String, Double> constants = new HashMap<>();
    sites(Pattern.compile("constants::(\\w+)"), true)
        .forEach(
            site -> constants.put(site.span.in(site.file.lines().text()), 20.0 + constants.size()));
    // Only what is plain WGSL, and complete with all flags off, can be given to a browser.
    List<String> inputs =
        REGULAR.stream()
            .map(uri -> program(uri).toRun(constants))
            .filter(run ->
                !run.hasErrors()
                    && !run.analysis().text().contains("enable wgpu_")
                    && !Wgsl.LANGUAGE.analyze(run.analysis().text()).hasErrors())
            .map(run ->
                new Gson()
                    .toJson(
                        Map.of(
                            "id",
                            run.file().name(),
                            "source",
                            Formatter.format(run.analysis(), Formatter.Style.DEFAULT))))
            .toList();
    List<String> verdicts =
        Outside.run(String.join("\n", inputs), Outside.reference("tint-check"), "-")
            .out()
            .lines()
            .filter(line -> line.startsWith("{\""))
            .toList();
    System.out.println("Linked for Tint: " + inputs.size());
    assertTrue(inputs.size() > 100 && inputs.size() == verdicts.size());
    assertEquals(
        List.of(),
        verdicts.stream()
            .filter(
                line -> !JsonParser.parseString(line).getAsJsonObject().get("valid").getAsBoolean())
            .toList());
  }

  @Test
  void formattingChangesOnlyBlanksAndCommas() {
    for (URI uri : REGULAR) {
      Lines lines = program(uri).file().lines();
      Analysis disguised = Wgsl.LANGUAGE.analyze(Disguise.asWgsl(Wgsl.LANGUAGE, lines).text());
      assertTrue(
          disguised.declarations().stream()
              .noneMatch(placed -> placed.declaration().hasSyntaxErrors()),
          uri.toString());
      String formatted =
          Edit.apply(lines.text(), Formatter.edits(disguised, Formatter.Style.DEFAULT));
      assertEquals(
          lines.text().replaceAll("[\\s,]", ""),
          formatted.replaceAll("[\\s,]", ""),
          uri.toString());
      assertFalse(
          whileEdited(
              program(uri).file(),
              List.of(new Edit(new Span(0, lines.text().length()), formatted)),
              () -> program(uri).hasErrors()),
          uri.toString());
    }
  }

  @Test
  void brokenFilesBreakNoFeature() {
    Random random = new Random(Long.getLong("seed", 1));
    for (int i = 0; i < Mutations.count(150, 3_000); i++) {
      SourceFile file = program(Mutations.pick(REGULAR, random)).file();
      List<Token> tokens = Mutations.code(Wgsl.LANGUAGE, file.lines().text());
      // Imports are near the start.
      Edit edit =
          Mutations.any(
              tokens.subList(0, Math.min(tokens.size(), i % 2 == 0 ? 60 : 9_000)), random);
      Edit change =
          i % 5 == 0
              ? new Edit(new Span(edit.span().end(), file.lines().text().length()), "")
              : edit;
      assertFalse(
          whileEdited(
              file, List.of(change), () -> crashesAt(program(file.uri()), change.span().start())),
          file.name() + " " + change);
    }
  }

  private static boolean crashesAt(Program program, int offset) {
    Wesl wesl = Objects.requireNonNull(program.covering(offset).wesl());
    assertNotNull(Usages.declarations(program, offset));
    assertNotNull(ImportCompletion.inPath(wesl, offset));
    Lines lines = program.file().lines();
    String formatted =
        Edit.apply(
            lines.text(),
            Formatter.edits(
                Wgsl.LANGUAGE.analyze(Disguise.asWgsl(Wgsl.LANGUAGE, lines).text()),
                Formatter.Style.DEFAULT));
    assertEquals(lines.text().replaceAll("[\\s,]", ""), formatted.replaceAll("[\\s,]", ""));
    return program.toRun(Map.of()).diagnostics().stream()
        .anyMatch(found -> found.is(CommonProblem.INTERNAL_ERROR));
  }

  private record Site(SourceFile file, Span span) {}

  private static List<Site> sites(Pattern pattern) {
    return sites(pattern, false);
  }

  /** The first group of each match that is code, and outside conditions unless those are wanted. */
  private static List<Site> sites(Pattern pattern, boolean conditionalToo) {
    List<Site> sites = new ArrayList<>();
    for (URI uri : REGULAR) {
      SourceFile file = program(uri).file();
      WeslModule module = new WeslModule(file, MappedText.of(file));
      pattern
          .matcher(file.lines().text())
          .results()
          .forEach(match -> {
            int token = module.tokens.at(match.start(1));
            if (module.tokens.span(token).start() == match.start(1)
                && (conditionalToo
                    || module.conditionals.stream().noneMatch(branch -> branch.contains(token)))) {
              sites.add(new Site(file, new Span(match.start(1), match.end(1))));
            }
          });
    }
    return sites;
  }

  private static List<Site> sample(List<Site> sites, Random random, int count) {
    Collections.shuffle(sites, random);
    return sites.subList(0, Math.min(count, sites.size()));
  }

  private static List<Boolean> plant(Pattern pattern, UnaryOperator<String> spoil) {
    return sample(sites(pattern), new Random(1), Mutations.count(100, 500)).stream()
        .map(site -> {
          String text = site.file.lines().text();
          List<Edit> edits =
              List.of(
                  new Edit(site.span, spoil.apply(site.span.in(text))),
                  new Edit(Span.at(text.length()), "\nstruct Planted { a: f32 }"));
          return whileEdited(site.file, edits, () -> hasErrorOnLine(site));
        })
        .toList();
  }

  private static boolean hasErrorOnLine(Site site) {
    Program program = program(site.file.uri());
    Span line = site.file.lines().span(site.file.lines().line(site.span.start()));
    return program.diagnostics().stream()
        .filter(Diagnostic::isError)
        .anyMatch(error -> program.spanInFile(error.span()).orElseThrow().meets(line));
  }

  private static boolean whileEdited(SourceFile file, List<Edit> edits, BooleanSupplier question) {
    WORKSPACE.open(file.uri(), "wgsl", Edit.apply(file.lines().text(), edits));
    boolean answer = question.getAsBoolean();
    WORKSPACE.close(file.uri());
    return answer;
  }

  private static void assertFound(String what, List<Boolean> found) {
    int count = Collections.frequency(found, true);
    String summary = "Planted " + what + ": " + count + " of " + found.size() + " found";
    System.out.println(summary);
    assertTrue(found.size() >= 50 && count >= 0.9 * found.size(), summary);
  }
}
