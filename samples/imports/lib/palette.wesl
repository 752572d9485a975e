import super::noise::wave;

const ZENITH = vec3f(0.16, 0.14, 0.38);
const HORIZON = vec3f(1.0, 0.62, 0.38);
const SHADOW = vec3f(0.2, 0.07, 0.18);

/// The sky at a height from 0 to 1, and at a distance from the sun.
fn sky(height: f32, from_sun: f32) -> vec3f {
    let haze = 0.03 * wave(24 * height);
    let glow = 0.35 * exp(-6 * from_sun) + 1 - smoothstep(0.07, 0.075, from_sun);
    return mix(HORIZON, ZENITH, smoothstep(0.45, 1.05, height + haze)) + glow * vec3f(1, 0.8, 0.5);
}

/// Near sand is dark, and every crest catches the light.
fn sand(nearness: f32, below_crest: f32) -> vec3f {
    return mix(0.9 * HORIZON, SHADOW, sqrt(nearness)) * (0.85 + 0.45 * exp(-14 * abs(below_crest)));
}
