package dev.shaderlens.spirv;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.shaderlens.host.Picture;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.testing.Pictures;
import dev.shaderlens.testing.Shaders;
import dev.shaderlens.testing.VulkanRenderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the writer without the emulator: a real Vulkan driver must draw what Dawn draws. */
class VulkanDriverTest {
  private static final List<String> BENCHMARKS =
      List.of("blur", "cells", "clouds", "mandelbrot", "plasma", "raymarch");
  private static final String SCREEN =
      "@vertex fn screen(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return"
          + " vec4f(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, 0, 1); }";

  @Test
  void benchmarksDrawRightOnLlvmpipe(@TempDir Path folder) throws IOException {
    Path driver = Outside.referenceCache().resolve("conda/share/vulkan/icd.d/lvp_icd.x86_64.json");
    Outside.require(Files.exists(driver), "llvmpipe is not installed");
    // The loader takes its driver from the environment, so it needs a process of its own.
    List<Object> command =
        new ArrayList<>(
            List.of(
                "env",
                "VK_ICD_FILENAMES=" + driver,
                "XDG_RUNTIME_DIR=" + folder,
                "MESA_SHADER_CACHE_DISABLE=true",
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                VulkanRenderer.class.getName(),
                Outside.shared("bench/image.png")));
    for (String name : BENCHMARKS) {
      IrModule module =
          Shaders.lower(Files.readString(Outside.shared("bench/" + name + ".wgsl")) + SCREEN);
      command.add(
          Files.write(folder.resolve(name), SpirvWriter.toBytes(SpirvWriter.write(module))));
    }
    Outside.Result result = Outside.run("", command.toArray());
    assertEquals(0, result.status(), result.err());
    for (String name : BENCHMARKS) {
      Picture expected =
          Pictures.drawnByDawn(
              Outside.shared("bench/" + name + ".wgsl"),
              VulkanRenderer.WIDTH,
              VulkanRenderer.HEIGHT);
      Pictures.assertAlike(expected, Pictures.read(folder.resolve(name + ".png")));
    }
  }
}
