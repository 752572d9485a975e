import android.graphics.RuntimeShader
import org.intellij.lang.annotations.Language

@Language("AGSL")
private val BOKEH = """
    uniform float2 resolution;
    uniform float time;

    // Lights out of focus, like a café window at night.
    half4 main(float2 position) {
        float2 point = (position - resolution / 2.0) / resolution.y;
        float3 color = float3(0.07, 0.04, 0.1);
        for (float i = 0.0; i < 24.0; i++) {
            float2 center = float2(0.7 * sin(2.4 * i + 0.1 * time), 0.4 * cos(3.7 * i));
            float radius = 0.1 + 0.05 * sin(5.0 * i);
            float disc = 1.0 - smoothstep(0.85 * radius, radius, distance(point, center));
            color += disc * (0.2 + 0.14 * cos(i + float3(0.0, 0.9, 2.2)));
        }
        return half4(min(color, 1.0), 1.0);
    }
""".trimIndent()

fun bokeh() = RuntimeShader(BOKEH)
