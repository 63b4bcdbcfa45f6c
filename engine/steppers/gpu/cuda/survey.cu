// Finds the population and the bounds. Each thread reads a square of 32x32 cells.

// All start at 0, so left and top are kept as distances from the far sides, and every bound is a maximum.
struct Survey {
    Count population;
    int left_from_right, top_from_bottom, right, bottom;
};

// Threads would queue for the one Survey, so each warp first combines its own, and its first thread writes the result.
INLINE bool is_first_in_warp() { return (threadIdx.y * blockDim.x + threadIdx.x) % WARP_SIZE == 0; }

INLINE void add_to(Count *total, int value) {
    for (int distance = WARP_SIZE / 2; distance; distance /= 2) {
        value += __shfl_down_sync(FULL_WARP, value, distance);
    }
    if (is_first_in_warp() && value) {
        atomicAdd(total, (Count)value);
    }
}

INLINE void raise_to(int *greatest, int value) {
    for (int distance = WARP_SIZE / 2; distance; distance /= 2) {
        value = max(value, __shfl_down_sync(FULL_WARP, value, distance));
    }
    if (is_first_in_warp() && value) {
        atomicMax(greatest, value);
    }
}

INLINE int lowest_bit(Word word) { return __ffs(word) - 1; }
INLINE int bit_length(Word word) { return 32 - __clz(word); }

extern "C" __global__ void survey(Field field, const Word *words, Survey *totals) {
    const Cells cells = {field, words};
    const int x = 32 * thread_x(), y = 32 * thread_y();
    int population = 0;
    Word columns = 0, rows = 0;
    for (int row = 0; row < 32; row++) {
        const Word word = cells.occupied(x, y + row);
        population += __popc(word);
        columns |= word;
        rows |= Word(word != 0) << row;
    }
    add_to(&totals->population, population);
    raise_to(&totals->left_from_right, population ? field.width - x - lowest_bit(columns) : 0);
    raise_to(&totals->top_from_bottom, population ? field.height - y - lowest_bit(rows) : 0);
    raise_to(&totals->right, population ? x + bit_length(columns) : 0);
    raise_to(&totals->bottom, population ? y + bit_length(rows) : 0);
}
