package dev.shaderlens.ide.format;

import dev.shaderlens.text.Token;
import java.util.List;
import java.util.Set;

/** Puts statements, members and declarations on their lines. */
record Blocks(Page page, Runs runs) {
  private static final Set<String> CONTROL =
      Set.of("if", "else", "for", "while", "switch", "case", "default", "loop", "continuing", "do");

  /**
   * Writes the inside of a block or a piece of the file. In a list of members, commas end lines.
   */
  void statements(List<Node> nodes, int level, boolean members) {
    int depth = level;
    int start = 0;
    while (start < nodes.size()) {
      Node first = nodes.get(start);
      boolean label = first.is("case") || first.is("default");
      if (!first.isRemark() || first.first().breaks() > 0) {
        boolean opensBlock = start == 0 && level > 0;
        page.newLine(label ? level : depth, opensBlock ? 1 : first.first().breaks());
      }
      int end = endOfStatement(nodes, start, members);
      List<Node> statement = nodes.subList(start, end);
      if (members && !first.isRemark() && !statement.getLast().is(",")) {
        end = start + lastMember(statement, depth);
      } else {
        statement(statement, label ? level : depth);
      }
      depth = label && statement.getLast().is(":") ? level + 1 : depth;
      start = end;
    }
  }

  /** Writes a member that has no comma yet, and gives how many nodes it took. */
  private int lastMember(List<Node> nodes, int level) {
    int end = nodes.size();
    while (end > 0 && nodes.get(end - 1).first().token().kind() == Token.Kind.COMMENT) {
      end--;
    }
    statement(nodes.subList(0, end == 0 ? nodes.size() : end), level);
    if (end > 0) {
      page.write(",", false);
    }
    return end == 0 ? nodes.size() : end;
  }

  private static int endOfStatement(List<Node> nodes, int start, boolean members) {
    Node first = nodes.get(start);
    if (first.isRemark() || first.first().token().kind() == Token.Kind.DIRECTIVE) {
      return start + 1;
    }
    boolean label = first.is("case") || first.is("default");
    for (int i = start; i + 1 < nodes.size(); i++) {
      Node node = nodes.get(i);
      Node next = nodes.get(i + 1);
      if (node.is(";")
          || (members && node.is(","))
          || next.first().token().kind() == Token.Kind.DIRECTIVE
          || (label && node.is(":") && !next.is("{") && !next.is("@"))
          || (node.is("{") && !continuesAfterBlock(nodes, start, i))) {
        return i + 1;
      }
    }
    return nodes.size();
  }

  private static boolean continuesAfterBlock(List<Node> nodes, int start, int block) {
    Node next = nodes.get(block + 1);
    String first = nodes.get(start).first().token().text();
    // SkSL can declare a variable after a structure or an interface block.
    boolean declaresVariable =
        block > start
            && !CONTROL.contains(first)
            && nodes.get(block - 1).first().token().kind() == Token.Kind.NAME
            && next.first().token().kind() == Token.Kind.NAME;
    // WESL's `@else` and `@elif`, in any letter case, stay on the line that their author gave them.
    boolean branches =
        next.is("@")
            && next.first().breaks() == 0
            && block + 2 < nodes.size()
            && nodes.get(block + 2).first().token().text().matches("(?i)el(se|if)");
    return branches
        || next.is("else")
        || next.is(";")
        || (next.is("while") && first.equals("do"))
        || declaresVariable;
  }

  private void statement(List<Node> nodes, int level) {
    int start = 0;
    int depth = level;
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i) instanceof Node.Group block && block.is("{")) {
        boolean struct = i >= 2 && nodes.get(i - 2).is("struct");
        boolean inline =
            !struct
                && block.inner().stream().filter(n -> n.is(";")).count() <= 1
                && page.fits(Node.widthOf(nodes.subList(start, i + 1)));
        runs.write(nodes.subList(start, i), depth, 2);
        block(block, depth, inline, struct);
        start = i + 1;
      } else if (i > start && nodes.get(i).first().breaks() > 0 && !nodes.get(i).isRemark()) {
        // The author's line breaks stay after an attribute, and before a body without braces.
        boolean body = endsHead(nodes, i) && !nodes.get(i).is("if");
        if (body || endsAttribute(nodes, i)) {
          runs.write(nodes.subList(start, i), depth, 0);
          depth += body ? 1 : 0;
          page.newLine(depth, 1);
          start = i;
        }
      }
    }
    runs.write(nodes.subList(start, nodes.size()), depth, 0);
  }

  private static boolean endsHead(List<Node> nodes, int end) {
    boolean condition =
        end >= 2
            && nodes.get(end - 1).is("(")
            && CONTROL.contains(nodes.get(end - 2).first().token().text());
    return nodes.get(end).first().token().isWord() && (condition || nodes.get(end - 1).is("else"));
  }

  private static boolean endsAttribute(List<Node> nodes, int end) {
    int last = end - 1;
    while (last > 0 && nodes.get(last).isRemark()) {
      last--;
    }
    int sign = last - (nodes.get(last).is("(") ? 2 : 1);
    return sign >= 0
        && nodes.get(sign).is("@")
        && nodes.getFirst().is("@")
        && nodes.subList(0, sign).stream().noneMatch(n -> n.is("->"));
  }

  private void block(Node.Group block, int level, boolean inline, boolean struct) {
    if (inline || block.inner().isEmpty()) {
      runs.flat(block);
      return;
    }
    page.write(block.first(), level);
    statements(
        block.inner(), level + 1, struct && block.inner().stream().noneMatch(node -> node.is(";")));
    page.newLine(level, 1);
    page.write(block.close(), level);
  }
}
