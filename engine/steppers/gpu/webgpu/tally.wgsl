// Begins rasterising. It adds up the live cells of each pixel, or notes the state if a pixel is one cell.
// Each thread does a square, which is a pixel or a 32x32 part of one, so that no thread runs long at any zoom.

struct Job {
    field: Field,
    square_side: i32,
    pixel_shift: u32,  // a pixel is 2 ** pixel_shift squares a side
    x: i32,  // the corner of the first square, measured from the field's
    y: i32,
    squares_across: i32,
    squares_down: i32,
    skipped_across: i32,  // the squares of the first pixel that lie before the first square
    skipped_down: i32,
    pixels_across: i32,
}

@group(0) @binding(2) var<storage, read_write> tallies: array<atomic<u32>>;

@compute @workgroup_size(16, 16)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    let square = vec2<i32>(id.xy);
    if square.x >= job.squares_across || square.y >= job.squares_down {
        return;
    }
    let corner = vec2(job.x, job.y) + square * job.square_side;
    var tally = 0u;
    if job.square_side == 1 {
        for (var plane = 0; plane < PLANES; plane++) {
            tally |= (stored_cells(corner.x, corner.y, plane) & 1u) << u32(plane);
        }
    } else {
        for (var row = 0; row < job.square_side; row++) {
            tally += countOneBits(occupied_cells(corner.x, corner.y + row) & low_bits(job.square_side));
        }
    }
    if tally != 0u {
        let pixel = (square + vec2(job.skipped_across, job.skipped_down)) >> vec2(job.pixel_shift);
        atomicAdd(&tallies[pixel.y * job.pixels_across + pixel.x], tally);
    }
}
