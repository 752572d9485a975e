package dev.shaderlens.compiler;

import dev.shaderlens.hlsl.HlslWriter;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.spirv.Disassembler;
import dev.shaderlens.spirv.SpirvWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** What a shader can be compiled to. */
public enum Target {
  SPIRV("spv"),
  SPIRV_TEXT("spvasm"),
  HLSL("hlsl");

  private final String extension;

  Target(String extension) {
    this.extension = extension;
  }

  public String extension() {
    return extension;
  }

  /**
   * Translates a module. {@code debug} puts names and lines into SPIR-V; its text always has them.
   */
  public byte[] write(IrModule module, String fileName, boolean debug) {
    return switch (this) {
      case SPIRV ->
          SpirvWriter.toBytes(
              debug
                  ? SpirvWriter.writeWithDebugInformation(module, fileName)
                  : SpirvWriter.write(module));
      case SPIRV_TEXT ->
          Disassembler.print(SpirvWriter.writeWithDebugInformation(module, fileName))
              .getBytes(StandardCharsets.UTF_8);
      case HLSL -> HlslWriter.write(module).getBytes(StandardCharsets.UTF_8);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
