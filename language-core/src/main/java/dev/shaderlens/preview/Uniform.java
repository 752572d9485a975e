package dev.shaderlens.preview;

import dev.shaderlens.host.Scalars;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A uniform, or a part of one, that can be set.
 *
 * @param name its whole path, such as {@code scene.lights[0].color}
 * @param offset in bytes, within the variable
 */
public record Uniform(String name, Type type, Meaning meaning, Variable variable, long offset) {
  /** What a uniform is taken for, from its name and type. */
  public enum Meaning {
    TIME,
    TIME_STEP,
    FRAME,
    RESOLUTION,
    WIDTH,
    HEIGHT,
    MOUSE,
    COLOR,
    MATRIX,
    OTHER;

    /** Whether the preview supplies the value, so that it needs no control. */
    public boolean isAutomatic() {
      return compareTo(MOUSE) <= 0;
    }
  }

  private static final Pattern PREFIX = Pattern.compile("^(?:[iu]_|[iu](?=[A-Z]))");
  private static final Pattern COLOR =
      Pattern.compile(".*(colou?r|tint|albedo|diffuse|background|foreground).*");
  private static final Pattern NEUTRAL_AT_ONE =
      Pattern.compile(
          ".*(scale|zoom|opacity|alpha|intensity|speed|exposure|gamma|contrast|saturation|brightness|gain|factor|aspect|ratio|density).*");
  private static final Pattern NEUTRAL_AT_ZERO =
      Pattern.compile(".*(offset|translat|shift|origin|bias|rotation|pad).*");
  private static final Pattern COUNT =
      Pattern.compile(".*(count|steps|iter|octave|samples|^num).*");
  private static final List<List<Double>> PALETTE =
      List.of(
          List.of(1.0, 0.55, 0.2, 1.0),
          List.of(0.2, 0.5, 1.0, 1.0),
          List.of(0.3, 0.85, 0.5, 1.0),
          List.of(0.9, 0.3, 0.6, 1.0));

  static Uniform of(String name, Type type, boolean markedAsColor, Variable variable, long offset) {
    return new Uniform(
        name,
        type,
        markedAsColor ? Meaning.COLOR : meaningOf(lastWord(name), type),
        variable,
        offset);
  }

  /** Whether it holds only numbers of one kind, rather than structures. */
  public boolean isLeaf() {
    return innermost(type).scalar() != null;
  }

  /** The scalars that it holds in a frame unless it is set. */
  public List<Double> startValue(Inputs inputs, int width, int height) {
    Type element = innermost(type);
    int perElement = (int) Scalars.of(element, 0).count();
    int count = (int) Scalars.of(type, 0).count();
    if (meaning == Meaning.OTHER) {
      return Collections.nCopies(
          count, plausible(lastWord(name), Objects.requireNonNull(element.scalar())));
    }
    return IntStream.range(0, count)
        .mapToObj(i -> start(element, i / perElement, i % perElement, inputs, width, height))
        .toList();
  }

  private double start(
      Type element, int item, int component, Inputs inputs, int width, int height) {
    return switch (meaning) {
      case TIME -> inputs.time();
      case TIME_STEP -> 1 / Inputs.FRAMES_PER_SECOND;
      case FRAME -> inputs.frame();
      case RESOLUTION -> component == 0 ? width : component == 1 ? height : 1;
      case WIDTH -> width;
      case HEIGHT -> height;
      case MOUSE -> component < inputs.mouse().size() ? inputs.mouse().get(component) : 0;
      case COLOR -> PALETTE.get((int) ((offset / 16 + item) % PALETTE.size())).get(component % 4);
      case MATRIX ->
          component / element.part(0).partCount() == component % element.part(0).partCount()
              ? 1
              : 0;
      case OTHER -> 0;
    };
  }

  private static double plausible(String word, Scalar scalar) {
    if (NEUTRAL_AT_ONE.matcher(word).matches()) {
      return 1;
    }
    if (NEUTRAL_AT_ZERO.matcher(word).matches()) {
      return 0;
    }
    return COUNT.matcher(word).matches() ? 8 : scalar.isFloat() ? 0.5 : 1;
  }

  private static Meaning meaningOf(String word, Type type) {
    int size = type instanceof Scalar ? 1 : type instanceof Type.Vector vector ? vector.size() : 0;
    return switch (word) {
      case "time", "itime", "utime", "elapsed", "elapsedtime" -> when(size == 1, Meaning.TIME);
      case "timedelta", "deltatime", "dt" -> when(size == 1, Meaning.TIME_STEP);
      case "frame", "iframe", "framecount", "frameindex" -> when(size == 1, Meaning.FRAME);
      case "resolution",
          "iresolution",
          "uresolution",
          "imageresolution",
          "screensize",
          "viewportsize",
          "canvassize" ->
          when(size >= 2, Meaning.RESOLUTION);
      case "size" -> when(size == 2 || size == 3, Meaning.RESOLUTION);
      case "width" -> when(size == 1, Meaning.WIDTH);
      case "height" -> when(size == 1, Meaning.HEIGHT);
      case "mouse", "imouse", "mousepos", "pointer" -> when(size >= 2, Meaning.MOUSE);
      default ->
          switch (innermost(type)) {
            case Type.Matrix _ -> Meaning.MATRIX;
            case Type.Vector vector ->
                when(
                    vector.size() >= 3
                        && vector.element().isFloat()
                        && COLOR.matcher(word).matches(),
                    Meaning.COLOR);
            default -> Meaning.OTHER;
          };
    };
  }

  private static Meaning when(boolean fits, Meaning meaning) {
    return fits ? meaning : Meaning.OTHER;
  }

  /** The last name of a path, without the marks of any naming convention. */
  private static String lastWord(String path) {
    return PREFIX
        .matcher(path.substring(path.lastIndexOf('.') + 1))
        .replaceFirst("")
        .replace("_", "")
        .toLowerCase(Locale.ROOT);
  }

  private static Type innermost(Type type) {
    return type instanceof Type.Array array ? innermost(array.element()) : type;
  }
}
