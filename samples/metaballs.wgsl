// Ray marching: drops that melt into each other. Drag to walk around them.

struct Uniforms {
    resolution: vec2f,
    mouse: vec2f,
    time: f32,
}

@group(0) @binding(0) var<uniform> u: Uniforms;

override melt = 0.45;

fn nearest(p: vec3f) -> f32 {
    var gap = 10.0;
    for (var i = 0.0; i < 5.0; i += 1.0) {
        let centre = sin(vec3f(1.1, 0.8, 0.9) * u.time * 0.6 + vec3f(1.3, 2.9, 4.7) * i);
        let ball = distance(p, centre * vec3f(1.2, 0.55, 0.6)) - 0.38 - 0.04 * i;
        let blend = max(melt - abs(gap - ball), 0.0);
        gap = min(gap, ball) - blend * blend / (4.0 * melt + 1e-5);
    }
    return gap;
}

fn normal_at(p: vec3f) -> vec3f {
    let e = vec2f(0.002, 0.0);
    return normalize(
        vec3f(nearest(p + e.xyy), nearest(p + e.yxy), nearest(p + e.yyx)) - nearest(p),
    );
}

fn studio(ray: vec3f) -> vec3f {
    let wall = mix(vec3f(0.03, 0.02, 0.08), vec3f(0.14, 0.2, 0.42), ray.y * 0.9 + 0.4);
    let lamp = smoothstep(0.9, 0.96, dot(ray, normalize(vec3f(-0.5, 0.8, -0.5))));
    return max(wall, vec3f()) + lamp * 3.0;
}

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let p = (pixel.xy - u.resolution * 0.5) / u.resolution.y;
    let turn = u.mouse.x / u.resolution.x * 6.283;
    let camera = mat3x3f(cos(turn), 0, sin(turn), 0, 1, 0, -sin(turn), 0, cos(turn));
    let ray = camera * normalize(vec3f(p.x, -p.y, 1.4));
    var at = camera * vec3f(0, 0, -4) + ray * 2.0;
    var color = studio(ray);
    for (var i = 0; i < 48; i++) {
        let gap = nearest(at);
        if gap < 0.004 {
            let normal = normal_at(at);
            let facing = saturate(dot(normal, -ray));
            let film = 0.55 + 0.45 * cos(vec3f(0.0, 1.6, 3.0) + facing * 3.5 + at.x * 1.2 + 3.0);
            color = film * (0.5 + 0.45 * normal.y)
                + studio(reflect(ray, normal)) * (0.9 - 0.6 * facing);
            break;
        }
        if gap > 3.0 {
            break;
        }
        at += ray * gap;
    }
    return vec4f(pow(color, vec3f(0.7)), 1.0);
}
