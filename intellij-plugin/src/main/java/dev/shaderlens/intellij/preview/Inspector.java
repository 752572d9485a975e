package dev.shaderlens.intellij.preview;

import java.awt.Color;
import java.awt.Dimension;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** Every value that was computed for one pixel, in order. */
final class Inspector {
  /** Each row is several components. */
  private static final int MOST_ROWS = 300;

  final Column column = new Column(400);

  private final Requests requests;
  private final Consumer<Events.Excerpt> reveal;

  Inspector(Requests requests, Consumer<Events.Excerpt> reveal) {
    this.requests = requests;
    this.reveal = reveal;
  }

  void show(Events.Inspected inspected) {
    column.clear();
    Events.Pixel pixel = inspected.pixel();
    List<Integer> color = inspected.color();
    Events.Inspection inspection = inspected.inspection();
    if (pixel == null || color == null || inspection == null) {
      return;
    }
    JLabel hex = Widgets.code(String.format("#%02X%02X%02X%02X", color.toArray()));
    hex.setIcon(Glyph.swatch(new Color(color.get(0), color.get(1), color.get(2))));
    column.addRow(
        Widgets.row(
            Widgets.heading("Pixel " + pixel.x() + ", " + pixel.y()),
            hex,
            Widgets.button(Glyph.CLOSE, "Stop inspecting", () -> requests.send("inspect"))));
    List<Events.Value> values = inspection.values().stream().limit(MOST_ROWS).toList();
    String function = values.isEmpty() ? "" : values.getFirst().function();
    for (Events.Value value : values) {
      if (!value.function().equals(function)) {
        function = value.function();
        column.addRow(Widgets.quiet("in " + function));
      }
      addValue(value);
    }
    if (!inspection.complete() || inspection.values().size() > MOST_ROWS) {
      column.addRow(Widgets.quiet("The pixel has more steps than are shown."));
    }
  }

  private void addValue(Events.Value value) {
    JButton line =
        Widgets.button(
            Integer.toString(value.place().start().getLine() + 1),
            "Go to " + value.place().where(),
            () -> reveal.accept(value.place()));
    line.setForeground(Color.GRAY);
    line.setHorizontalAlignment(SwingConstants.TRAILING);
    line.setPreferredSize(
        new Dimension(
            line.getFontMetrics(line.getFont()).stringWidth("00000"),
            line.getPreferredSize().height));
    JButton name =
        Widgets.link(
            value.name(),
            "Preview " + value.name(),
            () -> requests.send("watch", Map.of("selection", value.place())));
    JLabel text = Widgets.code(value.text());
    text.setToolTipText("= " + value.exact());
    Optional.ofNullable(value.color())
        .map(Widgets::color)
        .map(Glyph::swatch)
        .ifPresent(text::setIcon);
    JPanel outcome = Widgets.row(text);
    if (value.passes() > 1) {
      outcome.add(Box.createHorizontalStrut(6));
      outcome.add(pass(value, "‹", "Earlier", -1));
      outcome.add(Widgets.quiet((value.pass() + 1) + "/" + value.passes()));
      outcome.add(pass(value, "›", "Later", 1));
    }
    column.addRow(Widgets.row(line, name), outcome);
  }

  private JButton pass(Events.Value value, String arrow, String direction, int by) {
    int pass = value.pass() + by;
    JButton button =
        Widgets.button(
            arrow,
            direction + " " + value.name(),
            () ->
                requests.send("iterate", Map.of("choice", Map.of("id", value.id(), "pass", pass))));
    button.setEnabled(pass >= 0 && pass < value.passes());
    return button;
  }
}
