package dev.shaderlens.emulator;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.resource.Image;
import dev.shaderlens.emulator.run.Executable;
import dev.shaderlens.emulator.run.Register;
import dev.shaderlens.emulator.translate.Port;
import dev.shaderlens.spirv.BuiltIn;
import dev.shaderlens.type.TexelFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * A fragment shader compiled to cover a {@link Screen}, a {@link Tile} at a time.
 *
 * @param tile the inputs for the left and top of a tile, in pixels
 * @param parameters how to set each parameter from the screen
 */
record ScreenStage(
    Executable executable,
    List<Register> tile,
    Map<Register, ToIntFunction<Screen>> parameters,
    Fragments<Register> fragments) {
  static ScreenStage compile(Shader shader, Task task, List<TexelFormat> targets) {
    return shader
        .entry()
        .translate(
            Task.LANES,
            task.bindings(),
            invocation -> {
              Inputs inputs = new Inputs(invocation.builder());
              Fragments<Value> fragments =
                  Fragments.shade(
                      invocation,
                      shader.newProbe(),
                      inputs.position,
                      inputs.covered(),
                      inputs::port,
                      targets);
              return () -> {
                Executable executable = task.link(invocation.builder(), fragments.all());

                return new ScreenStage(
                    executable,
                    executable.registers(inputs.tile.values()),
                    executable.byRegister(inputs.parameters),
                    fragments.map(executable::register));
              };
            });
  }

  void run(Task task, Screen screen, List<Image> targets) {
    Screen.Area area = screen.area();
    int step = screen.step();
    // A part of the screen must pair its pixels into quads just as the whole would.
    int left = area.left() - area.left() % (2 * step);
    int top = area.top() - area.top() % (2 * step);
    int across = Math.max(0, Math.ceilDiv(area.right() - left, Tile.WIDTH * step));
    int down = Math.max(0, Math.ceilDiv(area.bottom() - top, Tile.HEIGHT * step));
    task.inParallel(
        executable,
        (long) across * down,
        machine -> {
          parameters.forEach(
              (register, getter) -> machine.set(register, getter.applyAsInt(screen)));
          Canvas canvas = new Canvas(machine, fragments, targets, area, step);
          return index -> {
            int x = left + (int) index % across * Tile.WIDTH * step;
            int y = top + (int) index / across * Tile.HEIGHT * step;
            machine.setNumber(tile.get(0), x);
            machine.setNumber(tile.get(1), y);
            machine.run();
            canvas.paint(x, y);
          };
        });
  }

  /** Computes the shader's inputs from the position of the tile. */
  private static final class Inputs {
    private final Builder builder;
    private final Map<Value, ToIntFunction<Screen>> parameters = new HashMap<>();
    private final Scalars tile;
    private final Value step;
    private final Scalars middle;
    private final Scalars position;

    Inputs(Builder builder) {
      this.builder = builder;
      this.tile = Scalars.generate(2, _ -> builder.input(false));
      this.step = parameter(Screen::step);
      Scalars cell = Scalars.of(Tile.column(builder.lane()), Tile.row(builder.lane()));
      this.middle = tile.zip(cell.map(each -> each.toFloat().plus(0.5).times(step)), Value::plus);
      this.position =
          Scalars.of(
              middle.get(0).min(inLastQuad(Screen::width, cell.get(0))),
              middle.get(1).min(inLastQuad(Screen::height, cell.get(1))),
              builder.number(0),
              builder.number(1));
    }

    /**
     * Lanes beyond the screen repeat its last quad, lest they loop on positions that never occur.
     */
    private Value inLastQuad(ToIntFunction<Screen> size, Value cell) {
      Value firstCell = parameter(screen -> ((size.applyAsInt(screen) - 1) / screen.step()) & ~1);
      return firstCell.plus(cell.and(1).toFloat().plus(0.5)).times(step);
    }

    /** Whether any of a lane's block is in the area. */
    Value covered() {
      Value reach = step.times(0.5);
      return parameter(screen -> screen.area().left())
          .minus(reach)
          .below(middle.get(0))
          .both(parameter(screen -> screen.area().top()).minus(reach).below(middle.get(1)))
          .both(middle.get(0).below(parameter(screen -> screen.area().right()).plus(reach)))
          .both(middle.get(1).below(parameter(screen -> screen.area().bottom()).plus(reach)));
    }

    Value port(Port port) {
      if (!(port instanceof Port.Located located)) {
        return builder.truth(port.equals(new Port.Fixed(BuiltIn.FRONT_FACING, 0)));
      }
      Function<Screen, Screen.Gradient> gradient =
          screen -> screen.gradient(located.location(), located.component());
      Value perColumn = parameter(screen -> gradient.apply(screen).perU() / screen.width());
      Value perRow = parameter(screen -> gradient.apply(screen).perV() / screen.height());
      Value value =
          position
              .get(0)
              .fma(
                  perColumn,
                  position
                      .get(1)
                      .fma(perRow, parameter(screen -> gradient.apply(screen).constant())));
      return located.type().isFloat() ? value : value.toSigned();
    }

    private Value parameter(ToDoubleFunction<Screen> getter) {
      Value parameter = builder.parameter();
      parameters.put(
          parameter, screen -> Float.floatToRawIntBits((float) getter.applyAsDouble(screen)));
      return parameter;
    }
  }
}
