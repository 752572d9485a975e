// A texel buffer as a colour table. The preview fills it with its test image; choose your own.

requires texel_buffers;

struct Uniforms {
    resolution: vec2f,
    time: f32,
}

@group(0) @binding(0) var<uniform> u: Uniforms;
@group(0) @binding(1) var palette: texel_buffer<rgba8unorm, read>;

override petals = 7;

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let p = (pixel.xy - u.resolution * 0.5) / u.resolution.y;
    let radius = length(p);
    let petal = abs(cos(atan2(p.y, p.x) * f32(petals) * 0.5 + radius * 3.0));
    let layer = log(radius + 0.02) * 3.2 - petal * 0.8 - u.time * 0.3;
    let entry = fract(floor(layer) * 0.137 + 0.31) * f32(textureDimensions(palette));
    let color = textureLoad(palette, u32(entry)).rgb;
    let shade = (0.45 + 0.7 * fract(layer)) * smoothstep(1.0, 0.96, fract(layer));
    return vec4f(color * shade * (1.2 - radius * 0.7), 1.0);
}
