package dev.shaderlens.emulator;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.emulator.run.Tier;
import dev.shaderlens.testing.Mutations;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each lane of a divergent shader must compute what plain Java computes for that lane alone. */
class ControlFlowTest {
  private static final int INVOCATIONS = 300;
  private static final List<Emulator> TIERS =
      List.of(new Emulator(Tier.INTERPRETER), new Emulator(Tier.FUSED));

  /** Runs {@code int f(int n)}, as glslang writes it and as its optimiser does, with phis. */
  private static void check(String functions, IntUnaryOperator expected) {
    String source =
        """
        layout(local_size_x = 20) in;
        layout(binding = 0) buffer Results { int results[]; };
        %s
        void main() { results[gl_GlobalInvocationID.x] = f(int(gl_GlobalInvocationID.x)); }
        """
            .formatted(functions);
    for (Shader shader :
        List.of(Glslang.shader("comp", source), Glslang.shader("comp", source, "-g0", "-Os"))) {
      for (Emulator emulator : TIERS) {
        Buffer results = new Buffer(4 * INVOCATIONS);
        emulator.dispatch(
            shader, new Bindings().bind(0, 0, results), INVOCATIONS / 20, 1, 1, new Control());
        assertArrayEquals(
            IntStream.range(0, INVOCATIONS).map(expected).toArray(), results.words(), source);
      }
    }
  }

  @Test
  void lanesLeaveALoopAtDifferentTimes() {
    check(
        "int f(int n) { int steps = 0; for (n++; n != 1; steps++) n = n % 2 == 0 ? n / 2 : 3 * n +"
            + " 1; return steps; }",
        start -> {
          int steps = 0;
          for (int n = start + 1; n != 1; steps++) {
            n = n % 2 == 0 ? n / 2 : 3 * n + 1;
          }
          return steps;
        });
  }

  @Test
  void aUniformCounterIsReadAfterADivergentBreak() {
    check(
        "int f(int n) { int i = 0; for (; i < 12; i++) { if (i * i >= n) break; } return i; }",
        n -> (int) Math.min(12, Math.ceil(Math.sqrt(n))));
  }

  @Test
  void nestedLoopsContinueBreakAndReturn() {
    check(
        """
        int f(int n) {
          int sum = 0;
          for (int i = 0; i < n % 7; i++) {
            if ((n + i) % 3 == 0) continue;
            int j = 0;
            do {
              sum += i * j + 1;
              if (sum > 40 + n % 5) return -sum;
              if (j == n % 4) break;
            } while (++j < 3);
            sum += j;
          }
          return sum;
        }\
        """,
        n -> {
          int sum = 0;
          for (int i = 0; i < n % 7; i++) {
            if ((n + i) % 3 == 0) {
              continue;
            }
            int j = 0;
            do {
              sum += i * j + 1;
              if (sum > 40 + n % 5) {
                return -sum;
              }
            } while (j != n % 4 && ++j < 3);
            sum += j;
          }
          return sum;
        });
  }

  @Test
  void variablesSwapInALoop() {
    check(
        "int f(int n) { int a = 1, b = 2; for (int i = 0; i < n; i++) { int t = a; a = b; b = t; }"
            + " return a * 10 + b; }",
        n -> n % 2 == 0 ? 12 : 21);
  }

  @Test
  void countedLoopsSortAnArray() {
    check(
        """
        int f(int n) {
          int a[5];
          for (int i = 0; i < 5; i++) a[i] = (n * (i + 3)) % 7;
          for (int i = 4; i > 0; i--)
            for (int j = 0; j < i; j++) {
              if (a[j] <= a[j + 1]) continue;
              int t = a[j]; a[j] = a[j + 1]; a[j + 1] = t;
            }
          return a[2];
        }\
        """,
        n -> IntStream.range(0, 5).map(i -> n * (i + 3) % 7).sorted().toArray()[2]);
  }

  @Test
  void aCountedLoopsBodyMovesItsCounter() {
    check(
        """
        int f(int n) {
          int sum = 0;
          for (int i = 0; i < 6; i++) { sum = sum * 10 + i; if (i == 2) i += n % 3; }
          bool again = true;
          for (int i = 1; i < 3; i++) { sum += i; if (again && i == 2) { i = 0; again = false; } }
          return sum;
        }\
        """,
        n -> new int[] {12345, 1245, 125}[n % 3] + 6);
  }

  @Test
  void aCountedLoopIsTooLongToUnroll() {
    check(
        "int f(int n) { int sum = 0; for (int i = 0; i < 5000; i++) sum += i ^ n; return sum; }",
        n -> IntStream.range(0, 5000).map(i -> i ^ n).sum());
  }

  @Test
  void switchesFallThrough() {
    check(
        "int f(int n) { int r = 0; switch (n % 5) { case 0: r += 1; case 1: r += 10; break;"
            + " default: r = 7; case 4: return r + 100; } return r; }",
        n -> new int[] {11, 10, 107, 107, 100}[n % 5]);
  }

  @Test
  void calleesChangeGlobalsAndArgumentsInLoops() {
    check(
        """
        int calls = 0;
        void bump(inout int x, int by) { calls++; if (by % 2 == 0) return; x += by; }
        int f(int n) { int x = 0; for (int i = 0; i < n % 9; i++) bump(x, i); return x * 100 + calls; }
        """,
        n -> (n % 9 / 2) * (n % 9 / 2) * 100 + n % 9);
  }

  @Test
  void arraysAreIndexedByLane() {
    check(
        """
        const int squares[8] = int[](0, 1, 4, 9, 16, 25, 36, 49);
        int f(int n) {
          int large[50];
          ivec3 small = ivec3(1, 2, 3);
          for (int i = 0; i < 50; i++) large[i] = i + n;
          if (n % 2 == 0) large[n % 50] = 0;
          small[n % 3] *= 1000;
          return large[n % 50] + large[(n + 1) % 50] + small.y + squares[n % 8];
        }\
        """,
        n ->
            (n % 2 == 0 ? 0 : n % 50 + n)
                + (n + 1) % 50
                + n
                + (n % 3 == 1 ? 2000 : 2)
                + (n % 8) * (n % 8));
  }

  @Test
  void randomProgramsAgreeWithJava() {
    for (int seed = 0; seed < Mutations.count(12, 200); seed++) {
      RandomProgram program = new RandomProgram(seed);
      check(program.source(), program::run);
    }
  }
}
