package dev.shaderlens.intellij.preview;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JColorChooser;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.SwingConstants;

/** A control for each uniform, override and texture. */
final class Controls {
  private static final int STEPS = 1000;

  final Column column = new Column(300);

  private final Requests requests;
  private final Consumer<String> notices;
  private final List<Consumer<Events.State>> followers = new ArrayList<>();
  private final Map<String, List<Double>> values = new HashMap<>();
  private List<?> shape = List.of();
  private boolean following;

  Controls(Requests requests, Consumer<String> notices) {
    this.requests = requests;
    this.notices = notices;
  }

  /** Keeps the controls unless their set has changed, so that a drag or an edit goes on. */
  void show(Events.State state) {
    List<?> wanted =
        Stream.concat(
                state.knobs().stream()
                    .map(knob ->
                        List.of(knob.name(), knob.type(), knob.kind(), knob.min(), knob.max())),
                state.textures().stream().map(Events.Texture::name))
            .toList();
    if (!wanted.equals(shape)) {
      shape = wanted;
      column.clear();
      followers.clear();
      IntStream.range(0, state.knobs().size())
          .forEach(index -> addKnob(state.knobs().get(index), index));
      IntStream.range(0, state.textures().size())
          .forEach(index -> addTexture(state.textures().get(index).name(), index));
    }
    state.knobs().forEach(knob -> values.put(knob.name(), knob.values()));
    following = true;
    followers.forEach(follower -> follower.accept(state));
    following = false;
  }

  private void addKnob(Events.Knob knob, int index) {
    JButton reset =
        Widgets.button(
            Glyph.RESET,
            "Reset " + knob.name(),
            () -> requests.send("turn", Map.of("name", knob.name())));
    followers.add(state -> reset.setEnabled(state.knobs().get(index).changed()));
    JPanel title = Widgets.row(Widgets.label(knob.name()), Widgets.quiet(knob.type()));
    if (knob.kind().equals("color")) {
      title.add(picker(knob));
    }
    column.addRow(beside(title, reset));
    JPanel parts =
        new JPanel(
            new GridLayout(
                0,
                knob.kind().equals("slider")
                    ? 1
                    : knob.kind().equals("grid") ? knob.columns() : knob.values().size(),
                2,
                0));
    for (int part = 0; part < knob.values().size(); part++) {
      parts.add(
          switch (knob.kind()) {
            case "slider" -> beside(slider(knob, part), field(knob, part));
            case "toggle" -> toggle(knob, part);
            default -> field(knob, part);
          });
    }
    parts.setBorder(BorderFactory.createEmptyBorder(0, 0, 6, 0));
    column.addRow(parts);
  }

  private static JPanel beside(Component wide, Component narrow) {
    JPanel both = new JPanel(new BorderLayout(4, 0));
    both.add(wide);
    both.add(narrow, BorderLayout.LINE_END);
    return both;
  }

  private JSlider slider(Events.Knob knob, int part) {
    double span = knob.max() - knob.min();
    JSlider slider = named(new JSlider(0, STEPS), knob, part);
    slider.setPreferredSize(new Dimension(80, slider.getPreferredSize().height));
    slider.addChangeListener(
        moved -> turn(knob, part, knob.min() + span * slider.getValue() / STEPS));
    followers.add(state -> {
      if (!slider.getValueIsAdjusting()) {
        slider.setValue((int) Math.round((current(knob).get(part) - knob.min()) / span * STEPS));
      }
    });
    return slider;
  }

  private JTextField field(Events.Knob knob, int part) {
    JTextField field = named(new JTextField(4), knob, part);
    field.setHorizontalAlignment(SwingConstants.TRAILING);
    Runnable commit =
        () -> {
          String typed = field.getText().strip();
          if (typed.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?")
              && !typed.equals(Widgets.number(current(knob).get(part)))) {
            turn(knob, part, Double.parseDouble(typed));
          }
          field.setText(Widgets.number(current(knob).get(part)));
        };
    field.addActionListener(entered -> commit.run());
    field.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            if (field.isShowing()) {
              commit.run();
            }
          }
        });
    followers.add(state -> field.setText(Widgets.number(current(knob).get(part))));
    return field;
  }

  private JCheckBox toggle(Events.Knob knob, int part) {
    JCheckBox box = named(new JCheckBox(), knob, part);
    box.addActionListener(clicked -> turn(knob, part, box.isSelected() ? 1 : 0));
    followers.add(state -> box.setSelected(current(knob).get(part) != 0));
    return box;
  }

  private JButton picker(Events.Knob knob) {
    JButton picker =
        Widgets.button(
            "",
            "Pick " + knob.name(),
            () -> {
              Color picked =
                  JColorChooser.showDialog(
                      column, knob.name(), Widgets.color(current(knob)), false);
              if (picked != null) {
                turn(
                    knob,
                    0,
                    picked.getRed() / 255.0,
                    picked.getGreen() / 255.0,
                    picked.getBlue() / 255.0);
              }
            });
    followers.add(state -> picker.setIcon(Glyph.swatch(Widgets.color(current(knob)))));
    return picker;
  }

  private static <T extends JComponent> T named(T control, Events.Knob knob, int part) {
    control.setName(knob.values().size() == 1 ? knob.name() : knob.name() + " " + part);
    control.getAccessibleContext().setAccessibleName(control.getName());
    return control;
  }

  private List<Double> current(Events.Knob knob) {
    return values.getOrDefault(knob.name(), knob.values());
  }

  private void turn(Events.Knob knob, int first, double... numbers) {
    if (!following) {
      List<Double> turned = new ArrayList<>(current(knob));
      for (int i = 0; i < numbers.length; i++) {
        turned.set(first + i, knob.integer() ? Math.rint(numbers[i]) : numbers[i]);
      }
      values.put(knob.name(), turned);
      requests.send("turn", Map.of("name", knob.name(), "values", turned));
    }
  }

  private void addTexture(String name, int index) {
    JButton reset =
        Widgets.button(
            Glyph.RESET, "Reset " + name, () -> requests.send("texture", Map.of("name", name)));
    followers.add(state -> reset.setEnabled(state.textures().get(index).changed()));
    column.addRow(
        beside(
            Widgets.row(
                Widgets.label(name),
                Widgets.link(
                    "Choose image…", "Choose an image for " + name, () -> chooseImage(name))),
            reset));
  }

  private void chooseImage(String name) {
    JFileChooser chooser = new JFileChooser();
    if (chooser.showOpenDialog(column) == JFileChooser.APPROVE_OPTION) {
      Path file = chooser.getSelectedFile().toPath();
      Background.run(
          () -> Base64.getEncoder().encodeToString(Files.readAllBytes(file)),
          image -> requests.send("texture", Map.of("name", name, "image", image)),
          notices);
    }
  }
}
