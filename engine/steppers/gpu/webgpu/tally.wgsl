// Begins rasterising. It adds up the live cells of each pixel, or notes the state that the pixel shows.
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
    is_ranked: i32,  // whether a pixel of several cells shows a state
    ranks: array<vec4<u32>, 4>,  // two bits for each state, after two words of padding
}

@group(0) @binding(2) var<storage, read_write> tallies: array<atomic<u32>>;

// Returns a cell of the highest rank in a square, or 0. Its rank is in the top two bits, and its state in the lowest
// eight. Between them is noise from its place, so that no state of that rank is favoured.
fn prominent_cell(corner: vec2<i32>) -> u32 {
    var best = 0u;
    for (var row = 0; row < job.square_side; row++) {
        var planes: array<u32, PLANES>;
        for (var plane = 0; plane < PLANES; plane++) {
            planes[plane] = stored_cells(corner.x, corner.y + row, plane);
        }
        let occupied = occupied_cells(corner.x, corner.y + row) & low_bits(job.square_side);
        for (var left = occupied; left != 0u; left &= left - 1u) {
            var state = 0u;
            for (var plane = 0; plane < PLANES; plane++) {
                state |= ((planes[plane] >> firstTrailingBit(left)) & 1u) << u32(plane);
            }
            let rank = (job.ranks[state >> 6u][(state >> 4u) & 3u] >> (2u * (state & 15u))) & 3u;
            let place = (u32(corner.x) + firstTrailingBit(left)) * 0x9e3779b1u + u32(corner.y + row) * 0x85ebca77u;
            let noise = ((place ^ (place >> 15u)) * 0xc2b2ae3du) >> 10u;
            best = max(best, (rank << 30u) | (noise << 8u) | state);
        }
    }
    return best;
}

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
    } else if job.is_ranked != 0 {
        tally = prominent_cell(corner);
    } else {
        for (var row = 0; row < job.square_side; row++) {
            tally += countOneBits(occupied_cells(corner.x, corner.y + row) & low_bits(job.square_side));
        }
    }
    if tally != 0u {
        let pixel = (square + vec2(job.skipped_across, job.skipped_down)) >> vec2(job.pixel_shift);
        let place = pixel.y * job.pixels_across + pixel.x;
        if job.is_ranked != 0 {
            atomicMax(&tallies[place], tally);
        } else {
            atomicAdd(&tallies[place], tally);
        }
    }
}
