// Integer hashes, divisions, a switch, and a bubble sort of a private array.
struct Uniforms {
    resolution: vec2f,
    time: f32,
}
@group(0) @binding(0) var<uniform> u: Uniforms;
fn pcg(v: u32) -> u32 {
    let s = v * 747796405u + 2891336453u;
    let w = ((s >> ((s >> 28u) + 4u)) ^ s) * 277803737u;
    return (w >> 22u) ^ w;
}
@fragment fn main(@builtin(position) pos: vec4f) -> @location(0) vec4f {
    let p = vec2u(pos.xy);
    var a = array<u32, 9>();
    for (var i = 0u; i < 9u; i++) { a[i] = pcg(p.x / 3u + i + pcg(p.y / 5u)) % 251u; }
    for (var i = 0; i < 5; i++) {
        for (var j = 0; j < 8 - i; j++) {
            if (a[j] > a[j + 1]) {
                let t = a[j];
                a[j] = a[j + 1];
                a[j + 1] = t;
            }
        }
    }
    var c = 0.0;
    switch ((p.x / 64u + p.y / 64u) % 3u) {
        case 0u: { c = f32(countOneBits(p.x ^ p.y)) / 10.0; }
        case 1u: { c = f32((p.x * p.y) % 7u) / 7.0; }
        default: { c = 0.3; }
    }
    return vec4f(f32(a[4]) / 255.0, c, u.time * 0.1, 1);
}
