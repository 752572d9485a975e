package dev.shaderlens.wgsl.intrinsic;

import static dev.shaderlens.type.Scalar.ABSTRACT_FLOAT;
import static dev.shaderlens.type.Scalar.ABSTRACT_INT;
import static dev.shaderlens.type.Scalar.F16;
import static dev.shaderlens.type.Scalar.F32;
import static dev.shaderlens.type.Scalar.I32;
import static dev.shaderlens.type.Scalar.U32;
import static dev.shaderlens.wgsl.intrinsic.WgslIntrinsics.TABLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.shaderlens.constant.Arithmetic;
import dev.shaderlens.constant.ConstantException;
import dev.shaderlens.constant.Numbers;
import dev.shaderlens.constant.Operator;
import dev.shaderlens.constant.Value;
import dev.shaderlens.intrinsic.Mismatch;
import dev.shaderlens.intrinsic.Overload;
import dev.shaderlens.intrinsic.Resolution;
import dev.shaderlens.intrinsic.Resolved;
import dev.shaderlens.type.Access;
import dev.shaderlens.type.Special;
import dev.shaderlens.type.TexelFormat;
import dev.shaderlens.type.TextureType;
import dev.shaderlens.type.Type;
import java.util.List;
import org.junit.jupiter.api.Test;

class WgslIntrinsicsTest {
  private static final Type VEC2F = new Type.Vector(F32, 2);
  private static final Type VEC3F = new Type.Vector(F32, 3);
  private static final Type TEXTURE = TextureType.sampled(TextureType.Dimension.D2, false, F32);
  private static final Type SAMPLER = new Type.Sampler(false);

  @Test
  void everyFunctionIsDescribed() {
    for (String name : TABLE.functionNames()) {
      for (Overload overload : TABLE.overloads(name)) {
        assertTrue(overload.description().endsWith("."), name);
      }
    }
  }

  @Test
  void abstractNumbersSurviveOnlyInConstantCalls() {
    List<Type> mixed = List.of(ABSTRACT_INT, ABSTRACT_FLOAT);
    assertEquals(
        ABSTRACT_FLOAT, ((Resolved) TABLE.function("max", List.of(), mixed, true)).result());
    assertEquals(F32, ((Resolved) TABLE.function("max", List.of(), mixed, false)).result());
    assertEquals("fn dpdx(e: f32) -> f32", call("dpdx", ABSTRACT_INT));
  }

  @Test
  void closesTypesFromArguments() {
    Type image =
        TextureType.storage(TextureType.Dimension.D1, false, TexelFormat.R32UINT, Access.READ);
    assertEquals(
        "fn textureLoad(t: texture_storage_1d<r32uint, read>, coords: i32) -> vec4u",
        call("textureLoad", image, ABSTRACT_INT));
    assertEquals("fn frexp(e: vec2f) -> __frexp_result_vec2_f32", call("frexp", VEC2F));
    Resolution product =
        TABLE.operator(Operator.MULTIPLY, List.of(new Type.Matrix(F32, 2, 3), VEC2F), false);
    assertEquals(VEC3F, ((Resolved) product).result());
    Resolution matrix = TABLE.constructor("mat2x3", List.of(), List.of(VEC3F, VEC3F), false);
    assertEquals(new Type.Matrix(F32, 2, 3), ((Resolved) matrix).result());
  }

  @Test
  void saysWhichArgumentIsWrong() {
    assertEquals(
        "Argument 2 (`low`) of `clamp` must be `vec3f`, but is `f32`.",
        call("clamp", VEC3F, F32, F32));
    assertEquals(
        "Argument 1 (`e`) of `sin` must be a float or a vector of floats, but is `i32`.",
        call("sin", I32));
    assertEquals("`pow` takes 2 arguments, but is given 1.", call("pow", F32));
    assertEquals(
        "Argument 3 (`coords`) of `textureSample` must be `vec2f`, but is `vec3f`.",
        call("textureSample", TEXTURE, SAMPLER, VEC3F));
    assertEquals(
        "`vec3` needs 3 components, but is given 4.",
        show(TABLE.constructor("vec3", List.of(F32), List.of(VEC2F, VEC2F), false)));
    Mismatch sum = (Mismatch) TABLE.operator(Operator.ADD, List.of(F32, I32), false);
    assertEquals("`+` cannot be applied to `f32` and `i32`.", sum.message());
    assertEquals("Convert one side, for instance the right with `f32(…)`.", sum.hints().getFirst());
    Mismatch product =
        (Mismatch) TABLE.operator(Operator.MULTIPLY, List.of(I32, ABSTRACT_FLOAT), false);
    assertEquals(
        "Convert one side, for instance the left with `f32(…)`.", product.hints().getFirst());
  }

  @Test
  void narrowsOverloadsByTheFirstArguments() {
    assertEquals(2, TABLE.candidates("textureSample", List.of(TEXTURE, Special.ERROR)).size());
  }

  @Test
  void concreteIntegersWrapAndAbstractOnesDoNot() {
    assertEquals(
        new Value.Int(U32, 0), add(new Value.Int(U32, 0xFFFF_FFFFL), new Value.Int(U32, 1)));
    Value largest = new Value.Int(ABSTRACT_INT, Long.MAX_VALUE);
    assertThrows(ConstantException.class, () -> add(largest, largest));
    assertThrows(
        ConstantException.class, () -> add(new Value.Real(F16, 65504), new Value.Real(F16, 1)));
  }

  @Test
  void floatsSaturateToWhatBothTypesHold() {
    assertEquals(new Value.Int(I32, 2147483520), Numbers.convert(new Value.Real(F32, 0x1p40), I32));
    assertEquals(new Value.Int(U32, 0), Numbers.convert(new Value.Real(F32, -1.5), U32));
  }

  private static Value add(Value left, Value right) {
    return Arithmetic.operate(Operator.ADD, left.type(), List.of(left, right));
  }

  private static String call(String name, Type... arguments) {
    return show(TABLE.function(name, List.of(), List.of(arguments), true));
  }

  private static String show(Resolution resolution) {
    return switch (resolution) {
      case Resolved resolved -> TABLE.signature(resolved);
      case Mismatch mismatch -> mismatch.message();
    };
  }
}
