package dev.shaderlens.ir;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.shaderlens.testing.IrValidator;
import dev.shaderlens.text.Lines;
import dev.shaderlens.type.Scalar;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class IrValidatorTest {
  private static List<String> faults(Consumer<IrBuilder> body) {
    IrBuilder builder = new IrBuilder();
    body.accept(builder);
    Procedure main = builder.finish("main", List.of(), Special.VOID);
    return IrValidator.faults(
        new IrModule(
            Lines.of(""),
            List.of(new IrModule.Entry("main", Stage.FRAGMENT, List.of(), null, main)),
            Map.of()));
  }

  @Test
  void acceptsALoop() {
    assertEquals(
        List.of(),
        faults(builder -> builder.count("i", Constant.u32(0), 4, 1, i -> builder.declare("x", i))));
  }

  @Test
  void findsAValueThatLeftItsBlock() {
    List<String> faults =
        faults(builder -> {
          List<Operand> inner = new ArrayList<>();
          builder.when(
              Constant.of(Scalar.BOOL, 1), () -> inner.add(builder.named("x", Constant.u32(1))));
          builder.declare("y", inner.getFirst());
        });
    assertEquals(List.of("main: a value is used outside its scope"), faults);
  }

  @Test
  void findsAStoreOfAnotherType() {
    assertEquals(
        List.of("main: expected the address of f32, but found u32"),
        faults(builder ->
            builder.store(builder.declare("x", Constant.u32(1)), Constant.of(Scalar.F32, 1))));
  }

  @Test
  void findsABreakOutsideALoop() {
    assertEquals(
        List.of("main: a jump has nowhere to go"),
        faults(builder -> builder.add(Statement.Jump.BREAK)));
  }
}
