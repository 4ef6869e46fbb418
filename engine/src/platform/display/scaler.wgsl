// Each window pixel takes the mean of the frame's pixels that it covers. So all of those have
// the same size at any scale, and no edge is wider than one window pixel.

@group(0) @binding(0) var frame: texture_2d<f32>;
// Left, top, width and height, in window pixels.
@group(0) @binding(1) var<uniform> placement: vec4<f32>;

// One triangle that covers the viewport.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn shade(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(frame));
    // These products are whole numbers, which keeps whole multiples exact.
    let start = (floor(position.xy) - placement.xy) * size;
    let first = floor((start + 0.5) / placement.zw);
    let spill = saturate((start + size - (first + 1.0) * placement.zw) / size);

    let near = vec2<i32>(first);
    let far = vec2<i32>(min(first + 1.0, size - 1.0));
    let upper = mix(textureLoad(frame, near, 0), textureLoad(frame, vec2(far.x, near.y), 0), spill.x);
    let lower = mix(textureLoad(frame, vec2(near.x, far.y), 0), textureLoad(frame, far, 0), spill.x);
    return mix(upper, lower, spill.y);
}
