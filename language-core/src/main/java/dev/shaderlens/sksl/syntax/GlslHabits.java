package dev.shaderlens.sksl.syntax;

import dev.shaderlens.diagnostic.Finding;
import java.util.Optional;

/** The SkSL way to write what authors bring along from GLSL, Shadertoy and HLSL. */
public final class GlslHabits {
  private GlslHabits() {}

  /** Adds advice to a finding about a word, if there is any. */
  public static Finding advise(Finding finding, String word) {
    return advice(word).map(finding::hint).orElse(finding);
  }

  public static Optional<String> advice(String word) {
    return Optional.ofNullable(
        switch (word) {
          case "#define" -> "Write a constant, as in `const float PI = 3.14159;`, or a function.";
          case "#if", "#ifdef", "#ifndef", "#elif", "#else", "#endif" ->
              "Test a `const bool` with a plain `if`; Skia drops the branch that cannot run.";
          case "#include" -> "Join the sources in the host program before Skia compiles them.";
          case "gl_FragCoord", "sk_FragCoord", "fragCoord" ->
              "A runtime shader gets its position as the parameter of `half4 main(float2"
                  + " fragCoord)`; a fragment program reads `sk_FragCoord`.";
          case "gl_FragColor", "sk_FragColor", "fragColor" ->
              "A runtime effect returns its colour from `main`; a fragment program writes"
                  + " `sk_FragColor`.";
          case "gl_Position" -> "A vertex program writes `sk_Position`.";
          case "texture", "texture2D", "textureLod", "texelFetch", "sample", "sampler2D" ->
              "A runtime effect declares `uniform shader image;` and calls `image.eval(position)`,"
                  + " in pixels rather than from 0 to 1.";
          case "mainImage" ->
              "Write `half4 main(float2 fragCoord)` instead of `mainImage`, and return the colour.";
          case "iTime" ->
              "Declare it, as `uniform float iTime;`, and set it from the host program.";
          case "iResolution", "iMouse" ->
              "Declare it, as `uniform float2 " + word + ";`, and set it from the host program.";
          case "varying", "attribute" ->
              "A runtime effect has only uniforms and the parameters of `main`; GPU programs use"
                  + " `in` and `out`.";
          case "double" -> "The widest float is `float`.";
          case "lerp" -> "SkSL calls it `mix`.";
          case "frac" -> "SkSL calls it `fract`.";
          case "atan2" -> "Call `atan(y, x)`.";
          default -> null;
        });
  }

  /** How to do without a built-in function that GLSL ES 1.00 lacks. */
  public static String withoutVersion300(String function) {
    return switch (function) {
      case "round", "roundEven" -> "Or write `floor(x + 0.5)`.";
      case "trunc" -> "Or write `sign(x) * floor(abs(x))`.";
      case "tanh" -> "Or write `1 - 2 / (exp(2 * x) + 1)`.";
      case "abs", "sign", "min", "max", "clamp" -> "Or convert the arguments to `float`.";
      case "dFdx", "dFdy", "fwidth" ->
          "Or work out the size of a pixel from the coordinates, which are in pixels.";
      default -> "Or write a function of your own, with another name.";
    };
  }
}
