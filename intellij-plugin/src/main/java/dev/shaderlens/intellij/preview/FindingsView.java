package dev.shaderlens.intellij.preview;

import java.awt.Component;
import java.awt.GridLayout;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.table.DefaultTableCellRenderer;
import org.jspecify.annotations.Nullable;

/** What a frame found besides its pixels: the previewed value's range, NaNs, and buffers. */
final class FindingsView {
  private static final int MOST_PLACES = 4;

  final JPanel lines = new JPanel(new GridLayout(0, 1));
  final JTabbedPane tables = new JTabbedPane();

  private final Requests requests;
  private final Consumer<Events.Excerpt> reveal;
  private Events.@Nullable Findings shown;

  FindingsView(Requests requests, Consumer<Events.Excerpt> reveal) {
    this.requests = requests;
    this.reveal = reveal;
  }

  void show(Events.Findings findings) {
    if (findings.equals(shown)) {
      return;
    }
    shown = findings;
    lines.removeAll();
    Optional.ofNullable(findings.watched()).ifPresent(this::addWatched);
    findings.nonFinite().stream().limit(MOST_PLACES).forEach(this::addNonFinite);
    lines.revalidate();
    int selected = tables.getSelectedIndex();
    tables.removeAll();
    findings.buffers().forEach(this::addTable);
    if (selected >= 0 && selected < tables.getTabCount()) {
      tables.setSelectedIndex(selected);
    }
  }

  private void addWatched(Events.Watched watched) {
    Events.Extent range = watched.range();
    String extent =
        range == null
            ? "is computed at no pixel"
            : "from " + Widgets.number(range.least()) + " to " + Widgets.number(range.greatest());
    addLine(
        Widgets.label("Showing"),
        Widgets.code(watched.text()),
        Widgets.quiet(watched.type() + ", " + extent),
        Widgets.link("Show the output", "Show the output", () -> requests.send("watch")));
  }

  private void addNonFinite(Events.NonFinite found) {
    addLine(
        Widgets.link(
            found.place().where(),
            "Go to " + found.place().where(),
            () -> {
              reveal.accept(found.place());
              requests.send("inspect", Map.of("pixel", new Events.Pixel(found.x(), found.y())));
            }),
        Widgets.label("NaN or infinity at " + found.pixels() + " pixels"),
        Widgets.code(found.place().code()));
  }

  private void addLine(Component... parts) {
    JPanel line = Widgets.row(parts);
    line.setBorder(Widgets.padding(4, 10));
    lines.add(line);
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
