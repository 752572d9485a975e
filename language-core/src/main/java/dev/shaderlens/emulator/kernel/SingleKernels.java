package dev.shaderlens.emulator.kernel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The interpreter's kernels, one for each primitive, made on first use and shared by all shaders.
 * Each takes a pair of operands, as {@link Shape.Stride#EITHER} describes, for each argument and
 * then for the result.
 */
public final class SingleKernels {
  private static final Map<Primitive, Kernel> MEMO = new ConcurrentHashMap<>();

  private SingleKernels() {}

  public static Kernel of(Primitive primitive) {
    return MEMO.computeIfAbsent(primitive, _ -> KernelWriter.define(shape(primitive)));
  }

  static Shape shape(Primitive primitive) {
    int arity = Snippet.of(primitive).parameters().size();
    List<Shape.Node> nodes =
        new ArrayList<>(Collections.nCopies(arity, new Shape.Load(Shape.Stride.EITHER)));
    nodes.add(new Shape.Apply(primitive, IntStream.range(0, arity).boxed().toList()));
    nodes.add(new Shape.Store(arity, Shape.Stride.EITHER));
    return new Shape(nodes);
  }
}
