// For compute.toys: one pass scatters points along a knot, and the next develops them into light.
#storage hits array<atomic<u32>>
#workgroup_count scatter 256 1 1

@compute @workgroup_size(256)
fn scatter(@builtin(global_invocation_id) id: uint3) {
    let size = textureDimensions(screen);
    let angle = float(id.x % 2048) / 2048 * 6.2831853;
    let strand = float(id.x / 2048) / 32;
    let radius = 0.28 + (0.04 + 0.13 * strand) * cos(5 * angle + 2 * strand + time.elapsed);
    let point = float2(size) / 2 + radius * float(size.y) * float2(cos(2 * angle), sin(2 * angle));
    atomicAdd(&hits[uint(point.y) * size.x + uint(point.x)], 1u);
}

@compute @workgroup_size(16, 16)
fn main_image(@builtin(global_invocation_id) id: uint3) {
    let size = textureDimensions(screen);
    if any(id.xy >= size) {
        return;
    }
    let count = float(atomicExchange(&hits[id.y * size.x + id.x], 0u));
    let light = count * float(size.y * size.y) / 400000;
    textureStore(screen, id.xy, float4(1 - exp(-light * float3(0.25, 0.9, 2.4) - 0.004), 1));
}
