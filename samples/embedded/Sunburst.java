import android.graphics.RuntimeShader;

final class Sunburst {
  static RuntimeShader create() {
    return new RuntimeShader(
        """
        uniform float2 resolution;
        uniform float time;

        // Twelve rays, 30° apart.
        half4 main(float2 position) {
            float2 point = (position - resolution / 2.0) / resolution.y;
            float ray = smoothstep(-0.1, 0.1, sin(12.0 * atan(point.y, point.x) + time));
            float3 color = mix(float3(0.95, 0.35, 0.2), float3(1.0, 0.65, 0.25), ray);
            return half4(mix(color, float3(1.0, 0.97, 0.8), exp(-9.0 * dot(point, point))), 1.0);
        }
        """);
  }
}
