import com.google.gson.Gson;
import java.io.InputStreamReader;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jetbrains.skia.Data;
import org.jetbrains.skia.EncodedImageFormat;
import org.jetbrains.skia.FilterTileMode;
import org.jetbrains.skia.Image;
import org.jetbrains.skia.Paint;
import org.jetbrains.skia.RuntimeEffect;
import org.jetbrains.skia.SamplingMode;
import org.jetbrains.skia.Shader;
import org.jetbrains.skia.Surface;

/**
 * Draws the jobs on standard input with native Skia, at the size of the image that the argument
 * names. That image is every child shader. SkslPicturesTest runs this with Skiko on the class path.
 */
class SkiaPictures {
  record Job(String source, List<Integer> uniforms, List<Boolean> children, String output) {}

  public static void main(String[] arguments) throws Exception {
    Image image = Image.Companion.makeFromEncoded(Files.readAllBytes(Path.of(arguments[0])));
    FilterTileMode clamp = FilterTileMode.CLAMP;
    Shader child = shaderOf(image, clamp, clamp, SamplingMode.Companion.getLINEAR(), null);
    var input = new InputStreamReader(System.in, StandardCharsets.UTF_8);
    for (Job job : new Gson().fromJson(input, Job[].class)) {
      ByteBuffer bytes = ByteBuffer.allocate(4 * job.uniforms.size());
      job.uniforms.forEach(bytes.order(ByteOrder.LITTLE_ENDIAN)::putInt);
      Data uniforms = Data.Companion.makeFromBytes(bytes.array(), 0, bytes.capacity());
      Shader[] children = job.children.stream().map(is -> is ? child : null).toArray(Shader[]::new);
      Paint paint = new Paint();
      RuntimeEffect effect = RuntimeEffect.Companion.makeForShader(job.source);
      paint.setShader(shaderOf(effect, uniforms, children, null));
      Surface surface = Surface.Companion.makeRasterN32Premul(image.getWidth(), image.getHeight());
      surface.getCanvas().drawPaint(paint);
      Data png = surface.makeImageSnapshot().encodeToData(EncodedImageFormat.PNG, 100, 1);
      Files.write(Path.of(job.output), png.getBytes());
    }
  }

  /** The names of these methods are not Java identifiers. */
  private static Shader shaderOf(Object source, Object... arguments) throws Exception {
    for (Method method : source.getClass().getMethods()) {
      if (method.getName().matches("makeShader-\\w+")
          && method.getParameterCount() == arguments.length) {
        return (Shader) method.invoke(source, arguments);
      }
    }
    throw new NoSuchMethodException("makeShader");
  }
}
