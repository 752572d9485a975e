package dev.shaderlens.intellij.preview;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** A scrolling column of rows at the side of the picture. It shows only while it has rows. */
final class Column extends JScrollPane {
  private final JPanel grid = new JPanel(new GridBagLayout());
  private int rows;

  Column(int width) {
    JPanel top = new JPanel(new BorderLayout());
    top.add(grid, BorderLayout.NORTH);
    top.setBorder(Widgets.padding(6, 6));
    setViewportView(top);
    setBorder(Widgets.rule(0, 1, 0));
    getVerticalScrollBar().setUnitIncrement(16);
    setPreferredSize(new Dimension(width, 0));
    setVisible(false);
  }

  void clear() {
    grid.removeAll();
    rows = 0;
    setVisible(false);
  }

  /** The first cell of three keeps its width, the second stretches, and a single cell spans all. */
  void addRow(Component... cells) {
    GridBagConstraints place = new GridBagConstraints();
    place.gridy = rows++;
    place.insets = new Insets(2, 4, 2, 4);
    place.anchor = GridBagConstraints.LINE_START;
    place.gridwidth = cells.length == 1 ? GridBagConstraints.REMAINDER : 1;
    for (int i = 0; i < cells.length; i++) {
      boolean stretches = i == 1 || cells.length == 1;
      place.weightx = stretches ? 1 : 0;
      place.fill = stretches ? GridBagConstraints.HORIZONTAL : GridBagConstraints.NONE;
      grid.add(cells[i], place);
    }
    setVisible(true);
    revalidate();
    repaint();
  }
}
