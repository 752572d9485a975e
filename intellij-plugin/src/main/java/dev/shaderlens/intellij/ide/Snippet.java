package dev.shaderlens.intellij.ide;

import com.intellij.codeInsight.completion.InsertionContext;
import com.intellij.codeInsight.template.Template;
import com.intellij.codeInsight.template.TemplateManager;
import com.intellij.codeInsight.template.impl.ConstantNode;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An LSP snippet: texts, with a tab stop after each but the last. */
record Snippet(List<String> texts, List<Snippet.Stop> stops) {
  /** Stop 0 is where the caret ends. */
  record Stop(int number, String placeholder) {}

  private static final Pattern STOP =
      Pattern.compile("(?<!\\\\)\\$(?:(\\d+)|\\{(\\d+)(?::([^}]*))?})");

  static Snippet parse(String snippet) {
    List<Stop> stops =
        STOP.matcher(snippet)
            .results()
            .map(stop ->
                new Stop(
                    Integer.parseInt(Objects.requireNonNullElse(stop.group(1), stop.group(2))),
                    unescaped(Objects.requireNonNullElse(stop.group(3), ""))))
            .toList();
    return new Snippet(Stream.of(STOP.split(snippet, -1)).map(Snippet::unescaped).toList(), stops);
  }

  private static String unescaped(String text) {
    return text.replace("\\$", "$");
  }

  /**
   * Replaces the label that the IDE has inserted by a live template, unless a key such as {@code (}
   * chose it.
   */
  void insert(InsertionContext context) {
    if (context.shouldAddCompletionChar()) {
      return;
    }
    context.getDocument().deleteString(context.getStartOffset(), context.getTailOffset());
    context.commitDocument();
    TemplateManager templates = TemplateManager.getInstance(context.getProject());
    Template template = templates.createTemplate("", "");
    template.setToReformat(false);
    Set<Integer> declared = new HashSet<>();
    for (int i = 0; i < stops.size(); i++) {
      template.addTextSegment(texts.get(i));
      Stop stop = stops.get(i);
      if (stop.number() == 0) {
        template.addEndVariable();
      } else if (declared.add(stop.number())) {
        template.addVariable("stop" + stop.number(), new ConstantNode(stop.placeholder()), true);
      } else {
        template.addVariableSegment("stop" + stop.number());
      }
    }
    template.addTextSegment(texts.getLast());
    templates.startTemplate(context.getEditor(), template);
  }
}
