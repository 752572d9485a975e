// A little of everything that shaders commonly use.
struct Scene {
    resolution: vec2<f32>,
    time: f32,
    view: mat4x4f,
    lights: array<vec4f, 4>,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) kind: u32,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var filtering: sampler;
@group(1) @binding(0) var<storage, read_write> counts: array<atomic<u32>>;

const TAU = 2.0 * 3.14159265;
override steps: i32 = 6;

/* Mixes the bits of a number. */
fn scramble(seed: ptr<function, u32>) -> f32 {
    *seed = (*seed ^ (*seed >> 15u)) * 0x2c1b3c6du;
    return f32(*seed & 0xffffu) / 65535.0;
}

fn shade(point: vec3f, kind: u32) -> vec3f {
    var total = vec3f(0.0);
    for (var i = 0; i < steps; i++) {
        let light = scene.lights[i % 4];
        let toward = normalize(light.xyz - point);
        if length(toward) < 0.5 && kind != 0u {
            continue;
        } else if total.x > 4.0 {
            break;
        }
        total += max(dot(toward, point), 0.0) * vec3f(1.0, 0.8, 0.6);
    }
    switch kind {
        case 1u, 2u: { return total * sin(scene.time * TAU); }
        default: { return clamp(pow(total, vec3f(0.45)), vec3f(0), vec3f(1)); }
    }
}

@fragment
fn paint(in: Varyings) -> @location(0) vec4f {
    var seed = u32(in.position.x) + 7u * u32(in.position.y);
    let texel = textureSample(picture, filtering, in.uv);
    let point = (scene.view * vec4f(in.position.xy / scene.resolution, fract(scene.time), 1.0)).xyz;
    let color = mix(texel.rgb, shade(point, in.kind), smoothstep(0.0, 1.0, scramble(&seed)));
    return vec4f(select(color, -color, color.r < 0.0), 1.0);
}

@compute @workgroup_size(8, 8)
fn count(@builtin(global_invocation_id) id: vec3<u32>) {
    workgroupBarrier();
    atomicAdd(&counts[min(id.x, arrayLength(&counts) - 1u)], 1u);
}
