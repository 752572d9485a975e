// A sunset over the sea. Change a colour, move a slider, or click a pixel.

struct Uniforms {
    resolution: vec2f,
    time: f32,
}

@group(0) @binding(0) var<uniform> u: Uniforms;

override sun_height = 0.16;
override swell = 0.5;

const ZENITH = vec3f(0.07, 0.09, 0.3);
const DUSK = vec3f(0.72, 0.25, 0.45);
const HORIZON = vec3f(1.0, 0.56, 0.26);
const SUN = vec3f(1.0, 0.7, 0.38);
const SEA = vec3f(0.03, 0.06, 0.17);

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let centre = u.resolution * vec2f(0.5, 0.6);
    let p = (pixel.xy - centre) / u.resolution.y * vec2f(1, -1);
    var color: vec3f;
    if p.y > 0.0 {
        color = sky(p);
    } else {
        let depth = 1.0 / (0.03 - p.y);
        let slope = waves(vec2f(p.x, 1.0) * depth);
        let mirrored = abs(p.y + slope.y * 0.3);
        let light = sky(vec2f(p.x + slope.x * 0.2, mirrored));
        let gloss = 0.3 + 0.6 * exp(p.y * 7.0);
        color = mix(SEA, light, gloss);
    }
    return vec4f(color, 1.0);
}

// The slope of the water: ripples of several sizes and headings.
fn waves(at: vec2f) -> vec2f {
    var slope = vec2f();
    var size = 1.0;
    for (var i = 0; i < 6; i++) {
        let angle = 1.57 + sin(f32(i) * 2.4 + 0.6) * 0.9;
        let heading = vec2f(cos(angle), sin(angle));
        let phase = dot(at, heading) * 5.0 / size + slope.y * 3.0;
        slope += heading * cos(phase + u.time * 1.2) * 0.2;
        size *= 0.66;
    }
    return slope * swell * exp(-at.y * 0.07);
}

fn sky(p: vec2f) -> vec3f {
    var color = mix(HORIZON, DUSK, smoothstep(0.0, 0.3, p.y));
    color = mix(color, ZENITH, smoothstep(0.15, 0.68, p.y));
    let away = distance(p, vec2f(0.0, sun_height));
    color += HORIZON * 0.55 * exp(-away * 5.5);
    color = mix(color, SUN * 2.1, smoothstep(0.094, 0.09, away));
    color = mix(color, mix(DUSK, ZENITH, p.y + 0.2), clouds(p) * 0.6);
    return mix(color, mix(SEA, DUSK, 0.22), island(p));
}

fn clouds(p: vec2f) -> f32 {
    let drift = p.x + u.time * 0.015;
    let bands = sin(p.y * 43.0 + sin(drift * 2.7) * 1.6 + sin(drift * 9.0) * 0.25);
    let banks = sin(drift * 3.1 + p.y * 17.0 + 2.0);
    return smoothstep(0.3, 1.0, bands) * smoothstep(-0.3, 0.9, banks) * smoothstep(0.55, 0.2, p.y);
}

fn island(p: vec2f) -> f32 {
    let crags = 0.75 + 0.16 * sin(p.x * 17.0) + 0.06 * sin(p.x * 43.0) + 0.02 * sin(p.x * 113.0);
    let height = smoothstep(0.25, 0.85, abs(p.x + 0.08)) * crags * 0.17 - 0.004;
    return smoothstep(0.003, 0.0, p.y - height);
}
