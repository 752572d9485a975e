package dev.shaderlens.emulator.lanes;

import dev.shaderlens.emulator.kernel.Primitive;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Joins a product and the sum that alone uses it into one fused multiply-add. It spares what feeds
 * a floor or a sine: hash functions magnify the last bit there, and so would draw other noise than
 * they do where each operation is rounded.
 */
final class Contraction {
  private static final Set<Primitive> MAGNIFYING =
      EnumSet.of(Primitive.FLOOR, Primitive.SIN, Primitive.COS);
  private static final Set<Primitive> LINEAR =
      EnumSet.of(Primitive.PLUS, Primitive.MINUS, Primitive.TIMES);

  private Contraction() {}

  static void contract(List<List<Statement>> parts, List<Value> outputs) {
    List<Value> values = new ArrayList<>();
    Map<Value, Integer> uses = new HashMap<>();
    outputs.forEach(output -> uses.merge(output, 1, Integer::sum));
    parts.forEach(part ->
        Statement.walk(
            part,
            statement -> {
              statement.inputs().forEach(input -> uses.merge(input, 1, Integer::sum));
              if (statement instanceof Value value) {
                values.add(value);
              }
            }));
    Set<Value> sensitive = new HashSet<>();
    for (Value value : values.reversed()) {
      if (value.source() instanceof Source.Apply(Primitive primitive, List<Value> inputs)) {
        if (MAGNIFYING.contains(primitive)
            || (LINEAR.contains(primitive) && sensitive.contains(value))) {
          sensitive.addAll(inputs);
        } else if (primitive == Primitive.PLUS) {
          contract(value, uses);
        }
      }
    }
  }

  private static void contract(Value sum, Map<Value, Integer> uses) {
    List<Value> terms = sum.inputs();
    for (int i = 1; i >= 0; i--) {
      Value product = terms.get(i);
      if (product.is(Primitive.TIMES)
          && uses.getOrDefault(product, 0) == 1
          && product.isVarying()
          && product.home().equals(sum.home())) {
        sum.recompute(
            new Source.Apply(
                Primitive.FMA,
                List.of(product.inputs().get(0), product.inputs().get(1), terms.get(1 - i))));
        return;
      }
    }
  }
}
