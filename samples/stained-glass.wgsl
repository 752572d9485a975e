// A compute shader that paints a storage texture: Voronoi cells as panes of glass.

@group(0) @binding(0) var<uniform> time: f32;
@group(0) @binding(1) var window: texture_storage_2d<rgba8unorm, write>;

override panes = 6.0;

fn random(cell: vec2i) -> vec2f {
    var bits = bitcast<vec2u>(cell) * vec2u(1597334673, 3812015801);
    bits = (bits.x ^ bits.y) * vec2u(1597334673, 3812015801);
    return vec2f(bits >> vec2u(8)) / 16777216.0;
}

@compute @workgroup_size(8, 8)
fn paint(@builtin(global_invocation_id) id: vec3u) {
    let size = vec2f(textureDimensions(window));
    let p = vec2f(id.xy) / size.y * panes;
    var first = 9.0;
    var second = 9.0;
    var pane = vec2f();
    for (var i = 0; i < 9; i++) {
        let cell = vec2i(p) + vec2i(i % 3, i / 3) - 1;
        let seed = random(cell);
        let away = distance(p, vec2f(cell) + 0.5 + 0.36 * sin(seed * 40.0 + time * 0.5));
        second = min(second, max(first, away));
        if away < first {
            first = away;
            pane = seed;
        }
    }
    let light = 1.35 - distance(vec2f(id.xy) / size, vec2f(0.4, 0.3));
    let glass = 0.55 + 0.45 * cos(pane.x * 2.5 + p.x / panes * 2.2 + vec3f(0.0, 1.7, 3.3) - 1.2);
    let lead = smoothstep(0.04, 0.07, second - first);
    let color = mix(vec3f(0.05, 0.04, 0.06), glass * light * (1.1 - first * 0.6), lead);
    textureStore(window, id.xy, vec4f(color, 1.0));
}
