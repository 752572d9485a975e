// Multiplies 512 by 512 matrices through workgroup memory. Workgroups: 32,32,1. Each buffer: 16 MiB.
@group(0) @binding(0) var<storage> a: array<f32>;
@group(0) @binding(1) var<storage> b: array<f32>;
@group(0) @binding(2) var<storage, read_write> c: array<f32>;
var<workgroup> ta: array<array<f32, 16>, 16>;
var<workgroup> tb: array<array<f32, 16>, 16>;
@compute @workgroup_size(16, 16) fn main(
    @builtin(global_invocation_id) id: vec3u,
    @builtin(local_invocation_id) l: vec3u,
) {
    var s = 0.0;
    for (var t = 0u; t < 32u; t++) {
        ta[l.y][l.x] = a[id.y * 512u + t * 16u + l.x];
        tb[l.y][l.x] = b[(t * 16u + l.y) * 512u + id.x];
        workgroupBarrier();
        for (var k = 0u; k < 16u; k++) { s += ta[l.y][k] * tb[k][l.x]; }
        workgroupBarrier();
    }
    c[id.y * 512u + id.x] = s;
}
