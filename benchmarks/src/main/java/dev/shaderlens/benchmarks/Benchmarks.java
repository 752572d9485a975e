package dev.shaderlens.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the suites that are named, or all of them. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] names) throws Exception {
    Map<String, Suite> suites = new LinkedHashMap<>();
    suites.put("rendering", new Rendering());
    suites.put("computing", new Computing());
    suites.put("checking", new Checking());
    suites.put("editing", new Editing());
    suites.put("previewing", new Previewing());
    suites.put("startup", new Startup());
    suites.put("growth", new Growth());
    for (String name : names.length == 0 ? List.copyOf(suites.keySet()) : List.of(names)) {
      Suite suite = suites.get(name);
      if (suite == null) {
        System.err.println(
            "There is no suite " + name + ". There are: " + String.join(", ", suites.keySet()));
        System.exit(2);
        return;
      }
      System.out.println("\n### " + name + "\n");
      suite.run();
    }
    System.exit(0);
  }
}
