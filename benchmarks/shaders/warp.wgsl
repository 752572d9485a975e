// Three bilinear samples at distorted coordinates.
struct Uniforms {
    resolution: vec2f,
    time: f32,
}
@group(0) @binding(0) var<uniform> u: Uniforms;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var linear: sampler;
@fragment fn main(@builtin(position) pos: vec4f) -> @location(0) vec4f {
    var uv = pos.xy / u.resolution;
    uv += 0.03 * sin(uv.yx * 14.0 + u.time);
    let r = textureSample(image, linear, uv + vec2f(0.005, 0)).r;
    let g = textureSample(image, linear, uv).g;
    let b = textureSample(image, linear, uv - vec2f(0.005, 0)).b;
    return vec4f(vec3f(r, g, b) * (1.0 - 0.5 * length(uv - 0.5)), 1);
}
