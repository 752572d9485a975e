package dev.shaderlens.intellij.preview;

import java.awt.Color;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.FlowLayout;
import java.awt.Font;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.border.Border;

/**
 * The small parts of the panel. They take their colours from the look and feel, and show every text
 * as plain text.
 */
final class Widgets {
  static final Color ERROR = new Color(0xE55765);

  private Widgets() {}

  static JLabel label(String text) {
    JLabel label = plain(new JLabel());
    label.setText(text);
    return label;
  }

  static JLabel quiet(String text) {
    JLabel label = label(text);
    label.setEnabled(false);
    return label;
  }

  static JLabel heading(String text) {
    JLabel label = label(text);
    label.setFont(label.getFont().deriveFont(Font.BOLD));
    return label;
  }

  static JLabel code(String text) {
    JLabel label = label(text);
    label.setFont(new Font(Font.MONOSPACED, Font.PLAIN, label.getFont().getSize() - 1));
    return label;
  }

  static <T extends JComponent> T plain(T component) {
    component.putClientProperty("html.disable", true);
    return component;
  }

  /** A button without a frame. {@code name} is also what a screen reader says. */
  static JButton button(String text, String name, Runnable action) {
    JButton button = plain(new JButton());
    button.setText(text);
    button.setName(name);
    button.setToolTipText(name);
    button.getAccessibleContext().setAccessibleName(name);
    button.setContentAreaFilled(false);
    button.setBorder(padding(2, 4));
    button.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    button.addActionListener(pressed -> action.run());
    return button;
  }

  static JButton button(Icon icon, String name, Runnable action) {
    JButton button = button("", name, action);
    button.setIcon(icon);
    return button;
  }

  static JButton link(String text, String name, Runnable action) {
    JButton link = button(text, name, action);
    link.setForeground(new Color(0x4A86E8));
    link.setHorizontalAlignment(SwingConstants.LEADING);
    link.setBorder(padding(1, 0));
    return link;
  }

  static JPanel row(Component... parts) {
    JPanel row = new JPanel(new FlowLayout(FlowLayout.LEADING, 0, 0));
    for (Component part : parts) {
      if (row.getComponentCount() > 0) {
        row.add(Box.createHorizontalStrut(6));
      }
      row.add(part);
    }
    return row;
  }

  static Border padding(int vertical, int horizontal) {
    return BorderFactory.createEmptyBorder(vertical, horizontal, vertical, horizontal);
  }

  static Border rule(int top, int left, int bottom) {
    return BorderFactory.createMatteBorder(top, left, bottom, 0, new Color(128, 128, 128, 70));
  }

  /** Four digits, with a point in any locale, as in the shader. */
  static String number(double value) {
    return !Double.isFinite(value) || value == Math.rint(value)
        ? String.format(Locale.ROOT, "%.0f", value)
        : BigDecimal.valueOf(value).round(new MathContext(4)).stripTrailingZeros().toPlainString();
  }

  static Color color(List<Double> channels) {
    return new Color(
        (float) Math.clamp(channels.get(0), 0, 1),
        (float) Math.clamp(channels.get(1), 0, 1),
        (float) Math.clamp(channels.get(2), 0, 1));
  }
}
