// Every shader starts with this, after a line that sets PLANES. Each shader adds its own Job and its output.
// layout.py describes how a field is stored.

struct Field {
    width: i32,
    height: i32,
    stride: i32,
    wraps_x: i32,
    wraps_y: i32,
    shift_x: i32,  // added to x on leaving the bottom of a torus, from 0 to width - 1
    shift_y: i32,  // added to y on leaving its right side
    padding: i32,
}

@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var<storage, read> cells: array<u32>;

fn word_index(stride: i32, column: i32, y: i32, plane: i32) -> i32 {
    return (y * stride + column) * PLANES + plane;
}

// Returns a word with its lowest `count` bits set.
fn low_bits(count: i32) -> u32 {
    return select((1u << u32(clamp(count, 0, 31))) - 1u, 0xffffffffu, count >= 32);
}

// Does floor division for value >= -1024 side. It is unsigned because drivers disagree on dividing negative numbers.
fn laps(value: i32, side: i32) -> i32 {
    return i32(u32(value + 1024 * side) / u32(side)) - 1024;
}

fn stored_word(column: i32, y: i32, plane: i32) -> u32 {
    if column < 0 || column >= job.field.stride || y < 0 || y >= job.field.height {
        return 0u;
    }
    return cells[word_index(job.field.stride, column, y, plane)];
}

// Returns the 32 cells from (x, y) rightwards, where all that lies outside the field is dead.
fn stored_cells(x: i32, y: i32, plane: i32) -> u32 {
    let offset = u32(x & 31);
    let low = stored_word(x >> 5u, y, plane) >> offset;
    if offset == 0u {
        return low;
    }
    return low | (stored_word((x >> 5u) + 1, y, plane) << (32u - offset));
}

// Returns the same cells, where a torus repeats for ever in the directions that it wraps.
fn repeated_cells(x: i32, y: i32, plane: i32) -> u32 {
    let field = job.field;
    let crosses_x = field.wraps_x != 0 && (x < 0 || x + 32 > field.width);
    let crosses_y = field.wraps_y != 0 && (y < 0 || y >= field.height);
    if !crosses_x && !crosses_y {
        return stored_cells(x, y, plane);
    }
    var word = 0u;
    // Each turn takes the cells up to the next seam.
    for (var filled = 0; filled < 32;) {
        var place = vec2(x + filled, y);
        var run = 32;
        if field.wraps_y != 0 {
            place += laps(place.y, field.height) * vec2(field.shift_x, -field.height);
        }
        if field.wraps_x != 0 {
            place += laps(place.x, field.width) * vec2(-field.width, field.shift_y);
            run = field.width - place.x;
        }
        if field.shift_y != 0 {
            place.y -= laps(place.y, field.height) * field.height;
        }
        word |= stored_cells(place.x, place.y, plane) << u32(filled);
        filled += run;
    }
    return word;
}

// Returns which of the 32 cells from (x, y) are in any state but 0.
fn occupied_cells(x: i32, y: i32) -> u32 {
    var word = 0u;
    for (var plane = 0; plane < PLANES; plane++) {
        word |= stored_cells(x, y, plane);
    }
    return word;
}
