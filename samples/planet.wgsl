// A vertex and a fragment shader on a mesh. The preview supplies a sphere; try the cube.

struct Uniforms {
    resolution: vec2f,
    time: f32,
}

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) ground: vec3f,
    @location(1) normal: vec3f,
}

@group(0) @binding(0) var<uniform> u: Uniforms;

override sea_level = 0.1;
override cloudy = true;

@vertex
fn place(@location(0) position: vec3f, @location(1) normal: vec3f) -> Surface {
    let turn = u.time * 0.25 + 0.6;
    let spin = mat3x3f(cos(turn), 0, sin(turn), 0, 1, 0, -sin(turn), 0, cos(turn));
    let tilt = mat3x3f(1, 0, 0, 0, 0.92, -0.39, 0, 0.39, 0.92);
    let world = tilt * spin * position;
    let clip = vec4f(
        world.xy * vec2f(u.resolution.y / u.resolution.x, 1) * 4.2,
        world.z + 2.5,
        world.z + 4.5,
    );
    return Surface(clip, position, tilt * spin * normal);
}

fn terrain(at: vec3f) -> f32 {
    var p = at * 2.6;
    var height = 0.0;
    for (var weight = 0.5; weight > 0.02; weight *= 0.55) {
        height += dot(sin(p), cos(p.yzx * 1.3 + 1.0)) * weight;
        p = p.zxy * 1.9 + sin(p.yzx) * 0.7 + 2.0;
    }
    return height;
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
    let normal = normalize(surface.normal);
    let height = terrain(surface.ground) - sea_level;
    var color: vec3f;
    if height < 0.0 {
        color = mix(vec3f(0.02, 0.13, 0.38), vec3f(0.1, 0.55, 0.68), exp(height * 6.0));
    } else {
        color = mix(vec3f(0.85, 0.78, 0.5), vec3f(0.16, 0.48, 0.2), smoothstep(0.0, 0.12, height));
        color = mix(color, vec3f(0.5, 0.42, 0.33), smoothstep(0.35, 0.8, height));
    }
    if cloudy {
        let cloud = terrain(surface.ground.zyx * vec3f(0.9, 2.0, 0.9) + u.time * 0.02 + 5.0);
        color = mix(color, vec3f(1.0), smoothstep(0.25, 0.95, cloud) * 0.9);
    }
    let day = smoothstep(-0.25, 0.8, dot(normal, normalize(vec3f(-0.7, 0.45, -0.55))));
    let air = pow(1.0 - saturate(-normal.z), 3.0) * vec3f(0.3, 0.55, 1.0);
    return vec4f(color * (0.07 + day) + air * (0.25 + day), 1.0);
}
