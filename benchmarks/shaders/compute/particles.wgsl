// Moves an array of structs one step. Workgroups: 8192,1,1. Each buffer: 16 MiB.
struct P {
    p: vec3f,
    life: f32,
    v: vec3f,
    m: f32,
}
@group(0) @binding(2) var<storage, read_write> c: array<P>;
@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
    if (id.x >= arrayLength(&c)) { return; }
    var q = c[id.x];
    q.v += -q.p * inverseSqrt(dot(q.p, q.p) + 0.1) * 0.01;
    q.p += q.v * 0.01;
    if (q.p.y < -1.0) { q.v.y = -q.v.y; }
    q.life -= 0.01;
    c[id.x] = q;
}
