// For wgsl-play: a flower, with controls for its petals and colour.
import env::u;

@uniforms struct Controls {
    @auto resolution: vec2f,
    @auto time: f32,
    @range(3, 12, 1, 7) petals: f32,
    @color(1.0, 0.35, 0.5) tint: vec3f,
}

@fragment
fn main(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let point = (2 * position.xy - u.resolution) / u.resolution.y;
    var color = vec3f(0.05, 0.12, 0.14);
    for (var ring = 0.0; ring < 5; ring += 1) {
        let turn = u.petals * atan2(point.y, point.x) + 3.1416 * ring + 0.3 * u.time;
        let reach = (0.9 - 0.17 * ring) * (0.72 + 0.28 * abs(cos(turn / 2)));
        let petal = mix(u.tint, vec3f(1, 0.9, 0.5), ring / 4)
            * (0.35 + 0.65 * length(point) / reach);
        color = mix(color, petal, saturate((reach - length(point)) * u.resolution.y / 2));
    }
    return vec4f(color, 1);
}
