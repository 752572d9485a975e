package dev.shaderlens.preview;

import dev.shaderlens.emulator.Mesh;
import dev.shaderlens.emulator.Shader;
import dev.shaderlens.ir.Address;
import dev.shaderlens.ir.IrModule;
import dev.shaderlens.ir.Opcode;
import dev.shaderlens.ir.Procedure;
import dev.shaderlens.ir.Statement;
import dev.shaderlens.ir.Temporary;
import dev.shaderlens.ir.Variable;
import dev.shaderlens.type.AddressSpace;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A vertex shader, and what it can be given to draw. */
final class VertexStage {
  private final Shader shader;
  private final List<Variable> attributes;
  private final int tableLength;
  private final Map<Geometry, Mesh> meshes = new ConcurrentHashMap<>();

  VertexStage(IrModule module, IrModule.Entry entry, int[] spirv) {
    this.shader = Shader.load(spirv, entry.name());
    this.attributes = located(entry, AddressSpace.INPUT);
    this.tableLength = tableLength(new IrModule(module.lines(), List.of(entry), Map.of()));
  }

  /** The stage variables that have a location. */
  static List<Variable> located(IrModule.Entry entry, AddressSpace space) {
    return entry.variables(space).stream()
        .filter(variable -> variable.io().location() != null)
        .toList();
  }

  Shader shader() {
    return shader;
  }

  /** The likeliest first. */
  List<Geometry> geometries() {
    Variable position = Meshes.position(attributes);
    List<Geometry> all;
    Geometry likeliest;
    if (attributes.isEmpty()) {
      all = List.of(Geometry.TRIANGLE, Geometry.STRIP, Geometry.TRIANGLES, Geometry.SCREEN);
      likeliest =
          tableLength <= 3
              ? Geometry.TRIANGLE
              : tableLength == 4 ? Geometry.STRIP : Geometry.TRIANGLES;
    } else {
      all = List.of(Geometry.QUAD, Geometry.CUBE, Geometry.SPHERE, Geometry.SCREEN);
      likeliest =
          position != null
                  && position.type().partCount() > 2
                  && position.type().scalar() == Scalar.F32
              ? Geometry.SPHERE
              : Geometry.QUAD;
    }
    return Stream.concat(Stream.of(likeliest), all.stream()).distinct().toList();
  }

  Mesh mesh(Geometry geometry) {
    return meshes.computeIfAbsent(
        geometry,
        _ ->
            switch (geometry) {
              case TRIANGLE, SCREEN -> Mesh.of(3);
              case STRIP -> Mesh.of(4).indexed(new int[] {0, 1, 2, 2, 1, 3});
              case TRIANGLES -> Mesh.of(Math.max(6, tableLength - tableLength % 3));
              case QUAD, CUBE, SPHERE -> Meshes.matching(geometry, attributes);
            });
  }

  /** How many vertices the shader's own tables and switches have something for. */
  private static int tableLength(IrModule stage) {
    List<Integer> lengths = new ArrayList<>(List.of(0));
    for (Procedure procedure : stage.procedures()) {
      Statement.forEach(
          procedure.body(),
          statement -> {
            if (statement instanceof Statement.Switch choice) {
              lengths.add(
                  choice.cases().stream()
                      .mapToInt(each -> Math.max(each.values().size(), 1))
                      .sum());
            } else if (statement instanceof Statement.Apply apply
                && apply.operation() == Opcode.LOAD) {
              Address address = apply.address();
              if (!address.root().space().isHostShared()
                  && address.root().type() instanceof Type.Array table
                  && address.operands().stream().anyMatch(Temporary.class::isInstance)) {
                lengths.add(table.partCount());
              }
            }
          });
    }
    return Collections.max(lengths);
  }
}
