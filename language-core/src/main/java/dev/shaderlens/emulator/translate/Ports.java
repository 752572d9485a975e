package dev.shaderlens.emulator.translate;

import dev.shaderlens.emulator.read.SpirvModule;
import dev.shaderlens.emulator.read.SpirvType;
import dev.shaderlens.spirv.BuiltIn;
import dev.shaderlens.spirv.Decoration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Lists the ports of an input or output variable, in the order of its scalars. */
final class Ports {
  private final SpirvModule module;
  private final List<Port> ports = new ArrayList<>();
  private int location;

  private Ports(SpirvModule module) {
    this.module = module;
  }

  static List<Port> of(SpirvModule module, int variable, SpirvType type) {
    Ports list = new Ports(module);
    list.add(type, module.decorations(variable), Port.Interpolation.PERSPECTIVE);
    return list.ports;
  }

  private void add(
      SpirvType type, Map<Decoration, Integer> decorations, Port.Interpolation inherited) {
    location = decorations.getOrDefault(Decoration.LOCATION, location);
    Port.Interpolation interpolation =
        decorations.containsKey(Decoration.FLAT)
            ? Port.Interpolation.FLAT
            : decorations.containsKey(Decoration.NO_PERSPECTIVE)
                ? Port.Interpolation.LINEAR
                : inherited;
    Integer builtIn = decorations.get(Decoration.BUILT_IN);
    if (builtIn != null) {
      BuiltIn known = SpirvModule.known(BuiltIn.of(builtIn), "built-in value");
      IntStream.range(0, type.scalars())
          .forEach(component -> ports.add(new Port.Fixed(known, component)));
    } else if (type instanceof SpirvType.Struct struct) {
      IntStream.range(0, struct.count())
          .forEach(i -> add(struct.part(i), module.decorations(struct.id(), i), interpolation));
    } else if (type instanceof SpirvType.Sequence sequence
        && !(sequence.item() instanceof SpirvType.Scalar)) {
      IntStream.range(0, sequence.count())
          .forEach(_ -> add(sequence.item(), Map.of(), interpolation));
    } else {
      // The second source of dual-source blending shares its location, and has nowhere to go.
      int at = decorations.getOrDefault(Decoration.INDEX, 0) == 0 ? location++ : -1;
      int first = decorations.getOrDefault(Decoration.COMPONENT, 0);
      IntStream.range(0, type.scalars())
          .forEach(i ->
              ports.add(
                  new Port.Located(
                      at, first + i, (SpirvType.Scalar) type.element(), interpolation)));
    }
  }
}
