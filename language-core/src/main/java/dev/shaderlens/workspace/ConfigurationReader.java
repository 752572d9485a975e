package dev.shaderlens.workspace;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.shaderlens.text.Span;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads {@code shaderlens.json} as a stream, so that each mistake has its place. */
final class ConfigurationReader {
  private static final Pattern POSITION = Pattern.compile("line (\\d+) column (\\d+)");

  private interface Part<T> {
    T read() throws IOException;
  }

  private interface Member {
    void read(String name) throws IOException;
  }

  /** Well-formed JSON that is not a configuration. */
  private static final class Invalid extends IOException {
    Invalid(String message) {
      super(message);
    }
  }

  private final SourceFile file;

  private final JsonReader json;

  private ConfigurationReader(SourceFile file) {
    this.file = file;

    // Gson counts only LF as the end of a line.
    this.json = new JsonReader(new StringReader(file.lines().text().replaceAll("\r(?!\n)", "\n")));
    json.setStrictness(Strictness.STRICT);
  }

  static Configuration read(SourceFile file) {
    ConfigurationReader reader = new ConfigurationReader(file);
    List<Configuration.Rule> rules = new ArrayList<>();
    try {
      reader.object(name -> {
        switch (name) {
          case "$schema" -> reader.string();
          case "shaders" -> reader.list(() -> rules.add(reader.rule()));
          default -> throw unknown(name, "`shaders`");
        }
      });
      reader.expect(JsonToken.END_DOCUMENT, "the end");
      return new Configuration(file, rules, Optional.empty());
    } catch (Invalid invalid) {
      return new Configuration(
          file,
          rules,
          Optional.of(
              new Configuration.Mistake(reader.here(), String.valueOf(invalid.getMessage()))));
    } catch (IOException _) {
      Span line = file.lines().span(file.lines().line(reader.here().end()));
      return new Configuration(
          file, rules, Optional.of(new Configuration.Mistake(line, "This is not valid JSON.")));
    }
  }

  private Configuration.Rule rule() throws IOException {
    List<PathMatcher> patterns = new ArrayList<>();
    List<FileSettings.Prelude> preludes = new ArrayList<>();
    List<String> kinds = new ArrayList<>();
    List<Playground> playgrounds = new ArrayList<>();
    Map<String, Boolean> flags = new LinkedHashMap<>();
    Map<String, Double> constants = new LinkedHashMap<>();
    Map<String, List<Double>> uniforms = new LinkedHashMap<>();
    Map<String, Path> textures = new LinkedHashMap<>();
    object(name -> {
      switch (name) {
        case "files" -> patterns.addAll(oneOrMore(this::pattern));
        case "prelude" ->
            preludes.addAll(
                oneOrMore(() -> new FileSettings.Prelude(path(), new Origin(file, here()))));
        case "kind" -> kinds.add(oneOf(Languages.kinds()));
        case "playground" -> playgrounds.add(oneOf(List.of(Playground.values())));
        case "flags" -> object(flag -> flags.put(flag, truth()));
        case "constants" -> object(constant -> constants.put(constant, number()));
        case "uniforms" -> object(uniform -> uniforms.put(uniform, oneOrMore(this::number)));
        case "textures" -> object(texture -> textures.put(texture, path()));
        default ->
            throw unknown(
                name,
                "`files`, `prelude`, `kind`, `playground`, `flags`, `constants`, `uniforms` or"
                    + " `textures`");
      }
    });
    if (patterns.isEmpty()) {
      throw new Invalid("This rule needs `files`.");
    }
    return new Configuration.Rule(
        patterns,
        new FileSettings(
            preludes,
            kinds.isEmpty() ? null : kinds.getLast(),
            playgrounds.isEmpty() ? null : playgrounds.getLast(),
            flags,
            constants,
            uniforms,
            textures));
  }

  private PathMatcher pattern() throws IOException {
    String glob = string().replaceFirst("^\\./", "");
    try {
      // To the JDK, `**/` is at least one folder; to everyone else it may be none.
      PathMatcher deep = FileSystems.getDefault().getPathMatcher("glob:" + glob);
      PathMatcher shallow =
          FileSystems.getDefault().getPathMatcher("glob:" + glob.replace("**/", ""));
      return path -> deep.matches(path) || shallow.matches(path);
    } catch (IllegalArgumentException _) {
      throw new Invalid("`" + glob + "` is not a valid file pattern.");
    }
  }

  private Path path() throws IOException {
    try {
      return Configuration.folderOf(file).resolve(string()).normalize();
    } catch (InvalidPathException _) {
      throw new Invalid("This is not a valid path.");
    }
  }

  private <T> T oneOf(List<T> allowed) throws IOException {
    List<String> spellings = allowed.stream().map(Object::toString).toList();
    int index = spellings.indexOf(string());
    if (index < 0) {
      throw new Invalid("This must be one of `" + String.join("`, `", spellings) + "`.");
    }
    return allowed.get(index);
  }

  private String string() throws IOException {
    expect(JsonToken.STRING, "a string");
    return json.nextString();
  }

  private boolean truth() throws IOException {
    expect(JsonToken.BOOLEAN, "`true` or `false`");
    return json.nextBoolean();
  }

  private double number() throws IOException {
    if (json.peek() == JsonToken.BOOLEAN) {
      return truth() ? 1 : 0;
    }
    expect(JsonToken.NUMBER, "a number");
    return json.nextDouble();
  }

  private <T> List<T> oneOrMore(Part<T> part) throws IOException {
    return json.peek() == JsonToken.BEGIN_ARRAY ? list(part) : List.of(part.read());
  }

  private <T> List<T> list(Part<T> part) throws IOException {
    expect(JsonToken.BEGIN_ARRAY, "a list");
    List<T> items = new ArrayList<>();
    json.beginArray();
    while (json.hasNext()) {
      items.add(part.read());
    }
    json.endArray();
    return items;
  }

  private void object(Member member) throws IOException {
    expect(JsonToken.BEGIN_OBJECT, "an object");
    json.beginObject();
    while (json.hasNext()) {
      member.read(json.nextName());
    }
    json.endObject();
  }

  private void expect(JsonToken token, String what) throws IOException {
    if (json.peek() != token) {
      throw new Invalid("Expected " + what + " here.");
    }
  }

  private static Invalid unknown(String name, String known) {
    return new Invalid("There is no setting `" + name + "` here; use " + known + ".");
  }

  /** The last character that was read. Gson tells its position only in words. */
  private Span here() {
    var position = POSITION.matcher(json.toString()).results().findFirst().orElseThrow();
    int end =
        file.lines()
            .offset(
                Integer.parseInt(position.group(1)) - 1, Integer.parseInt(position.group(2)) - 1);
    return new Span(Math.max(end - 1, 0), end);
  }
}
