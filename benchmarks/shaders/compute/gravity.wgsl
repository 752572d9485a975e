// The pull of 4,096 bodies on each other. Workgroups: 64,1,1. Each buffer: 16 MiB.
@group(0) @binding(0) var<storage> a: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> c: array<vec4f>;
@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
    let p = a[id.x];
    var f = vec3f(0);
    for (var j = 0u; j < 4096u; j++) {
        let d = a[j].xyz - p.xyz;
        let r = inverseSqrt(dot(d, d) + 0.01);
        f += d * (a[j].w * r * r * r);
    }
    c[id.x] = vec4f(f, 0);
}
