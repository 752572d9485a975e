// Moiré: two sets of rings. The first string is filled into the second.
const rings = /* wgsl */ `
  fn rings(point: vec2f, center: vec2f) -> f32 {
    return sin(42 * distance(point, center));
  }
`;

export const moire = /* wgsl */ `
  struct Frame { resolution: vec2f, time: f32 }
  @group(0) @binding(0) var<uniform> frame: Frame;

  ${rings}

  @fragment
  fn main(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let point = (2 * position.xy - frame.resolution) / frame.resolution.y;
    let center = 0.3 * vec2f(cos(frame.time / 3), sin(frame.time / 2));
    let both = rings(point, center) + rings(point, -center);
    return vec4f(mix(vec3f(0.05, 0.1, 0.3), vec3f(0.5, 1, 0.9), both * both / 4), 1);
  }
`;
