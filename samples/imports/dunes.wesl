// Dunes at dusk. Preview this file, then change a colour in lib/palette.wesl.
import package::lib::{noise::ridges, palette};

struct Frame {
    resolution: vec2f,
    time: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;

const LAYERS = 6;

@fragment
fn main(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let point = vec2f(position.x, frame.resolution.y - position.y) / frame.resolution.y;
    let sun = vec2f(0.68 * frame.resolution.x / frame.resolution.y, 0.66);
    var color = palette::sky(point.y, distance(point, sun));
    for (var layer = 0; layer < LAYERS; layer++) {
        let nearness = f32(layer + 1) / LAYERS;
        let along = point.x * (3 - 1.8 * nearness) + 7 * f32(layer) + 0.1 * frame.time * nearness;
        let below = 0.56 - 0.56 * nearness + 0.2 * ridges(along) - point.y;
        let cover = saturate(below * frame.resolution.y);
        color = mix(color, palette::sand(nearness, below), cover);
    }
    // Flags are set in shaderlens.json. This one has no value, so previews leave the grain out.
    @if(GRAIN)
    color += 0.04 * package::lib::noise::hash(position.x + 977 * position.y);
    return vec4f(color, 1);
}
