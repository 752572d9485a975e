package dev.shaderlens.wgsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.testing.Corpus;
import dev.shaderlens.testing.Marked;
import dev.shaderlens.testing.Mutations;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.text.Edit;
import dev.shaderlens.text.Resources;
import dev.shaderlens.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Fresh inputs, judged by the real Tint. */
class TintDifferentialTest {
  private record Input(String id, String source) {}

  @Test
  void oneTokenMutationsOfRealShadersGetTintsVerdict() {
    Random random = new Random(Long.getLong("seed", 1));
    List<Corpus.Case> real =
        Corpus.cases("wgsl-real").stream().filter(c -> c.source().length() < 20_000).toList();
    List<Input> inputs = new ArrayList<>();
    while (inputs.size() < Mutations.count(1_500, 20_000)) {
      Corpus.Case original = Mutations.pick(real, random);
      List<Token> tokens = Mutations.code(Wgsl.LANGUAGE, original.source());
      for (int i = 0; i < 10 && !tokens.isEmpty(); i++) {
        Edit edit = Mutations.any(tokens, random);
        inputs.add(
            new Input(original.id() + " " + edit, Edit.apply(original.source(), List.of(edit))));
      }
    }
    assertAgreement(inputs);
  }

  /**
   * Each paragraph of the resource is a module that uses an extension which the corpora barely
   * cover.
   */
  @Test
  void newerExtensionsGetTintsVerdict() {
    assertAgreement(
        Pattern.compile("\n\n")
            .splitAsStream(Resources.text(getClass(), "extensions.txt"))
            .map(source -> new Input(source, source))
            .toList());
  }

  private static void assertAgreement(List<Input> inputs) {
    Gson gson = new Gson();
    // Node's line reader also breaks at characters that Gson escapes, so these lines stay whole.
    String lines = inputs.stream().map(gson::toJson).collect(Collectors.joining("\n"));
    List<String> verdicts =
        Outside.run(lines, Outside.reference("tint-check"), "-")
            .out()
            .lines()
            .filter(line -> line.startsWith("{\""))
            .toList();
    assertEquals(inputs.size(), verdicts.size());
    List<String> disagreements =
        IntStream.range(0, inputs.size())
            .parallel()
            .mapToObj(i -> {
              Analysis ours = Wgsl.LANGUAGE.analyze(inputs.get(i).source);
              boolean valid =
                  JsonParser.parseString(verdicts.get(i))
                      .getAsJsonObject()
                      .get("valid")
                      .getAsBoolean();
              String errors = Marked.describeErrors(ours);
              return valid == errors.isEmpty() && !errors.contains("internal-error")
                  ? ""
                  : verdicts.get(i) + "\n" + errors;
            })
            .filter(text -> !text.isEmpty())
            .toList();
    assertTrue(
        disagreements.isEmpty(),
        () -> disagreements.size() + " disagree:\n" + String.join("\n", disagreements));
  }
}
