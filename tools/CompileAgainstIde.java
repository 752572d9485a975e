import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles the IntelliJ plugin against an IDE's jars. Arguments: the IDE, sources, output. */
final class CompileAgainstIde {
  public static void main(String[] arguments) throws IOException {
    Path libraries = Path.of(arguments[0], "lib");
    if (!Files.isDirectory(libraries)) {
      System.err.println(libraries + " is missing. Set ide.home to the folder with lib and bin.");
      System.exit(2);
    }
    String path =
        System.getProperty("java.class.path")
            + File.pathSeparator
            + String.join(File.pathSeparator, files(libraries, ".jar"));
    List<String> options =
        new ArrayList<>(
            List.of("-proc:none", "-Xlint:deprecation", "-cp", path, "-d", arguments[2]));
    options.addAll(files(Path.of(arguments[1]), ".java"));
    System.exit(
        ToolProvider.getSystemJavaCompiler().run(null, null, null, options.toArray(String[]::new)));
  }

  private static List<String> files(Path folder, String extension) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.map(Path::toString).filter(name -> name.endsWith(extension)).sorted().toList();
    }
  }
}
