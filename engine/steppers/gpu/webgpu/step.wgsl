// Takes several generations in one pass, since one at a time would be bound by the card's memory.
//
// A workgroup copies a tile of 32 words by TILE_ROWS rows into its own memory and runs it there. The tile knows
// nothing of its surroundings, so each generation spoils one more cell of its border, and only the middle is stored:
// tiles overlap by half a word at the sides, and by DEPTH rows above and below. A thread owns a column of words.
//
// source.py adds TILE_ROWS and DEPTH, and the rule as `Summary`, `summarise` and `next_row`.

const TILE_WORDS = 32;
const THREADS_DOWN = 8;
const OWN_ROWS = TILE_ROWS / THREADS_DOWN;
const SIDE_BORDER = 16;

alias Planes = array<u32, PLANES>;

struct Job {
    field: Field,
    generations: i32,  // at most DEPTH
    parity: i32,  // of the first one
    first_band: i32,  // the row of tiles at which this dispatch starts
}

@group(0) @binding(2) var<storage, read_write> stepped: array<u32>;

var<workgroup> tile: array<u32, PLANES * TILE_ROWS * TILE_WORDS>;

// A place outside the tile wraps around. What is read there is wrong, but only spoils the border.
fn tile_index(column: i32, row: i32, plane: i32) -> i32 {
    return (plane * TILE_ROWS + (row & (TILE_ROWS - 1))) * TILE_WORDS + (column & (TILE_WORDS - 1));
}

fn tile_planes(column: i32, row: i32) -> Planes {
    var planes: Planes;
    for (var plane = 0; plane < PLANES; plane++) {
        planes[plane] = tile[tile_index(column, row, plane)];
    }
    return planes;
}

fn summary_at(column: i32, row: i32, odd: bool) -> Summary {
    return summarise(tile_planes(column - 1, row), tile_planes(column, row), tile_planes(column + 1, row), odd);
}

// Returns which of the 32 cells from (x, y) may live: none beyond an edge that does not wrap.
fn habitable(x: i32, y: i32) -> u32 {
    let field = job.field;
    let columns = select(low_bits(field.width - x) & ~low_bits(-x), 0xffffffffu, field.wraps_x != 0);
    return select(0u, columns, field.wraps_y != 0 || (y >= 0 && y < field.height));
}

fn load(column: i32, first_row: i32, corner: vec2<i32>) {
    for (var row = first_row; row < first_row + OWN_ROWS; row++) {
        for (var plane = 0; plane < PLANES; plane++) {
            tile[tile_index(column, row, plane)] = repeated_cells(corner.x + 32 * column, corner.y + row, plane);
        }
    }
}

fn take_generation(column: i32, first_row: i32, corner: vec2<i32>, odd: bool) {
    var next: array<Planes, OWN_ROWS>;
    var above = summary_at(column, first_row - 1, odd);
    var middle = summary_at(column, first_row, odd);
    for (var own = 0; own < OWN_ROWS; own++) {
        let below = summary_at(column, first_row + own + 1, odd);
        next[own] = next_row(above, middle, below, odd);
        above = middle;
        middle = below;
    }
    workgroupBarrier();
    for (var own = 0; own < OWN_ROWS; own++) {
        let mask = habitable(corner.x + 32 * column, corner.y + first_row + own);
        for (var plane = 0; plane < PLANES; plane++) {
            tile[tile_index(column, first_row + own, plane)] = next[own][plane] & mask;
        }
    }
    workgroupBarrier();
}

// A stored word is the high half of one of the tile's words and the low half of the next.
fn store(column: i32, first_row: i32, corner: vec2<i32>) {
    let field = job.field;
    let x = corner.x + SIDE_BORDER + 32 * column;
    if column == TILE_WORDS - 1 || x >= field.width {
        return;
    }
    let end = min(min(first_row + OWN_ROWS, TILE_ROWS - DEPTH), field.height - corner.y);
    for (var row = max(first_row, DEPTH); row < end; row++) {
        for (var plane = 0; plane < PLANES; plane++) {
            let word = (tile[tile_index(column, row, plane)] >> 16u) | (tile[tile_index(column + 1, row, plane)] << 16u);
            stepped[word_index(field.stride, x >> 5u, corner.y + row, plane)] = word & low_bits(field.width - x);
        }
    }
}

@compute @workgroup_size(TILE_WORDS, THREADS_DOWN)
fn main(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_id) thread: vec3<u32>) {
    let kept = vec2(32 * (TILE_WORDS - 1), TILE_ROWS - 2 * DEPTH);
    let corner = (vec2<i32>(group.xy) + vec2(0, job.first_band)) * kept - vec2(SIDE_BORDER, DEPTH);
    let column = i32(thread.x);
    let first_row = i32(thread.y) * OWN_ROWS;
    load(column, first_row, corner);
    workgroupBarrier();
    for (var generation = 0; generation < job.generations; generation++) {
        take_generation(column, first_row, corner, ((job.parity + generation) & 1) != 0);
    }
    store(column, first_row, corner);
}
