package dev.shaderlens.cli;

import dev.shaderlens.host.Picture;
import dev.shaderlens.lsp.Rehearsal;
import dev.shaderlens.preview.Scene;
import dev.shaderlens.preview.Settings;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * The run that the JVM records for its {@link StartupCache}: a little of every command. It must not
 * start the emulator, because a cache cannot hold the classes of a module that is loaded late.
 */
public final class Training {
  private Training() {}

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    Rehearsal.play(600);
    Path folder = Files.createTempDirectory("shaderlens");
    for (String name : Rehearsal.SHADERS) {
      Path file = Files.writeString(folder.resolve(name), Rehearsal.shader(name));
      Path result = folder.resolve("result");
      run("compile", "-o", result, file);
      run("compile", "--target", "hlsl", file);
      run("reflect", file);
      run("fmt", file);
      new Scene(new Sources().program(file).analysis(), Settings.DEFAULT).uniforms();
      Files.writeString(
          file, Rehearsal.shader(name).replace("max(", "mox(").replace("1.0", "true"));
      run("check", file);
      run("check", "--format", "json", folder);
      Files.delete(file);
      Files.delete(result);
    }
    Files.delete(folder);
    Picture.decode(new Picture(16, 16).toPng());
    loadOwnClasses();
    System.exit(0);
  }

  private static void run(Object... words) {
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Main.run(nowhere, nowhere, Stream.of(words).map(Object::toString).toArray(String[]::new));
  }

  /** A class that was only loaded is still spared its reading and verifying. */
  private static void loadOwnClasses() throws IOException, ClassNotFoundException {
    try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().matches("dev/shaderlens/.*\\.class")) {
          Class.forName(
              entry.getName().replace(".class", "").replace('/', '.'),
              false,
              Training.class.getClassLoader());
        }
      }
    }
  }
}
