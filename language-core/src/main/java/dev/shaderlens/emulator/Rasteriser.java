package dev.shaderlens.emulator;

import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Machine;
import dev.shaderlens.emulator.run.Register;
import dev.shaderlens.emulator.translate.Port;
import dev.shaderlens.spirv.BuiltIn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's part in drawing a mesh. It fills lanes with quads, of as many triangles as it takes,
 * shades them, and then tests and paints them in the order of their triangles.
 */
final class Rasteriser {
  private static final int QUAD = 4;
  private static final int BLOCK = 4;

  /** An input of the fragment shader, and where vertices hold it. */
  private record Input(Port port, Register register, int slot) {}

  private final RasterStage stage;
  private final Machine machine;
  private final Vertices vertices;
  private final Canvas canvas;
  private final boolean clipsDepth;
  private final Mesh.@Nullable DepthTest depthTest;
  private final Input[] inputs;
  private final int[] clipDistances;
  private final Register[] position;
  private final int[] columns = new int[Task.LANES];
  private final int[] rows = new int[Task.LANES];
  private int filled;

  // The weights of the three corners at the pixel last located.
  private final double[] linear = new double[3];
  private final double[] perspective = new double[3];
  private double inverseW;
  private double depth;

  Rasteriser(RasterStage stage, Machine machine, Mesh mesh, Vertices vertices, Canvas canvas) {
    this.stage = stage;
    this.machine = machine;
    this.vertices = vertices;
    this.canvas = canvas;
    this.clipsDepth = mesh.clipsDepth();
    this.depthTest = mesh.depthTest().orElse(null);
    this.position = stage.position().toArray(Register[]::new);
    this.inputs =
        stage.inputs().entrySet().stream()
            .map(
                input -> new Input(input.getKey(), input.getValue(), vertices.find(input.getKey())))
            .toArray(Input[]::new);
    this.clipDistances =
        vertices.ports().stream()
            .filter(
                port ->
                    port instanceof Port.Fixed fixed && fixed.builtIn() == BuiltIn.CLIP_DISTANCE)
            .mapToInt(vertices::find)
            .toArray();
  }

  /** Draws the rows from {@code top}, a multiple of the block size, up to {@code bottom}. */
  void draw(List<Triangle> triangles, int top, int bottom) {
    for (Triangle triangle : triangles) {
      Screen.Area bounds = triangle.bounds();
      for (int x = bounds.left() & -BLOCK; x < bounds.right(); x += BLOCK) {
        for (int y = Math.max(top, bounds.top() & -BLOCK);
            y < Math.min(bottom, bounds.bottom());
            y += BLOCK) {
          drawBlock(triangle, x, y);
        }
      }
    }
    flush();
  }

  private void drawBlock(Triangle triangle, int left, int top) {
    if (triangle.misses(left, top, BLOCK)) {
      return;
    }
    for (int first = 0; first < BLOCK * BLOCK; first += QUAD) {
      boolean any = false;
      for (int i = 0; i < QUAD; i++) {
        any |= fill(triangle, filled + i, left + Tile.column(first + i), top + Tile.row(first + i));
      }
      filled += any ? QUAD : 0;
      if (filled == Task.LANES) {
        flush();
      }
    }
  }

  /** Gives a lane the inputs at a pixel, and says whether the triangle shows there. */
  private boolean fill(Triangle triangle, int lane, int x, int y) {
    boolean covered =
        locate(triangle, x + 0.5, y + 0.5)
            && triangle.bounds().contains(x, y)
            && !isClipped(triangle)
            && (stage.fragments().depth().isPresent() || passesDepthTest(x, y, (float) depth));
    columns[lane] = x;
    rows[lane] = y;
    machine.set(stage.covered(), lane, covered ? -1 : 0);
    machine.set(position[0], lane, bits(x + 0.5));
    machine.set(position[1], lane, bits(y + 0.5));
    machine.set(position[2], lane, bits(depth));
    machine.set(position[3], lane, bits(inverseW));
    for (Input input : inputs) {
      machine.set(input.register(), lane, value(triangle, input));
    }
    return covered;
  }

  /** Finds the weights at a point, and says whether it is inside the triangle. */
  private boolean locate(Triangle triangle, double x, double y) {
    boolean inside = true;
    double unit = 1 / Math.abs(triangle.determinant());
    inverseW = 0;
    depth = 0;
    for (int i = 0; i < 3; i++) {
      Triangle.Corner corner = triangle.corners()[i];
      double distance = triangle.edges()[i].at(x, y);
      inside &= triangle.edges()[i].admits(distance);
      linear[i] = distance * unit * corner.h();
      perspective[i] = distance * unit * corner.scale();
      inverseW += perspective[i];
      depth += perspective[i] * corner.z();
    }
    return inside;
  }

  private boolean isClipped(Triangle triangle) {
    for (int slot : clipDistances) {
      if (weigh(triangle, perspective, slot) < 0) {
        return true;
      }
    }
    return clipsDepth && ((float) depth < 0 || (float) depth > 1);
  }

  private int value(Triangle triangle, Input input) {
    if (input.port() instanceof Port.Located located) {
      return switch (located.type().isFloat() ? located.interpolation() : Port.Interpolation.FLAT) {
        case FLAT -> vertices.bits(triangle.corners()[0].vertex(), input.slot());
        case LINEAR -> bits(weigh(triangle, linear, input.slot()));
        case PERSPECTIVE -> bits(weigh(triangle, perspective, input.slot()) / inverseW);
      };
    }
    return switch (((Port.Fixed) input.port()).builtIn()) {
      case FRONT_FACING -> triangle.facesFront() ? -1 : 0;
      case PRIMITIVE_ID -> triangle.index();
      default -> 0;
    };
  }

  private double weigh(Triangle triangle, double[] weights, int slot) {
    double sum = 0;
    for (int i = 0; i < 3; i++) {
      sum += weights[i] * vertices.number(triangle.corners()[i].vertex(), slot);
    }
    return sum;
  }

  private void flush() {
    if (filled == 0) {
      return;
    }
    machine.set(stage.count(), filled);
    machine.run();
    Register depths = stage.fragments().depth().orElse(position[2]);
    boolean clamps = clipsDepth && stage.fragments().depth().isPresent();
    for (int lane = 0; lane < filled; lane++) {
      float given = Float.intBitsToFloat(machine.get(depths, lane));
      float z = clamps ? Math.clamp(given, 0, 1) : given;
      if (machine.get(stage.covered(), lane) < 0
          && canvas.isKept(lane)
          && passesDepthTest(columns[lane], rows[lane], z)) {
        if (depthTest != null) {
          depthTest.image().buffer().words()[texel(depthTest.image(), columns[lane], rows[lane])] =
              bits(z);
        }
        canvas.paint(lane, columns[lane], rows[lane]);
      }
    }
    filled = 0;
  }

  private boolean passesDepthTest(int x, int y, float z) {
    return depthTest == null
        || depthTest
            .comparison()
            .passes(z, depthTest.image().buffer().floatAt(texel(depthTest.image(), x, y)));
  }

  private static int texel(Image image, int x, int y) {
    Image.Level level = image.levels().getFirst();
    return level.offset() + y * level.rowPitch() + x;
  }

  private static int bits(double value) {
    return Float.floatToRawIntBits((float) value);
  }
}
