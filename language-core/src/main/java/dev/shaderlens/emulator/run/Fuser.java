package dev.shaderlens.emulator.run;

import dev.shaderlens.emulator.kernel.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Describes a run of operations as a shape, which stores only what is read after the run. */
final class Fuser {
  private final List<Shape.Node> nodes = new ArrayList<>();
  private final List<Register> operands = new ArrayList<>();
  private final Map<Register, Integer> contents = new HashMap<>();

  private final List<Operation> operations;

  /** Divides a run until each piece fits a kernel, and further where that is cheap. */
  static List<Fuser> divide(List<Operation> run) {
    Fuser whole = new Fuser(run);
    if (whole.shape().isShort()) {
      return List.of(whole);
    }
    Cut cut = Cut.narrowest(run);
    if (!cut.isCheap() && whole.shape().fitsOneKernel()) {
      return List.of(whole);
    }
    return Stream.of(run.subList(0, cut.index()), run.subList(cut.index(), run.size()))
        .flatMap(part -> divide(part).stream())
        .toList();
  }

  private Fuser(List<Operation> operations) {
    this.operations = operations;
    int end = operations.getLast().position();
    for (Operation operation : operations) {
      List<Integer> arguments = new ArrayList<>();
      operation.sources().forEach(source -> arguments.add(read(source)));
      int result = add(new Shape.Apply(operation.primitive(), arguments));
      contents.put(operation.target(), result);
      if (operation.lastUse() > end) {
        operands.add(operation.target());
        add(new Shape.Store(result, stride(operation.target())));
      }
    }
  }

  List<Operation> operations() {
    return operations;
  }

  Shape shape() {
    return new Shape(nodes);
  }

  int[] operands() {
    return operands.stream().mapToInt(Register::offset).toArray();
  }

  private int read(Register register) {
    return contents.computeIfAbsent(
        register,
        _ -> {
          operands.add(register);
          return add(new Shape.Load(stride(register)));
        });
  }

  private int add(Shape.Node node) {
    nodes.add(node);
    return nodes.size() - 1;
  }

  private static Shape.Stride stride(Register register) {
    return register.isVarying() ? Shape.Stride.VARYING : Shape.Stride.UNIFORM;
  }
}
