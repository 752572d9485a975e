// A texture at the bottom of a pool, in the rain. Choose an image of your own for it.

struct Uniforms {
    resolution: vec2f,
    time: f32,
    depth: f32,
}

@group(0) @binding(0) var<uniform> u: Uniforms;
@group(0) @binding(1) var photo: texture_2d<f32>;
@group(0) @binding(2) var smooth_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let aspect = vec2f(u.resolution.x / u.resolution.y, 1.0);
    var slope = vec2f();
    for (var drop = 0.0; drop < 7.0; drop += 1.0) {
        let life = u.time * 0.22 + drop / 7.0;
        let centre = fract((floor(life) * 7.0 + drop) * vec2f(0.755, 0.57) + 0.2);
        let offset = (uv - centre) * aspect;
        let ring = length(offset) - fract(life) * 0.6;
        let strength = exp(-ring * ring * 160.0) * (1.0 - fract(life));
        slope += offset / (length(offset) + 0.01) * sin(ring * 110.0) * strength;
    }
    let seen = textureSample(photo, smooth_sampler, uv + slope * u.depth * 0.04).rgb;
    let glint = dot(slope, vec2f(-0.5, -0.7));
    let water = mix(seen, vec3f(0.0, 0.35, 0.5), u.depth * 0.8);
    return vec4f(water + glint * 0.22 + pow(saturate(glint), 4.0), 1.0);
}
