package dev.shaderlens.intellij.ide;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import com.intellij.lang.Language;
import dev.shaderlens.intellij.syntax.ShaderFileType;
import dev.shaderlens.testing.Outside;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DescriptorTest {
  @Test
  void everyClassAndLanguageThatItNamesExists() throws Exception {
    Ide.platform();
    String descriptor =
        Files.readString(
            Outside.ROOT.resolve("intellij-plugin/src/main/resources/META-INF/plugin.xml"));
    List<String> classes =
        Pattern.compile("dev\\.shaderlens\\.intellij[\\w.$]+")
            .matcher(descriptor)
            .results()
            .map(MatchResult::group)
            .toList();
    assertFalse(classes.isEmpty());
    for (String name : classes) {
      Class<?> type = Class.forName(name);
      if (type != ShaderService.class && type != ShaderFileType.class) {
        assertNotNull(type.getConstructor().newInstance());
      }
    }
    Pattern.compile("language=\"(Shaderlens\\w*)\"")
        .matcher(descriptor)
        .results()
        .forEach(id -> assertNotNull(Language.findLanguageByID(id.group(1)), id.group()));
  }
}
