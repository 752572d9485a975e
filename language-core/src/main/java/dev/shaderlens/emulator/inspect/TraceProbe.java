package dev.shaderlens.emulator.inspect;

import dev.shaderlens.emulator.lanes.Statement;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.translate.Invocation;
import dev.shaderlens.emulator.translate.Probe;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Reports the lines and named values of the lanes at one pixel. */
final class TraceProbe implements Probe {
  private static final int MAX_SCALARS_SHOWN = 64;

  private final int x;
  private final int y;
  private final Recording recording;
  private @Nullable Value atPixel;

  TraceProbe(int x, int y, Recording recording) {
    this.x = x;
    this.y = y;
    this.recording = recording;
  }

  @Override
  public void begin(Invocation invocation, Scalars position) {
    atPixel = position.get(0).toSigned().equal(x).both(position.get(1).toSigned().equal(y));
    report(
        invocation,
        List.of(position.get(2)),
        (bits, lane) -> recording.begin(lane, Float.intBitsToFloat(bits[0])));
  }

  @Override
  public void line(Invocation invocation, int line, int column) {
    report(
        invocation,
        List.of(),
        (_, lane) -> recording.add(lane, () -> new Trace.Reached(line, column)));
  }

  @Override
  public void value(Invocation invocation, Site site, Scalars value) {
    if (!site.name().isEmpty() && value.size() <= MAX_SCALARS_SHOWN) {
      report(
          invocation,
          value.values(),
          (bits, lane) -> recording.add(lane, () -> ValueText.describe(site, bits)));
    }
  }

  private void report(Invocation invocation, List<Value> values, ObjIntConsumer<int[]> listener) {
    Value mask =
        invocation.builder().mask().both(invocation.alive()).both(Objects.requireNonNull(atPixel));
    invocation.builder().add(new Statement.Report(listener, values, mask));
  }
}
