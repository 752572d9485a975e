/// A number from 0 to 1 that looks random.
fn hash(seed: f32) -> f32 {
    var bits = bitcast<u32>(i32(seed)) * 0x9e3779b1;
    bits = (bits ^ (bits >> 15)) * 0x85ebca6b;
    return f32(bits >> 8) / 0x1000000;
}

/// A smooth curve from 0 to 1 that turns about once in each unit.
fn wave(x: f32) -> f32 {
    return mix(hash(floor(x)), hash(floor(x) + 1), smoothstep(0, 1, fract(x)));
}

/// The outline of a row of hills, from 0 to 1.
fn ridges(x: f32) -> f32 {
    return 0.8 * wave(x) + 0.2 * wave(2.3 * x + 11);
}
