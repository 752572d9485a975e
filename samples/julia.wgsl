// A Julia set. Click a pixel, and step through the turns of its orbit.

struct Uniforms {
    resolution: vec2f,
    time: f32,
}

@group(0) @binding(0) var<uniform> u: Uniforms;

override turns = 120;
override zoom = 1.0;

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let c = vec2f(-0.79, 0.15) + 0.012 * vec2f(sin(u.time * 0.4), cos(u.time * 0.3));
    var z = (pixel.xy - u.resolution * 0.5) / u.resolution.y * 1.85 / zoom;
    for (var i = 0; i < turns; i++) {
        z = vec2f(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
        if dot(z, z) > 256.0 {
            let lasted = (f32(i) + 4.0 - log2(log2(dot(z, z)))) / 120.0;
            let hue = 0.55 + 0.45 * cos(sqrt(lasted) * 7.0 + vec3f(1.2, 1.9, 2.9) + 0.6);
            return vec4f(hue * smoothstep(-0.02, 0.12, lasted), 1.0);
        }
    }
    return vec4f(0.03, 0.02, 0.08, 1.0);
}
