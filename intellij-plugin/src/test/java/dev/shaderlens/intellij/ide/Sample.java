package dev.shaderlens.intellij.ide;

/** One shader in each language, alone and in a string. */
enum Sample {
  WGSL(
      "a.wgsl",
      """
      // Doubles <b>it</b>. 😀
      fn twice(amount: f32) -> f32 {
        return amount * 2;
      }
      @fragment fn main() -> @location(0) vec4f {
        var level = twice(0.25);
        level = twice(level);
        return vec4f(level);
      }
      """),
  SKSL(
      "a.sksl",
      """
      // Doubles <b>it</b>. 😀
      half twice(half amount) {
        return amount * 2;
      }
      half4 main(float2 p) {
        half level = twice(0.25);
        level = twice(level);
        return half4(level);
      }
      """),
  KOTLIN("A.kt", "val shader = RuntimeShader(\"\"\"\n" + SKSL.text + "\"\"\")\n"),
  JAVA(
      "A.java",
      "class A {\n  // language=WGSL\n  String code = \"\"\"\n" + WGSL.text + "\"\"\";\n}\n");

  final String name;
  final String text;

  Sample(String name, String text) {
    this.name = name;
    this.text = text;
  }
}
