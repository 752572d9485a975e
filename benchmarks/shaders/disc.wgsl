// Next to no arithmetic: the cost of a frame itself.
struct Uniforms {
    resolution: vec2f,
    time: f32,
}
@group(0) @binding(0) var<uniform> u: Uniforms;
@fragment fn main(@builtin(position) pos: vec4f) -> @location(0) vec4f {
    let uv = pos.xy / u.resolution;
    return vec4f(uv, smoothstep(0.3, 0.31, length(uv - 0.5)), 1);
}
