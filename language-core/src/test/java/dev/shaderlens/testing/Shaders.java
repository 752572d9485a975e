package dev.shaderlens.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.shaderlens.compiler.ShaderCompiler;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.lower.Items;
import dev.shaderlens.lower.PipelineOptions;
import dev.shaderlens.model.Analysis;
import dev.shaderlens.spirv.SpirvWriter;
import dev.shaderlens.type.Stage;
import dev.shaderlens.wgsl.Wgsl;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Compiles sources for tests, and asks the reference tools about the results. */
public final class Shaders {
  private static final long SEED = 20_270_102;

  private Shaders() {}

  /** Lowers WGSL, with 1 for overrides that have no default, and checks the IR. */
  public static IrModule lower(String wgsl) {
    return lower(Wgsl.LANGUAGE.analyze(wgsl));
  }

  public static IrModule lower(Analysis analysis) {
    PipelineOptions options =
        new PipelineOptions(Set.of(), ShaderCompiler.withStandIns(new Items(analysis), Map.of()));
    IrModule module = ShaderCompiler.lower(analysis, options);
    assertEquals(List.of(), IrValidator.faults(module));
    return module;
  }

  /** A seeded sample, or everything if the system property {@code exhaustive} is set. */
  public static <T> List<T> sample(List<T> all, int size) {
    if (all.size() <= Mutations.count(size, all.size())) {
      return all;
    }
    List<T> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, new Random(SEED));
    return shuffled.subList(0, size);
  }

  /** Runs a check on all cores, and gives a line for each case that it throws on. */
  public static <T> List<String> failures(
      List<T> cases, Function<T, String> name, Consumer<T> check) {
    return cases.parallelStream()
        .<String>mapMulti((each, failures) -> {
          try {
            check.accept(each);
          } catch (RuntimeException | AssertionError e) {
            failures.accept(
                name.apply(each)
                    + ": "
                    + e
                    + " at "
                    + Arrays.stream(e.getStackTrace()).limit(2).toList());
          }
        })
        .toList();
  }

  /** Asserts that {@code spirv-val} accepts a module for Vulkan 1.1. */
  public static void assertValid(int[] spirv) {
    withFile(
        SpirvWriter.toBytes(spirv),
        file -> {
          Outside.Result result =
              Outside.run("", Outside.program("spirv-val"), "--target-env", "vulkan1.1", file);
          assertEquals(0, result.status(), result.err() + result.out());
          return file;
        });
  }

  /** Compiles an entry point of some HLSL with glslang, which must accept it. */
  public static int[] throughGlslang(String hlsl, String entry, Stage stage) {
    return withFile(
        new byte[0],
        file -> {
          String shortStage = stage.toString().substring(0, 4);
          Outside.Result result =
              Outside.run(
                  hlsl,
                  Outside.program("glslangValidator"),
                  "--stdin",
                  "-D",
                  "-V",
                  "-Od",
                  "--target-env",
                  "vulkan1.1",
                  "-S",
                  shortStage,
                  "-e",
                  entry,
                  "-o",
                  file);
          assertEquals(0, result.status(), result.out() + result.err());
          assertFalse(result.out().contains("Entry point not found"), result.out());
          return words(file);
        });
  }

  public static int[] words(Path spirv) {
    try {
      IntBuffer buffer =
          ByteBuffer.wrap(Files.readAllBytes(spirv)).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
      int[] words = new int[buffer.remaining()];
      buffer.get(words);
      return words;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Lends a temporary file with these contents. */
  public static <T> T withFile(byte[] contents, Function<Path, T> use) {
    try {
      Path file = Files.write(Files.createTempFile("shaderlens", ""), contents);
      try {
        return use.apply(file);
      } finally {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
