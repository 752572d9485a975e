package dev.shaderlens;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.shaderlens.diagnostic.Problem;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.model.Language;
import dev.shaderlens.testing.Outside;
import dev.shaderlens.workspace.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/**
 * Two pages of the manual are made from the tables. To rewrite them, run this with {@code
 * -Dupdate}.
 */
class ReferencePagesTest {
  private static final String NOTE =
      "\n\n"
          + "Generated from the tables by `mvn test -pl language-core -Dtest=ReferencePagesTest"
          + " -Dupdate`.\n";

  @Test
  void theDiagnosticsPageListsEveryMessage() throws IOException {
    StringBuilder page =
        new StringBuilder(
            "# Diagnostics"
                + NOTE
                + "\nCodes are stable. In a message, … stands for the particulars.\n");
    Map<String, List<Problem>> sections = new LinkedHashMap<>();
    List.of("Both languages", "WGSL", "SkSL")
        .forEach(title -> sections.put(title, new ArrayList<>()));
    for (var type : new ClassFileImporter().importPackages("dev.shaderlens")) {
      if (type.reflect().isEnum() && type.isAssignableTo(Problem.class)) {
        String title =
            type.getName().contains(".wgsl.")
                ? "WGSL"
                : type.getName().contains(".sksl.") ? "SkSL" : "Both languages";
        Arrays.stream(type.reflect().getEnumConstants())
            .forEach(problem -> sections.get(title).add((Problem) problem));
      }
    }
    sections.forEach((title, problems) -> {
      page.append("\n## " + title + "\n\n| Code | Severity | Message |\n|---|---|---|\n");
      problems.sort(Comparator.comparing(Problem::code).thenComparing(Problem::template));
      problems.forEach(p ->
          page.append(
              "| `"
                  + p.code()
                  + "` | "
                  + p.severity()
                  + " | "
                  + cell(p.template().replaceAll("%(\\d\\$)?s", "…").replace("%%", "%"))
                  + " |\n"));
    });
    assertCurrent("docs/diagnostics.md", page.toString());
  }

  @Test
  void theBuiltInsPageListsEveryFunction() throws IOException {
    StringBuilder page =
        new StringBuilder(
            "# Built-in functions" + NOTE + "\nHover and signature help show every overload.\n");
    for (Language language : Languages.ALL) {
      page.append(
          "\n## "
              + (language.id().equals("wgsl") ? "WGSL" : "SkSL")
              + "\n\n| First overload | Overloads | What it does |\n|---|---|---|\n");
      for (String name : new TreeSet<>(language.intrinsics().functionNames())) {
        List<Overload> overloads = language.intrinsics().overloads(name);
        Overload first = overloads.getFirst();
        assertFalse(first.description().isBlank(), name);
        page.append(
            "| `"
                + cell(first.signature())
                + "` | "
                + overloads.size()
                + " | "
                + cell(first.description())
                + " |\n");
      }
    }
    assertCurrent("docs/built-ins.md", page.toString());
  }

  private static String cell(String text) {
    return text.replace("|", "\\|");
  }

  private static void assertCurrent(String name, String page) throws IOException {
    Path file = Outside.ROOT.resolve(name);
    if (System.getProperty("update") != null) {
      Files.writeString(file, page);
    }
    assertEquals(page.lines().toList(), Files.readAllLines(file), name + " is out of date");
  }
}
