package dev.shaderlens.emulator.inspect;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Floats;
import dev.shaderlens.emulator.library.Integers;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.emulator.translate.Invocation;
import dev.shaderlens.emulator.translate.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a named value into the colour that is drawn. */
final class ValueProbe implements Probe {
  private static final double BRIGHTEST_INTEGER = 255;

  private final int line;
  private final String name;
  private Invocation.@Nullable Cell color;

  ValueProbe(int line, String name) {
    this.line = line;
    this.name = name;
  }

  @Override
  public void begin(Invocation invocation, Scalars position) {
    color = invocation.cell(Scalars.repeat(4, invocation.builder().number(0)));
  }

  @Override
  public void value(Invocation invocation, Site site, Scalars value) {
    if (site.line() == line && site.name().equals(name)) {
      Builder builder = invocation.builder();
      List<Value> levels = new ArrayList<>();
      site.type()
          .forEachScalar(0, (type, _) -> levels.add(brightness(type, value.get(levels.size()))));
      Objects.requireNonNull(color)
          .set(
              Scalars.generate(
                      3,
                      i ->
                          levels.size() == 1
                              ? levels.getFirst()
                              : i < levels.size() ? levels.get(i) : builder.number(0))
                  .followedBy(Scalars.of(builder.number(1))));
    }
  }

  @Override
  public Optional<Scalars> color(Invocation invocation) {
    return Optional.ofNullable(color).map(Invocation.Cell::get);
  }

  private static Value brightness(SpirvType.Scalar type, Value value) {
    return switch (type) {
      case BOOL -> Floats.indicator(value);
      case SIGNED -> value.toFloat().times(1 / BRIGHTEST_INTEGER);
      case UNSIGNED -> Integers.unsignedToFloat(value).times(1 / BRIGHTEST_INTEGER);
      case FLOAT, HALF -> value;
    };
  }
}
