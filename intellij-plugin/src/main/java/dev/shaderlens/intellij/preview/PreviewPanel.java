package dev.shaderlens.intellij.preview;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.shaderlens.intellij.server.RemotePreview;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.File;
import java.nio.file.Files;
import java.util.Base64;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/**
 * The live picture of a shader, with its controls and the pixel inspector. Use it on the UI thread.
 */
public final class PreviewPanel extends JPanel implements AutoCloseable {
  private static final Gson GSON = new Gson();
  private static final int LEAST_HEIGHT = 120;

  private final Consumer<Events.Excerpt> reveal;
  private final RemotePreview remote;
  private final Requests requests;
  private final Toolbar toolbar;
  private final PictureView picture;
  private final Controls controls;
  private final Inspector inspector;
  private final FindingsView findings;
  private final JPanel stage = new JPanel(new CardLayout());
  private final JPanel problem = banner();
  private final JPanel notice = banner();

  /** The server draws nothing more until this is fetched, which a hidden panel leaves undone. */
  private Events.@Nullable Frame waiting;

  /**
   * @param open opens the server's side, given where its events go
   * @param reveal shows a place in the editor
   * @param dismiss what the close button does
   */
  public PreviewPanel(
      Function<Consumer<JsonObject>, RemotePreview> open,
      Consumer<Events.Excerpt> reveal,
      Runnable dismiss) {
    super(new BorderLayout());
    this.reveal = reveal;
    remote = open.apply(event -> SwingUtilities.invokeLater(() -> accept(event)));
    requests = new Requests(remote::send);
    toolbar = new Toolbar(requests, dismiss);
    picture = new PictureView(requests, toolbar::playOrPause);
    controls = new Controls(requests, this::notice);
    inspector = new Inspector(requests, reveal);
    findings = new FindingsView(requests, reveal);

    stage.add(picture, "picture");
    stage.add(findings.tables, "tables");
    JPanel middle = new JPanel(new BorderLayout());
    middle.add(stage);
    middle.add(findings.lines, BorderLayout.SOUTH);
    add(stack(BoxLayout.PAGE_AXIS, grip(), toolbar, problem, notice), BorderLayout.NORTH);
    add(middle);
    add(stack(BoxLayout.LINE_AXIS, inspector.column, controls.column), BorderLayout.LINE_END);
    setPreferredSize(new Dimension(900, 380));
    addHierarchyListener(shown -> fetch());
  }

  /** Draws the value of the code in a range instead of the shader's output. */
  public void watch(String uri, Range range) {
    requests.send(
        "watch",
        Map.of("selection", Map.of("uri", uri, "start", range.getStart(), "end", range.getEnd())));
  }

  @Override
  public void close() {
    remote.close();
  }

  private void accept(JsonObject event) {
    switch (event.get("type").getAsString()) {
      case "state" -> show(GSON.fromJson(event, Events.State.class));
      case "problem" -> show(GSON.fromJson(event, Events.Message.class));
      case "notice" -> notice(GSON.fromJson(event, Events.Message.class).message());
      case "saved" -> save(GSON.fromJson(event, Events.Saved.class));
      case "frame" -> {
        waiting = GSON.fromJson(event, Events.Frame.class);
        fetch();
      }
      case "inspected" -> {
        Events.Inspected inspected = GSON.fromJson(event, Events.Inspected.class);
        picture.mark(inspected.pixel());
        inspector.show(inspected);
      }
      default -> {}
    }
    revalidate();
  }

  private void show(Events.State state) {
    problem.setVisible(false);
    ((CardLayout) stage.getLayout()).show(stage, state.hasPicture() ? "picture" : "tables");
    toolbar.show(state);
    picture.show(state);
    controls.show(state);
  }

  private void show(Events.Message why) {
    JLabel message = Widgets.label(why.message());
    message.setForeground(Widgets.ERROR);
    Events.Excerpt place = why.place();
    fill(
        problem,
        message,
        place == null
            ? new JLabel()
            : Widgets.link(place.where(), "Go to the problem", () -> reveal.accept(place)));
    picture.dim(true);
  }

  private void notice(String message) {
    fill(
        notice,
        Widgets.label(message),
        Widgets.button(Glyph.CLOSE, "Dismiss", () -> notice.setVisible(false)));
  }

  /** A fetch fails only when the server has gone, and the next one sends a frame of its own. */
  private void fetch() {
    Events.Frame frame = waiting;
    if (frame != null && isShowing()) {
      waiting = null;
      Background.run(
          () -> PictureView.fetch(frame),
          image -> {
            picture.show(frame, image);
            toolbar.show(frame);
            findings.show(frame.findings());
          },
          failure -> picture.dim(true));
    }
  }

  private void save(Events.Saved saved) {
    JFileChooser chooser = new JFileChooser();
    chooser.setSelectedFile(new File(saved.name()));
    if (chooser.showSaveDialog(this) == JFileChooser.APPROVE_OPTION) {
      File file = chooser.getSelectedFile();
      if (!file.exists()
          || JOptionPane.showConfirmDialog(
                  this, "Replace " + file.getName() + "?", "Save", JOptionPane.YES_NO_OPTION)
              == JOptionPane.YES_OPTION) {
        Background.run(
            () -> Files.write(file.toPath(), Base64.getDecoder().decode(saved.png())),
            written -> notice("Saved " + written),
            this::notice);
      }
    }
  }

  private static JPanel banner() {
    JPanel banner = new JPanel(new BorderLayout(8, 0));
    banner.setBorder(
        BorderFactory.createCompoundBorder(Widgets.rule(0, 0, 1), Widgets.padding(5, 10)));
    banner.setVisible(false);
    return banner;
  }

  private static void fill(JPanel banner, JLabel message, JComponent beside) {
    banner.removeAll();
    banner.add(message);
    banner.add(beside, BorderLayout.LINE_END);
    banner.setVisible(true);
    banner.revalidate();
    banner.repaint();
  }

  private static Box stack(int axis, JComponent... parts) {
    Box stack = new Box(axis);
    Stream.of(parts).forEach(stack::add);
    return stack;
  }

  /** The top edge, which is dragged to change the height. */
  private JComponent grip() {
    JPanel grip = new JPanel();
    grip.setName("Grip");
    grip.setPreferredSize(new Dimension(0, 5));
    grip.setBorder(Widgets.rule(1, 0, 0));
    grip.setCursor(Cursor.getPredefinedCursor(Cursor.N_RESIZE_CURSOR));
    grip.addMouseMotionListener(
        new MouseAdapter() {
          @Override
          public void mouseDragged(MouseEvent event) {
            int most = Math.max(LEAST_HEIGHT, getRootPane().getHeight() * 3 / 4);
            setPreferredSize(
                new Dimension(
                    getWidth(), Math.clamp((long) getHeight() - event.getY(), LEAST_HEIGHT, most)));
            revalidate();
          }
        });
    return grip;
  }
}
