package dev.shaderlens.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class SearchTest {
  @Test
  void seesWhatStandsBeforeTheLiteral() {
    Search call = new Search("f", "\\bf\\((\\d)\\)");
    assertEquals(
        List.of("1", "3"), call.matchesIn("f(1) if(2) f f(3)").map(m -> m.group(1)).toList());
  }

  @Test
  void aDirectiveBeginsItsLine() {
    Search define = Search.ofDirective("define");
    assertTrue(define.isIn("#define A"));
    assertTrue(define.isIn("// #1\r\n\t # define A"));
    assertFalse(define.isIn("// #define A"));
  }
}
