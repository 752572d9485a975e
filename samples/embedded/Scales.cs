using SkiaSharp;

static class Scales
{
    // language=SkSL
    const string Source = """
        uniform float2 resolution;

        // 青海波: rows of overlapping waves.
        half4 main(float2 position) {
            float2 point = 5.0 * position / resolution.y;
            float radius = 0.0;
            for (float i = 0.0; i < 4.0; i++) {
                float row = floor(4.0 * point.y) + i - 1.0;
                float2 offset = float2(fract(point.x + row / 2.0) - 0.5, point.y - row / 4.0);
                radius = length(offset) < 0.5 ? length(offset) : radius;
            }
            float foam = smoothstep(0.3, 0.8, cos(50.27 * radius));
            return half4(mix(float3(0.05, 0.2, 0.45) + radius * 0.4, float3(0.95), foam), 1.0);
        }
        """;

    public static SKRuntimeEffect Create() => SKRuntimeEffect.CreateShader(Source, out _);
}
