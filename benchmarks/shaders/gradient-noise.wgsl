// Gradient noise on a sine hash, and a few other transcendental functions.
struct Uniforms {
    resolution: vec2f,
    time: f32,
}
@group(0) @binding(0) var<uniform> u: Uniforms;
fn h(p: vec2f) -> vec2f {
    return fract(sin(vec2f(dot(p, vec2f(127.1, 311.7)), dot(p, vec2f(269.5, 183.3)))) * 43758.5453);
}
fn noise(p: vec2f) -> f32 {
    let i = floor(p);
    let f = fract(p);
    let w = smoothstep(vec2f(0), vec2f(1), f);
    return mix(
        mix(dot(h(i) - .5, f), dot(h(i + vec2f(1, 0)) - .5, f - vec2f(1, 0)), w.x),
        mix(dot(h(i + vec2f(0, 1)) - .5, f - vec2f(0, 1)), dot(h(i + 1) - .5, f - 1), w.x),
        w.y,
    );
}
@fragment fn main(@builtin(position) pos: vec4f) -> @location(0) vec4f {
    var p = pos.xy / u.resolution.y * 4.0;
    var s = 0.0;
    var a = 1.0;
    for (var i = 0; i < 4; i++) {
        s += a * noise(p);
        p = p * 2.0;
        a *= 0.5;
    }
    let an = atan2(pos.y - 300.0, pos.x - 500.0);
    return vec4f(s + 0.5, exp(-abs(s) * 3.0), tanh(an * 0.3) * 0.5 + 0.5, 1);
}
