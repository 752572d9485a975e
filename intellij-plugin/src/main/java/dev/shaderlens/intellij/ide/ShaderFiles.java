package dev.shaderlens.intellij.ide;

import com.intellij.openapi.vfs.VirtualFile;
import com.intellij.util.PathUtil;
import java.util.Set;
import java.util.regex.Pattern;

/** Which files concern the server. By extension, as it does: another plugin may own the type. */
final class ShaderFiles {
  private static final Set<String> SHADERS = Set.of("wgsl", "wesl", "sksl", "agsl");
  private static final Set<String> SETTINGS = Set.of("json", "toml");
  private static final Set<String> HOSTS =
      Set.of("kt", "kts", "java", "rs", "cs", "js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts");

  /** The server finds the strings. This only spares projects without shaders from starting it. */
  private static final Pattern MENTIONS_SHADERS =
      Pattern.compile(
          "(?i:"
              + String.join("|", SHADERS)
              + ")|Runtime(Shader|ColorFilter|Xfermode|Effect)|createShaderModule");

  private ShaderFiles() {}

  static boolean isShader(VirtualFile file) {
    return SHADERS.contains(extension(file.getName()));
  }

  static boolean mayHoldShader(VirtualFile file, CharSequence text) {
    return Locations.isLocal(file.getFileSystem())
        && (isShader(file)
            || (HOSTS.contains(extension(file.getName()))
                && MENTIONS_SHADERS.matcher(text).find()));
  }

  static boolean isReadFromDisk(String path) {
    return SHADERS.contains(extension(path)) || SETTINGS.contains(extension(path));
  }

  private static String extension(String path) {
    return String.valueOf(PathUtil.getFileExtension(path));
  }
}
