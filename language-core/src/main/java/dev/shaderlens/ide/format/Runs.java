package dev.shaderlens.ide.format;

import dev.shaderlens.text.Token;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Writes a run of tokens that would like to be on one line, and wraps it if it does not fit. */
record Runs(Page page, boolean trailingCommas) {
  private static final int NO_BREAK = Integer.MAX_VALUE;

  /** The operators that a line may break before, loosest first. */
  private static final List<Set<String>> OPERATORS =
      List.of(
          Set.of("?", ":"),
          Set.of("||", "^^"),
          Set.of("&&"),
          Set.of("|", "^", "&"),
          Set.of("==", "!=", "<", ">", "<=", ">="),
          Set.of("<<", ">>"),
          Set.of("+", "-"),
          Set.of("*", "/", "%"));

  static int precedence(String operator) {
    for (int i = 0; i < OPERATORS.size(); i++) {
      if (OPERATORS.get(i).contains(operator)) {
        return i;
      }
    }
    return -1;
  }

  /** Writes nodes that {@code tail} more columns will follow. */
  void write(List<Node> nodes, int level, int tail) {
    if (page.fits((long) Node.widthOf(nodes) + tail)) {
      nodes.forEach(this::flat);
      return;
    }
    int loosest =
        IntStream.range(1, nodes.size()).map(i -> reluctance(nodes, i)).min().orElse(NO_BREAK);
    if (loosest == NO_BREAK) {
      byBrackets(nodes, level, tail);
      return;
    }
    int start = 0;
    int depth = level;
    for (int i = 1; i <= nodes.size(); i++) {
      if (i == nodes.size() || reluctance(nodes, i) == loosest) {
        List<Node> operand = nodes.subList(start, i);
        int after = i == nodes.size() ? tail : 0;
        if (start > 0
            && (!page.fits((long) codeWidth(operand) + after) || nodes.get(start - 1).isRemark())) {
          depth = level + 1;
          page.newLine(depth, 1);
        }
        write(operand, depth, after);
        start = i;
      }
    }
  }

  /** How much a line should not break before a node. After a comma is the best place. */
  private static int reluctance(List<Node> nodes, int index) {
    Node.Leaf leaf = nodes.get(index).first();
    if (nodes.get(index - 1).is(",") && !leaf.isRemark()) {
      return -1;
    }
    return leaf.binary() ? precedence(leaf.token().text()) : NO_BREAK;
  }

  private static int codeWidth(List<Node> nodes) {
    return Node.widthOf(nodes.stream().filter(node -> !node.isRemark()).toList());
  }

  void flat(Node node) {
    page.write(node.first(), 0);
    if (node instanceof Node.Group group) {
      group.inner().forEach(this::flat);
      page.write(group.close(), 0);
    }
  }

  /** Opens up the brackets that do not fit with what must follow them on their line. */
  private void byBrackets(List<Node> nodes, int level, int tail) {
    for (int i = 0; i < nodes.size(); i++) {
      if (!(nodes.get(i) instanceof Node.Group group)) {
        page.write(nodes.get(i).first(), nodes.getFirst().is("@") ? level : level + 1);
        continue;
      }
      long needed = group.width();
      int next = i + 1;
      for (; next < nodes.size() && !nodes.get(next).isRemark() && !opensUp(nodes, next); next++) {
        needed += nodes.get(next).width();
      }
      if (group.width() < Node.UNBOUNDED
          && (!opensUp(nodes, i) || page.fits(needed + (next == nodes.size() ? tail : 1)))) {
        flat(group);
      } else {
        open(group, level);
      }
    }
  }

  /** Templates, indices and attributes stay closed. */
  private static boolean opensUp(List<Node> nodes, int index) {
    return nodes.get(index) instanceof Node.Group group
        && group.is("(")
        && !group.inner().isEmpty()
        && !(index >= 2 && nodes.get(index - 2).is("@"));
  }

  private void open(Node.Group group, int level) {
    page.write(group.first(), level + 1);
    List<Node> inner = group.inner();
    int start = 0;
    while (start < inner.size()) {
      Node first = inner.get(start);
      if (first.isRemark()) {
        page.write(first.first(), level + 1);
        start++;
        continue;
      }
      int end = start;
      while (end < inner.size() && !inner.get(end).is(",") && !inner.get(end).is(";")) {
        end++;
      }
      boolean last = end == inner.size();
      while (last && inner.get(end - 1).isRemark()) {
        end--;
      }
      List<Node> item = inner.subList(start, last ? end : end + 1);
      boolean comma =
          last
              && group.isList()
              && trailingCommas
              && item.stream().anyMatch(n -> n.first().token().kind() != Token.Kind.COMMENT);
      if (start == 0
          || !group.hasRows()
          || first.first().breaks() > 0
          || !page.fits(Node.widthOf(item) + (comma ? 1L : 0))) {
        page.newLine(level + 1, 1);
      }
      write(item, level + 1, comma ? 1 : 0);
      if (comma) {
        page.write(",", false);
      }
      start += item.size();
    }
    page.newLine(level, 1);
    page.write(group.close(), level);
  }
}
