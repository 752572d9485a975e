package dev.shaderlens.intellij.preview;

import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;

/** Time, and the choice of what to draw. */
final class Toolbar extends JPanel {
  private static final int TICKS_PER_SECOND = 60;
  private static final int SECONDS = 20;

  private final Requests requests;
  private final JButton play;
  private final JSlider time = new JSlider(0, SECONDS * TICKS_PER_SECOND, 0);
  private final JLabel seconds = Widgets.code("");
  private final JLabel cost = Widgets.quiet("");
  private final JComboBox<String> entries;
  private final JComboBox<String> meshes;
  private final JComboBox<String> sizes;
  private final JCheckBox nonFinite = new JCheckBox("NaN");
  private final JButton save;
  private boolean playing;
  private boolean following;

  Toolbar(Requests requests, Runnable close) {
    super(new BorderLayout());
    this.requests = requests;
    play = Widgets.button(Glyph.PLAY, "Play or pause", this::playOrPause);
    save = Widgets.button(Glyph.SAVE, "Save the picture", () -> requests.send("save"));
    entries = choice("Entry point", name -> requests.send("entry", Map.of("name", name)));
    meshes = choice("Mesh", name -> requests.send("mesh", Map.of("name", name)));
    sizes = choice("Size", this::resize);
    offer(
        sizes,
        List.of("320×180", "640×360", "1280×720", "1920×1080", "512×512", "360×640"),
        "640×360");
    time.setName("Time");
    time.addChangeListener(moved -> {
      if (!following) {
        requests.send("seek", Map.of("time", (double) time.getValue() / TICKS_PER_SECOND));
      }
    });
    nonFinite.setName("NaN");
    nonFinite.setToolTipText("Find the pixels and lines that produce NaN or infinity");
    nonFinite.addActionListener(
        clicked -> requests.send("findNonFinite", Map.of("on", nonFinite.isSelected())));
    add(bar(FlowLayout.LEADING, play, time, seconds, entries, meshes, sizes, nonFinite));
    add(
        bar(
            FlowLayout.TRAILING,
            cost,
            save,
            Widgets.button(Glyph.CLOSE, "Close the preview", close)),
        BorderLayout.LINE_END);
    setBorder(Widgets.rule(0, 0, 1));
  }

  private static JPanel bar(int side, JComponent... parts) {
    JPanel bar = new JPanel(new FlowLayout(side, 6, 4));
    Stream.of(parts).forEach(bar::add);
    // Both halves are as high as a combo box, so their middles line up.
    bar.add(Box.createVerticalStrut(new JComboBox<String>().getPreferredSize().height));
    return bar;
  }

  void playOrPause() {
    requests.send("play", Map.of("playing", !playing));
  }

  void show(Events.State state) {
    playing = state.playing();
    play.setIcon(playing ? Glyph.PAUSE : Glyph.PLAY);
    Stream.of(play, time, seconds).forEach(part -> part.setVisible(state.animated()));
    Stream.of(sizes, save).forEach(part -> part.setVisible(state.hasPicture()));
    offer(entries, state.entries().stream().map(Events.EntryPoint::name).toList(), state.entry());
    offer(meshes, state.meshes(), state.mesh());
    nonFinite.setVisible(state.inspectable());
    nonFinite.setSelected(state.findsNonFinite());
  }

  void show(Events.Frame frame) {
    seconds.setText(String.format(Locale.ROOT, "%6.2f s", frame.time()));
    cost.setText(String.format(Locale.ROOT, "%.1f ms", frame.millis()));
    if (!time.getValueIsAdjusting()) {
      following = true;
      time.setMaximum(((int) (frame.time() / (SECONDS + 0.01)) + 1) * SECONDS * TICKS_PER_SECOND);
      time.setValue((int) Math.round(frame.time() * TICKS_PER_SECOND));
      following = false;
    }
  }

  private void resize(String size) {
    int cross = size.indexOf('×');
    requests.send(
        "resize",
        Map.of(
            "width",
            Integer.parseInt(size.substring(0, cross)),
            "height",
            Integer.parseInt(size.substring(cross + 1))));
  }

  private JComboBox<String> choice(String name, Consumer<String> chosen) {
    JComboBox<String> box = new JComboBox<>();
    box.setName(name);
    box.setToolTipText(name);
    box.setVisible(false);
    box.addActionListener(picked -> {
      if (!following) {
        chosen.accept(box.getItemAt(box.getSelectedIndex()));
      }
    });
    return box;
  }

  private void offer(JComboBox<String> box, List<String> options, String chosen) {
    following = true;
    box.setModel(new DefaultComboBoxModel<>(options.toArray(String[]::new)));
    box.setSelectedItem(chosen);
    box.setVisible(options.size() > 1);
    following = false;
  }
}
