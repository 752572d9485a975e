package dev.shaderlens.intellij.preview;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.table.DefaultTableCellRenderer;
import org.jspecify.annotations.Nullable;

/** What a frame found besides its pixels: the previewed value's range, NaNs, and buffers. */
final class FindingsView {
  private static final int MOST_PLACES = 4;

  final JPanel lines = new JPanel(new BorderLayout());
  final JTabbedPane tables = new JTabbedPane();

  private final JPanel watchedLine = new JPanel(new BorderLayout());
  private final JLabel watchedCode = Widgets.code("");
  private final JLabel watchedRange = Widgets.quiet("");
  private final JPanel nonFiniteLines = new JPanel(new GridLayout(0, 1));
  private final Requests requests;
  private final Consumer<Events.Excerpt> reveal;
  private Events.@Nullable Findings shown;

  FindingsView(Requests requests, Consumer<Events.Excerpt> reveal) {
    this.requests = requests;
    this.reveal = reveal;
    // The range changes with each frame of an animation, and the link must not move meanwhile.
    watchedLine.add(Widgets.row(Widgets.label("Showing"), watchedCode, watchedRange));
    watchedLine.add(
        Widgets.link("Show the output", "Show the output", () -> requests.send("watch")),
        BorderLayout.LINE_END);
    watchedLine.setBorder(Widgets.padding(4, 10));
    watchedLine.setVisible(false);
    lines.add(watchedLine, BorderLayout.NORTH);
    lines.add(nonFiniteLines);
  }

  void show(Events.Findings findings) {
    if (findings.equals(shown)) {
      return;
    }
    shown = findings;
    watchedLine.setVisible(findings.watched() != null);
    Optional.ofNullable(findings.watched()).ifPresent(this::showWatched);
    nonFiniteLines.removeAll();
    findings.nonFinite().stream().limit(MOST_PLACES).forEach(this::addNonFinite);
    lines.revalidate();
    int selected = tables.getSelectedIndex();
    tables.removeAll();
    findings.buffers().forEach(this::addTable);
    if (selected >= 0 && selected < tables.getTabCount()) {
      tables.setSelectedIndex(selected);
    }
  }

  private void showWatched(Events.Watched watched) {
    Events.Extent range = watched.range();
    String extent =
        range == null
            ? "is computed at no pixel"
            : "from " + Widgets.number(range.least()) + " to " + Widgets.number(range.greatest());
    watchedCode.setText(watched.text());
    watchedRange.setText(watched.type() + ", " + extent);
  }

  private void addNonFinite(Events.NonFinite found) {
    JPanel line =
        Widgets.row(
            Widgets.link(
                found.place().where(),
                "Go to " + found.place().where(),
                () -> {
                  reveal.accept(found.place());
                  requests.send("inspect", Map.of("pixel", new Events.Pixel(found.x(), found.y())));
                }),
            Widgets.label("NaN or infinity at " + found.pixels() + " pixels"),
            Widgets.code(found.place().code()));

    line.setBorder(Widgets.padding(4, 10));
    nonFiniteLines.add(line);
  }

  private void addTable(Events.BufferTable buffer) {
    JTable table =
        new JTable(
            buffer.rows().stream().map(List::toArray).toArray(Object[][]::new),
            buffer.columns().toArray());
    table.setDefaultEditor(Object.class, null);
    table.setDefaultRenderer(Object.class, Widgets.plain(new DefaultTableCellRenderer()));
    String rows =
        buffer.length() > buffer.rows().size()
            ? ", " + buffer.rows().size() + " of " + buffer.length() + " rows"
            : "";
    tables.addTab(buffer.name() + ": " + buffer.type() + rows, new JScrollPane(table));
  }
}
