package dev.shaderlens.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LinesTest {
  @Test
  void findsAWordThatAnEditBringsAbout() {
    Random random = new Random(1);
    List<String> insertions = List.of("", "a", "b", "c", "ab", "ca");
    Lines lines = Lines.of("");
    for (int i = 0; i < 5000; i++) {
      int start = random.nextInt(lines.text().length() + 1);
      int end = Math.min(start + random.nextInt(2), lines.text().length());
      lines =
          lines.edited(
              new Edit(new Span(start, end), insertions.get(random.nextInt(insertions.size()))));
      assertEquals(lines.text().contains("bca"), lines.contains("bca"), lines.text());
      lines = lines.text().length() > 12 ? Lines.of("") : lines;
    }
  }
}
