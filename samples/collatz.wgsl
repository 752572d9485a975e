// A compute shader without a picture: the preview shows its buffers as tables.

struct Journey {
    start: u32,
    steps: u32,
    peak: u32,
    growth: f32,
}

@group(0) @binding(0) var<storage, read_write> journeys: array<Journey, 64>;
@group(0) @binding(1) var<storage, read_write> longest: atomic<u32>;

override first = 1u;

@compute @workgroup_size(64)
fn travel(@builtin(local_invocation_index) index: u32) {
    let start = first + index;
    var peak = start;
    var steps = 0u;
    for (var n = start; n > 1; steps++) {
        n = select(n / 2, 3 * n + 1, n % 2 == 1);
        peak = max(peak, n);
    }
    journeys[index] = Journey(start, steps, peak, f32(peak) / f32(start));
    atomicMax(&longest, steps);
}
