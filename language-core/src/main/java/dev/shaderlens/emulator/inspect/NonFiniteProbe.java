package dev.shaderlens.emulator.inspect;

import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Floats;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.translate.Invocation;
import dev.shaderlens.emulator.translate.Probe;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Remembers for each lane the first line that produced a NaN or an infinity. */
final class NonFiniteProbe implements Probe {
  private Invocation.@Nullable Cell firstLine;

  @Override
  public void begin(Invocation invocation, Scalars position) {
    firstLine = invocation.cell(Scalars.of(invocation.builder().integer(0)));
  }

  @Override
  public void value(Invocation invocation, Site site, Scalars value) {
    Invocation.Cell cell = Objects.requireNonNull(firstLine);
    Iterator<Value> scalars = value.values().iterator();
    site.type()
        .forEachScalar(
            0,
            (type, _) -> {
              Value scalar = scalars.next();
              if (type.isFloat()) {
                cell.set(
                    cell.get()
                        .map(line ->
                            line.equal(0)
                                .both(Floats.isFinite(scalar).not())
                                .select(invocation.builder().integer(site.line()), line)));
              }
            });
  }

  @Override
  public Optional<Scalars> color(Invocation invocation) {
    return Optional.ofNullable(firstLine).map(Invocation.Cell::get);
  }
}
