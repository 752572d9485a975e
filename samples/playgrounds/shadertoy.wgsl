// In the style of Shadertoy: quarter circles that join into winding paths.
fn shader_main(frag_coord: vec2f) -> vec4f {
    let point = 7 * frag_coord / i_resolution.y + vec2f(0.2 * i_time, 0);
    let flipped = fract(43.7 * sin(dot(floor(point), vec2f(12.1, 7.7)))) > 0.5;
    let inside = (fract(point) - 0.5) * vec2f(select(1.0, -1.0, flipped), 1);
    let from_path = abs(min(length(inside - 0.5), length(inside + 0.5)) - 0.5);
    let ink = 0.6 + 0.4 * cos(0.35 * (point.x + point.y) + vec3f(0, 1.2, 2.4));
    let cover = saturate((0.16 - from_path) * i_resolution.y / 7);
    return vec4f(mix(vec3f(0.06, 0.07, 0.12), ink * (1 - 2 * from_path), cover), 1);
}
