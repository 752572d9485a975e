package dev.shaderlens.emulator;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.emulator.resource.Bindings;
import dev.shaderlens.emulator.resource.Buffer;
import dev.shaderlens.emulator.resource.EmulatorException;
import dev.shaderlens.emulator.run.Control;
import dev.shaderlens.spirv.InvalidSpirvException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LimitsTest {
  private static final Emulator EMULATOR = new Emulator();
  private static final String HEADER =
      "layout(local_size_x = 4) in; layout(binding = 0) buffer Data { int data[]; };\n";

  private static Buffer run(String source, Control control, int... data) {
    Buffer buffer = Buffer.ofInts(data);
    EMULATOR.dispatch(
        Glslang.shader("comp", HEADER + source),
        new Bindings().bind(0, 0, buffer),
        1,
        1,
        1,
        control);
    return buffer;
  }

  private static EmulatorException stopped(String source) {
    return assertThrows(
        EmulatorException.class, () -> run(source, new Control(Duration.ofMillis(200)), 0));
  }

  @Test
  void theLoopThatNeverEndsIsNamed() {
    assertEquals(
        "the loop at line 3 was stopped after 0.2 s, as it may never end",
        stopped(
                """
                void main() {
                  while (data[0] == 0) {
                    for (int i = 0; i < 9; i++) data[1] += i;
                  }
                }\
                """)
            .getMessage());
    assertEquals(
        4,
        stopped(
                """
                void main() {
                  for (int i = 0; i < 9; i++) {
                    while (data[0] == 0) data[1] += i;
                  }
                }\
                """)
            .line());
  }

  @Test
  void aRunningLoopCanBeCancelled() {
    Shader endless = Glslang.shader("comp", HEADER + "void main() { while (data[0] == 0) {} }");
    Control control = new Control(Duration.ofDays(1));
    CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS).execute(control::cancel);
    assertThrows(
        CancellationException.class,
        () ->
            EMULATOR.dispatch(
                endless, new Bindings().bind(0, 0, new Buffer(4)), 500, 1, 1, control));
  }

  @Test
  void exponentialInliningIsRefused() {
    String functions =
        IntStream.rangeClosed(1, 40)
            .mapToObj(i -> "void f%d() { f%d(); f%d(); }\n".formatted(i, i - 1, i - 1))
            .collect(Collectors.joining());
    assertTrue(
        stopped("void f0() { data[0]++; }\n" + functions + "void main() { f40(); }")
            .getMessage()
            .contains("too large"));
  }

  @Test
  void accessesOutOfBoundsStayInTheBuffer() {
    String source =
        "void main() { int i = int(gl_LocalInvocationIndex); data[i * 1000000 - 1000000] = data[i -"
            + " 2000000000]; atomicAdd(data[-1 - i], 1); }";
    assertArrayEquals(new int[] {3, 2, 3}, run(source, new Control(), 1, 2, 3).words());
  }

  @Test
  void aMissingResourceIsNamed() {
    Shader shader = Glslang.shader("comp", HEADER + "void main() { data[0] = 1; }");
    assertEquals(
        "the shader needs a buffer or image at group 0, binding 0",
        assertThrows(
                EmulatorException.class,
                () -> EMULATOR.dispatch(shader, new Bindings(), 1, 1, 1, new Control()))
            .getMessage());
  }

  @Test
  void otherWordsAreRefused() {
    assertThrows(
        InvalidSpirvException.class, () -> Shader.load(new int[] {1, 2, 3, 4, 5, 6}, "main"));
  }
}
