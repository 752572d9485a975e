package dev.shaderlens.emulator;

import dev.shaderlens.emulator.lanes.Builder;
import dev.shaderlens.emulator.lanes.Value;
import dev.shaderlens.emulator.library.Scalars;
import dev.shaderlens.emulator.library.Texels;
import dev.shaderlens.emulator.translate.Invocation;
import dev.shaderlens.emulator.translate.Port;
import dev.shaderlens.emulator.translate.Probe;
import dev.shaderlens.spirv.BuiltIn;
import dev.shaderlens.type.TexelFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The results of a fragment shader, as values while it is compiled and as registers afterwards.
 *
 * @param kept whether the fragment was not discarded
 * @param colors for each target the words of a texel, or none if the shader does not write it
 */
record Fragments<T>(T kept, Optional<T> depth, List<List<T>> colors) {
  /**
   * Runs a fragment shader.
   *
   * @param position the four components of the built-in position
   * @param covered the lanes that are not there only for derivatives
   */
  static Fragments<Value> shade(
      Invocation invocation,
      Probe probe,
      Scalars position,
      Value covered,
      Function<Port, Value> inputs,
      List<TexelFormat> targets) {
    Builder builder = invocation.builder();
    invocation.keepAlive(covered);
    invocation.watch(probe);
    probe.begin(invocation, position);
    Map<Port, Value> outputs =
        invocation.run(port ->
            !(port instanceof Port.Fixed(BuiltIn builtIn, int component))
                ? inputs.apply(port)
                : switch (builtIn) {
                  case FRAG_COORD -> position.get(component);
                  case HELPER_INVOCATION -> covered.not();
                  case SAMPLE_MASK -> builder.integer(1);
                  case SAMPLE_POSITION -> builder.number(0.5);
                  default -> inputs.apply(port);
                });
    Optional<Scalars> shown = probe.color(invocation);
    List<List<Value>> colors =
        IntStream.range(0, targets.size())
            .mapToObj(location ->
                (location == 0 && shown.isPresent() ? shown : color(builder, outputs, location))
                    .map(color -> new Texels(targets.get(location)).encode(color).values())
                    .orElse(List.of()))
            .toList();
    Value sampled =
        outputs
            .getOrDefault(new Port.Fixed(BuiltIn.SAMPLE_MASK, 0), builder.integer(1))
            .and(1)
            .equal(1);
    Value kept = invocation.alive().equals(covered) ? sampled : sampled.both(invocation.alive());
    return new Fragments<>(
        kept, Optional.ofNullable(outputs.get(new Port.Fixed(BuiltIn.FRAG_DEPTH, 0))), colors);
  }

  /** The four components of an output; those that it lacks are 0, 0, 1. */
  private static Optional<Scalars> color(Builder builder, Map<Port, Value> outputs, int location) {
    Value[] color = null;
    for (Map.Entry<Port, Value> output : outputs.entrySet()) {
      if (output.getKey() instanceof Port.Located port && port.location() == location) {
        Value zero = builder.integer(0);
        color =
            color != null
                ? color
                : new Value[] {
                  zero, zero, zero, port.type().isFloat() ? builder.number(1) : builder.integer(1)
                };
        color[port.component()] = output.getValue();
      }
    }
    return Optional.ofNullable(color).map(Scalars::of);
  }

  List<T> all() {
    return Stream.of(
            List.of(kept), depth.stream().toList(), colors.stream().flatMap(List::stream).toList())
        .flatMap(List::stream)
        .toList();
  }

  <R> Fragments<R> map(Function<T, R> function) {
    return new Fragments<>(
        function.apply(kept),
        depth.map(function),
        colors.stream().map(words -> words.stream().map(function).toList()).toList());
  }
}
