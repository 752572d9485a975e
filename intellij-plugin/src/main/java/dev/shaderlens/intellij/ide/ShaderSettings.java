package dev.shaderlens.intellij.ide;

import com.intellij.ide.util.PropertiesComponent;
import com.intellij.openapi.options.Configurable;
import com.intellij.openapi.project.ProjectManager;
import java.awt.BorderLayout;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** The page Tools | Shaderlens of the settings. */
public final class ShaderSettings implements Configurable {
  private static final String JAVA_HOME = "shaderlens.javaHome";

  private @Nullable JTextField field;

  static String javaHome() {
    return PropertiesComponent.getInstance().getValue(JAVA_HOME, "");
  }

  @Override
  public String getDisplayName() {
    return "Shaderlens";
  }

  @Override
  public JComponent createComponent() {
    field = new JTextField(javaHome());
    JPanel row = new JPanel(new BorderLayout(8, 6));
    row.add(new JLabel("Java 25 home folder:"), BorderLayout.WEST);
    row.add(field);
    row.add(
        new JLabel(
            "Leave it empty to use the plugin's own runtime, or else the first Java 25 that is"
                + " found."),
        BorderLayout.SOUTH);
    JPanel page = new JPanel(new BorderLayout());
    page.add(row, BorderLayout.NORTH);
    return page;
  }

  @Override
  public boolean isModified() {
    return field != null && !field.getText().equals(javaHome());
  }

  @Override
  public void apply() {
    if (field != null) {
      PropertiesComponent.getInstance().setValue(JAVA_HOME, field.getText());
      Stream.of(ProjectManager.getInstance().getOpenProjects())
          .map(project -> project.getServiceIfCreated(ShaderService.class))
          .filter(Objects::nonNull)
          .forEach(service -> service.server.restart());
    }
  }

  @Override
  public void reset() {
    if (field != null) {
      field.setText(javaHome());
    }
  }

  @Override
  public void disposeUIResources() {
    field = null;
  }

  @Override
  public @Nullable String getHelpTopic() {
    return null;
  }

  /** Abstract in the old interface that this is built against, and gone from today's. */
  @SuppressWarnings("MissingOverride")
  public @Nullable Icon getIcon() {
    return null;
  }
}
