// wgsl
pub const TUNNEL: &str = r#"
    struct Frame { resolution: vec2f, time: f32 }
    @group(0) @binding(0) var<uniform> frame: Frame;

    // A chequered tunnel: depth ∝ 1 / radius.
    @fragment
    fn main(@builtin(position) position: vec4f) -> @location(0) vec4f {
        let point = (2 * position.xy - frame.resolution) / frame.resolution.y;
        let depth = 1 / (length(point) + 0.001) + frame.time;
        let tile = smoothstep(-0.1, 0.1, sin(6 * depth) * sin(8 * atan2(point.y, point.x) + depth));
        let color = mix(vec3f(0.25, 0.1, 0.5), 0.7 + 0.3 * cos(depth + vec3f(0, 1.5, 3)), tile);
        return vec4f(color * smoothstep(0.1, 0.9, length(point)), 1);
    }
"#;
