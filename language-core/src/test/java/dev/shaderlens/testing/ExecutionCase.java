package dev.shaderlens.testing;

import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import dev.shaderlens.host.Job;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.Set;

/** A dispatch of the corpus {@code wgsl-exec}, with the values that it must leave. */
public record ExecutionCase(String id, Job job, List<Expectation> expectations) {
  public record Tolerance(double abs, double rel) {}

  public record Expectation(
      int group,
      int binding,
      String expected,
      String compare,
      Tolerance tolerance,
      Set<Integer> ignore) {}

  private record Expected(List<Expectation> bindings) {}

  public static List<ExecutionCase> all() {
    Gson gson = new Gson();
    return Corpus.lines("wgsl-exec").stream()
        .map(JsonParser::parseString)
        .map(json -> {
          Job job = gson.fromJson(json, Job.class);
          List<Expectation> all = gson.fromJson(json, Expected.class).bindings;
          return new ExecutionCase(
              job.id().getAsString(),
              job,
              all.stream().filter(each -> each.expected != null).toList());
        })
        .toList();
  }

  public void assertMetBy(List<Job.Output> outputs) {
    assertFalse(expectations.isEmpty());
    for (Expectation expectation : expectations) {
      Job.Output output =
          outputs.stream()
              .filter(each ->
                  each.group() == expectation.group && each.binding() == expectation.binding)
              .findFirst()
              .orElseThrow();
      compare(expectation, decode(expectation.expected), decode(output.data()));
    }
  }

  private static void compare(Expectation expectation, ByteBuffer expected, ByteBuffer actual) {
    boolean half = "f16".equals(expectation.compare);
    boolean approximate =
        (half || "f32".equals(expectation.compare)) && expectation.tolerance != null;
    for (int i = 0; expected.hasRemaining(); i++) {
      int want = half ? expected.getShort() : expected.getInt();
      int got = half ? actual.getShort() : actual.getInt();
      if (want == got || (expectation.ignore != null && expectation.ignore.contains(i))) {
        continue;
      }
      double wanted = half ? Float.float16ToFloat((short) want) : Float.intBitsToFloat(want);
      double found = half ? Float.float16ToFloat((short) got) : Float.intBitsToFloat(got);
      if (!(approximate
          && Math.abs(found - wanted)
              <= expectation.tolerance.abs + expectation.tolerance.rel * Math.abs(wanted))) {
        throw new AssertionError(
            "word %d of binding %d is %x (%s), not %x (%s)"
                .formatted(i, expectation.binding, got, found, want, wanted));
      }
    }
  }

  private static ByteBuffer decode(String base64) {
    return ByteBuffer.wrap(Base64.getDecoder().decode(base64)).order(ByteOrder.LITTLE_ENDIAN);
  }
}
