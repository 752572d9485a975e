package dev.shaderlens.intellij.preview;

import static dev.shaderlens.intellij.server.Built.eventually;
import static dev.shaderlens.intellij.server.Built.onUi;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.formdev.flatlaf.FlatDarculaLaf;
import com.formdev.flatlaf.FlatIntelliJLaf;
import dev.shaderlens.intellij.server.Installation;
import dev.shaderlens.intellij.server.ShaderServer;
import dev.shaderlens.intellij.server.Snapshot;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.LookAndFeel;
import javax.swing.UIManager;

/** Uses the panel with a real pointer, and reads the result off the screen. */
final class PanelScript {
  private static final String WGSL =
      """
      struct Uniforms { resolution: vec2f, time: f32, tint: vec3f }
      @group(0) @binding(0) var<uniform> u: Uniforms;
      override gain = 0.5;
      override inverted = false;

      @fragment
      fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
        let p = (pixel.xy - u.resolution / 2) / u.resolution.y;
        var waves = 0.0;
        for (var i = 1; i < 4; i++) {
          waves += sin(length(p) * 14 * f32(i) - u.time * 3 + p.x * 6) / 6;
        }
        let color = 0.5 + 0.5 * cos(vec3f(0, 1, 2) + waves * 3 + p.y * 3 + 3);
        let glow = smoothstep(0.16, 0.15, length(p));
        return vec4f(mix(select(color, u.tint - color, inverted), vec3f(1, gain, 0), glow), 1);
      }
      """;
  private static final String SKSL =
      """
      uniform half gain;
      half4 main(float2 p) {
        half blue = 1;
        return half4(0, gain, blue, 1);
      }
      """;

  private final Robot robot = new Robot();
  private final JFrame window = new JFrame();
  private final List<Events.Excerpt> revealed = new CopyOnWriteArrayList<>();
  private final ShaderServer server;
  private final Path screenshots;

  private PanelScript(ShaderServer server, Path screenshots) throws AWTException {
    this.server = server;
    this.screenshots = screenshots;
  }

  public static void main(String[] arguments) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
      failure.printStackTrace(System.err);
      System.exit(1);
    });
    Installation installation =
        new Installation(Path.of(arguments[0]), System.getProperty("java.home"), List.of());
    try (ShaderServer server = new ShaderServer(() -> installation, null, () -> {})) {
      PanelScript script = new PanelScript(server, Files.createDirectories(Path.of(arguments[1])));
      script.wgslInTheDark();
      script.skslInTheLight();
      script.compute();
    }
    System.exit(0);
  }

  private void wgslInTheDark() throws Exception {
    open("a.wgsl", WGSL, new FlatDarculaLaf());
    awaitCentre(0xFF8000);
    awaitFrame();
    click("Play or pause");
    eventually(
        "it pauses",
        () -> onUi(() -> Glyph.PLAY.equals(((JButton) find("Play or pause")).getIcon())));

    server.changed(
        new Snapshot("file:///a.wgsl", WGSL.replace("vec3f(1, gain, 0)", "vec3f(1, gain, 1)")));
    awaitCentre(0xFF80FF);
    click("Picture");
    awaitText("3/3");
    click("Earlier waves");
    awaitText("2/3");
    screenshot("dark");
    click("Go to a.wgsl:8");
    eventually(
        "the line is shown",
        () -> revealed.size() == 1 && revealed.getFirst().start().getLine() == 7);
    click("Preview glow");
    awaitText("#FFFFFFFF");
    click("Stop inspecting");
    awaitGone("Stop inspecting");
    awaitCentre(0xFFFFFF);
    click("Show the output");
    awaitCentre(0xFF80FF);

    open("b.wgsl", WGSL, new FlatIntelliJLaf());
    awaitCentre(0xFF8000);
    click("Picture");
    awaitText("3/3");
    screenshot("light");

    click("Preview waves");
    click("Play or pause");
    awaitGone("Stop inspecting");
    clickAcrossFrames("Show the output");
    awaitCentre(0xFF8000);
  }

  private void skslInTheLight() throws Exception {
    open("a.sksl", SKSL, new FlatIntelliJLaf());
    eventually("there is a slider", () -> onUi(() -> find("gain") instanceof JSlider));
    onUi(() -> {
      JSlider slider = (JSlider) find("gain");
      slider.setValue(slider.getMaximum());
      return slider;
    });
    awaitCentre(0x00FFFF);
    server.changed(new Snapshot("file:///a.sksl", SKSL.replace("blue, 1", "bleu, 1")));
    awaitText("a.sksl:4");
    screenshot("problem");
    assertNotEquals(0x00FFFF, centre(), "the last picture is dimmed");
    server.changed(new Snapshot("file:///a.sksl", SKSL.replace("= 1", "= 0")));
    awaitCentre(0x00FF00);
    click("Picture");
    awaitText("#00FF00FF");
  }

  private void compute() throws Exception {
    open(
        "c.wgsl",
        "@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;\n"
            + "@compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {"
            + " out[i] = i * 111; }",
        new FlatDarculaLaf());
    eventually(
        "the buffer is a table",
        () ->
            onUi(() ->
                all(window)
                    .anyMatch(part ->
                        part instanceof JTable table
                            && "333".equals(table.getValueAt(3, table.getColumnCount() - 1)))));
  }

  private void open(String name, String text, LookAndFeel theme) throws Exception {
    onUi(() -> {
      UIManager.setLookAndFeel(theme);
      if (window.getContentPane() instanceof PreviewPanel old) {
        old.close();
      }
      window.setContentPane(
          new PreviewPanel(
              events -> server.preview(new Snapshot("file:///" + name, text), 0, null, events),
              revealed::add,
              () -> {}));
      window.setSize(1240, 400);
      window.setVisible(true);
      return window;
    });
  }

  private String clock() throws Exception {
    return texts().stream().filter(text -> text.endsWith(" s")).findFirst().orElseThrow();
  }

  private void awaitText(String text) throws Exception {
    eventually(text + " shows", () -> texts().contains(text));
  }

  private void awaitGone(String name) throws Exception {
    eventually(name + " is gone", () -> onUi(() -> find(name) == null));
  }

  private List<String> texts() throws Exception {
    return onUi(() ->
        all(window)
            .map(part ->
                part instanceof JLabel label
                    ? label.getText()
                    : part instanceof JButton button ? button.getText() : null)
            .filter(Objects::nonNull)
            .toList());
  }

  private void awaitCentre(int color) throws Exception {
    eventually("the picture is " + Integer.toHexString(color), () -> centre() == color);
  }

  private int centre() throws Exception {
    Point middle = middleOf("Picture");
    return robot.getPixelColor(middle.x, middle.y).getRGB() & 0xFFFFFF;
  }

  private void click(String name) throws Exception {
    press(name);
    release();
  }

  /** As a person does, who holds the button down for longer than a frame. */
  private void clickAcrossFrames(String name) throws Exception {
    press(name);
    awaitFrame();
    awaitFrame();
    release();
  }

  private void press(String name) throws Exception {
    Point middle = middleOf(name);
    robot.mouseMove(middle.x, middle.y);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
  }

  private void release() {
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    robot.waitForIdle();
  }

  private void awaitFrame() throws Exception {
    String before = clock();
    eventually("time passes", () -> !clock().equals(before));
  }

  private Point middleOf(String name) throws Exception {
    Point middle = new Point();
    eventually(name + " shows", () -> onUi(() -> locate(name, middle)));
    return middle;
  }

  /** Finds and measures in one step, since an event from the server may replace the part. */
  private boolean locate(String name, Point middle) {
    window.validate();
    Component part = find(name);
    if (part != null) {
      middle.setLocation(part.getLocationOnScreen());
      middle.translate(part.getWidth() / 2, part.getHeight() / 2);
    }
    return part != null;
  }

  /** The last enabled one whose name ends so. */
  private Component find(String name) {
    return all(window)
        .filter(part ->
            part.getName() != null
                && part.getName().endsWith(name)
                && part.isEnabled()
                && !(part instanceof JTextField))
        .reduce((earlier, later) -> later)
        .orElse(null);
  }

  private static Stream<Component> all(Component root) {
    Stream<Component> inside =
        root instanceof Container parent
            ? Stream.of(parent.getComponents()).flatMap(PanelScript::all)
            : Stream.empty();
    return root.isShowing() ? Stream.concat(Stream.of(root), inside) : Stream.empty();
  }

  private void screenshot(String name) throws IOException {
    robot.waitForIdle();
    ImageIO.write(
        robot.createScreenCapture(window.getBounds()),
        "png",
        screenshots.resolve("preview-" + name + ".png").toFile());
  }
}
