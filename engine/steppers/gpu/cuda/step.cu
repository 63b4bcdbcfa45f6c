// Takes several generations in one pass, since one at a time would be bound by the card's memory.
//
// A block keeps a tile of 32 words by TILE_ROWS rows in its registers. Each warp has OWN_ROWS of the rows, and each
// thread one word of every such row. Neighbours to the west and east come by shuffles. Only a warp's first and last
// rows pass through shared memory, to the warps above and below.
//
// The tile knows nothing of its surroundings, so each generation spoils one more cell of its border, and only the
// middle is stored: tiles overlap by half a word at the sides, and by DEPTH rows above and below.
//
// An array stays in registers only while all its indices are constants, so every loop over Strip is unrolled.
// source.py supplies WARPS, OWN_ROWS, DEPTH and FLASHES, and the rule as `Summary`, `summarise` and `next_row`.

constexpr int THREADS = WARPS * WARP_SIZE;
constexpr int TILE_ROWS = WARPS * OWN_ROWS;
constexpr int SIDE_BORDER = 16;
constexpr int KEPT_WIDTH = 32 * WARP_SIZE - 2 * SIDE_BORDER;
constexpr int KEPT_HEIGHT = TILE_ROWS - 2 * DEPTH;

struct StepJob {
    Field field;
    int generations;  // at most DEPTH
    int parity;       // of the first one
    int first_band;   // the row of tiles at which this launch starts
};

// Holds one thread's cells: 32 across from (x, y), and OWN_ROWS down.
struct Strip {
    int x, y;
    Planes rows[OWN_ROWS];

    INLINE bool passes_side(const Field &field) const { return x < 0 || x + 32 > field.width; }
    INLINE bool passes_end(const Field &field) const { return y < 0 || y + OWN_ROWS > field.height; }
};

INLINE void load_stored(Strip &strip, const Cells &cells) {
#pragma unroll
    for (int row = 0; row < OWN_ROWS; row++) {
#pragma unroll
        for (int plane = 0; plane < PLANES; plane++) {
            strip.rows[row][plane] = cells.stored(strip.x, strip.y + row, plane);
        }
    }
}

// `repeated` is too long to unroll, so each row enters at the bottom and is moved up.
INLINE void load_across_seams(Strip &strip, const Cells &cells) {
#pragma unroll 1
    for (int y = strip.y; y < strip.y + OWN_ROWS; y++) {
#pragma unroll
        for (int row = 1; row < OWN_ROWS; row++) {
            strip.rows[row - 1] = strip.rows[row];
        }
#pragma unroll
        for (int plane = 0; plane < PLANES; plane++) {
            strip.rows[OWN_ROWS - 1][plane] = cells.repeated(strip.x, y, plane);
        }
    }
}

// Gets the rows just above and below the strip. At the tile's ends they are wrong, which only spoils the border.
INLINE void swap_edges(const Strip &strip, Planes &above, Planes &below) {
    __shared__ Planes first_rows[WARPS][WARP_SIZE], last_rows[WARPS][WARP_SIZE];
    const int thread = threadIdx.x, warp = threadIdx.y;
    first_rows[warp][thread] = strip.rows[0];
    last_rows[warp][thread] = strip.rows[OWN_ROWS - 1];
    __syncthreads();
    above = last_rows[max(warp - 1, 0)][thread];
    below = first_rows[min(warp + 1, WARPS - 1)][thread];
    __syncthreads();
}

INLINE void take_generation(Strip &strip, const Planes &row_above, const Planes &row_below, bool odd) {
    Summary above = summarise(row_above, odd), middle = summarise(strip.rows[0], odd);
#pragma unroll
    for (int row = 0; row < OWN_ROWS - 1; row++) {
        const Summary below = summarise(strip.rows[row + 1], odd);
        strip.rows[row] = next_row(above, middle, below, odd);
        above = middle;
        middle = below;
    }
    strip.rows[OWN_ROWS - 1] = next_row(above, middle, summarise(row_below, odd), odd);
}

// No cell may live beyond an edge that does not wrap. There is a bit here for each column, and each row, that is safe.
struct Habitat {
    Word columns, rows;

    INLINE Habitat(const Strip &strip, const Field &field)
        : columns(field.wraps_x ? ALL_BITS : low_bits(field.width - strip.x) & ~low_bits(-strip.x)),
          rows(field.wraps_y ? ALL_BITS : low_bits(field.height - strip.y) & ~low_bits(-strip.y)) {}

    INLINE void confine(Strip &strip) const {
        if ((columns & rows) == ALL_BITS) {
            return;
        }
#pragma unroll
        for (int row = 0; row < OWN_ROWS; row++) {
#pragma unroll
            for (int plane = 0; plane < PLANES; plane++) {
                strip.rows[row][plane] &= (rows & (1u << row)) ? columns : 0;
            }
        }
    }
};

// A stored word is the high half of one thread's word and the low half of the next thread's.
INLINE void align_with_field(Strip &strip) {
    strip.x += SIDE_BORDER;
#pragma unroll
    for (int row = 0; row < OWN_ROWS; row++) {
#pragma unroll
        for (int plane = 0; plane < PLANES; plane++) {
            const Word own = strip.rows[row][plane];
            strip.rows[row][plane] = __funnelshift_r(own, __shfl_down_sync(FULL_WARP, own, 1), SIDE_BORDER);
        }
    }
}

INLINE void store_middle(const Strip &strip, const Field &field, Word *stepped) {
    if (threadIdx.x == WARP_SIZE - 1 || strip.x >= field.width) {
        return;
    }
    const int first_row = threadIdx.y * OWN_ROWS;
    const int start = DEPTH - first_row, end = min(TILE_ROWS - DEPTH - first_row, field.height - strip.y);
    const Word columns = low_bits(field.width - strip.x);
    long long index = word_index(field.stride, strip.x >> 5, strip.y, 0);
#pragma unroll
    for (int row = 0; row < OWN_ROWS; row++, index += field.stride * PLANES) {
#pragma unroll
        for (int plane = 0; plane < PLANES; plane++) {
            if (row >= start && row < end) {
                stepped[index + plane] = strip.rows[row][plane] & columns;
            }
        }
    }
}

// Asking for no more than one block on a multiprocessor lets a thread have all the registers that it needs.
extern "C" __global__ void __launch_bounds__(THREADS, 1) step(StepJob job, const Word *words, Word *stepped) {
    const Field field = job.field;
    Strip strip = {};
    strip.x = (int)blockIdx.x * KEPT_WIDTH - SIDE_BORDER + 32 * (int)threadIdx.x;
    strip.y = ((int)blockIdx.y + job.first_band) * KEPT_HEIGHT - DEPTH + OWN_ROWS * (int)threadIdx.y;
    if ((field.wraps_x && strip.passes_side(field)) || (field.wraps_y && strip.passes_end(field))) {
        load_across_seams(strip, {field, words});
    } else {
        load_stored(strip, {field, words});
    }
    const Habitat habitat(strip, field);
#pragma unroll 1
    for (int generation = 0; generation < job.generations; generation++) {
        Planes above, below;
        swap_edges(strip, above, below);
        // As a constant, the parity leaves no branch among the gates.
        if (FLASHES && ((job.parity + generation) & 1)) {
            take_generation(strip, above, below, true);
        } else {
            take_generation(strip, above, below, false);
        }
        habitat.confine(strip);
    }
    align_with_field(strip);
    store_middle(strip, field, stepped);
}
