// A ray tracer over an array of structs, with mirrors and shadows: deep divergence.
struct Uniforms {
    resolution: vec2f,
    time: f32,
}
@group(0) @binding(0) var<uniform> u: Uniforms;
struct Sphere {
    c: vec3f,
    r: f32,
    col: vec3f,
    mirror: bool,
}
struct Hit {
    t: f32,
    i: i32,
}
var<private> scene: array<Sphere, 8>;
fn trace(o: vec3f, d: vec3f) -> Hit {
    var h = Hit(1e9, -1);
    for (var i = 0; i < 8; i++) {
        let s = scene[i];
        let oc = o - s.c;
        let b = dot(oc, d);
        let q = b * b - dot(oc, oc) + s.r * s.r;
        if (q > 0.0) {
            let t = -b - sqrt(q);
            if (t > 0.01 && t < h.t) { h = Hit(t, i); }
        }
    }
    return h;
}
@fragment fn main(@builtin(position) pos: vec4f) -> @location(0) vec4f {
    for (var i = 0; i < 8; i++) {
        let a = f32(i) * 0.785 + u.time;
        scene[i] = Sphere(
            vec3f(cos(a) * 2.0, sin(a * 2.0) * 0.6, 5.0 + sin(a) * 2.0),
            0.7,
            0.5 + 0.5 * cos(vec3f(0, 2, 4) + a),
            i % 2 == 0,
        );
    }
    let uv = (pos.xy * 2.0 - u.resolution) / u.resolution.y;
    var o = vec3f(0);
    var d = normalize(vec3f(uv.x, -uv.y, 1.8));
    var col = vec3f(0);
    var w = vec3f(1);
    for (var b = 0; b < 4; b++) {
        let h = trace(o, d);
        if (h.i < 0) {
            col += w * (0.5 + 0.4 * d.y);
            break;
        }
        let s = scene[h.i];
        o += d * h.t;
        let n = normalize(o - s.c);
        let l = normalize(vec3f(1, 2, -1));
        if (!s.mirror) {
            col += w * s.col * (0.1 + select(max(dot(n, l), 0.0), 0.0, trace(o, l).i >= 0));
            break;
        }
        w *= s.col;
        d = reflect(d, n);
    }
    return vec4f(col, 1);
}
