// Sums each 256 numbers in workgroup memory. Workgroups: 16384,1,1. Each buffer: 16 MiB.
@group(0) @binding(0) var<storage> a: array<f32>;
@group(0) @binding(2) var<storage, read_write> c: array<f32>;
var<workgroup> w: array<f32, 256>;
@compute @workgroup_size(256) fn main(
    @builtin(global_invocation_id) id: vec3u,
    @builtin(local_invocation_index) l: u32,
    @builtin(workgroup_id) g: vec3u,
) {
    w[l] = a[id.x];
    workgroupBarrier();
    for (var s = 128u; s > 0u; s >>= 1u) {
        if (l < s) { w[l] += w[l + s]; }
        workgroupBarrier();
    }
    if (l == 0u) { c[g.x] = w[0]; }
}
