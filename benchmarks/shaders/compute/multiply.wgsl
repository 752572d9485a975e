// Multiplies 256 by 256 matrices. Workgroups: 32,32,1. Each buffer: 16 MiB.
@group(0) @binding(0) var<storage> a: array<f32>;
@group(0) @binding(1) var<storage> b: array<f32>;
@group(0) @binding(2) var<storage, read_write> c: array<f32>;
@compute @workgroup_size(8, 8) fn main(@builtin(global_invocation_id) id: vec3u) {
    var s = 0.0;
    for (var k = 0u; k < 256u; k++) { s += a[id.y * 256u + k] * b[k * 256u + id.x]; }
    c[id.y * 256u + id.x] = s;
}
