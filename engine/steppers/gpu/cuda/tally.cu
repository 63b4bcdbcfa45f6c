// Begins rasterising. It adds up the live cells of each pixel, or notes the state that the pixel shows.
// Each thread does a square, which is a pixel or a 32x32 part of one, so that no thread runs long at any zoom.

struct TallyJob {
    Field field;
    int square_side;
    int pixel_shift;  // a pixel is 2 ** pixel_shift squares a side
    int x, y;         // the corner of the first square, measured from the field's
    int squares_across, squares_down;
    int skipped_across, skipped_down;  // the squares of the first pixel that lie before the first square
    int pixels_across;
    int is_ranked;  // whether a pixel of several cells shows a state
    int padding[2];
    Word ranks[16];  // two bits for each state
};

// Returns a cell of the highest rank in a square, or 0. Its rank is in the top two bits, and its state in the lowest
// eight. Between them is noise from its place, so that no state of that rank is favoured.
INLINE Word prominent_cell(const TallyJob &job, const Cells &cells, int x, int y) {
    Word best = 0;
    for (int row = 0; row < job.square_side; row++) {
        Planes planes;
        for (int plane = 0; plane < PLANES; plane++) {
            planes[plane] = cells.stored(x, y + row, plane);
        }
        for (Word left = cells.occupied(x, y + row) & low_bits(job.square_side); left; left &= left - 1) {
            Word state = 0;
            for (int plane = 0; plane < PLANES; plane++) {
                state |= ((planes[plane] >> (__ffs(left) - 1)) & 1) << plane;
            }
            const Word rank = (job.ranks[state >> 4] >> (2 * (state & 15))) & 3;
            const Word place = Word(x + __ffs(left)) * 0x9e3779b1u + Word(y + row) * 0x85ebca77u;
            const Word cell = rank << 30 | ((place ^ place >> 15) * 0xc2b2ae3du) >> 10 << 8 | state;
            best = cell > best ? cell : best;
        }
    }
    return best;
}

extern "C" __global__ void tally(TallyJob job, const Word *words, Count *tallies) {
    if (thread_x() >= job.squares_across || thread_y() >= job.squares_down) {
        return;
    }
    const Cells cells = {job.field, words};
    const int x = job.x + thread_x() * job.square_side, y = job.y + thread_y() * job.square_side;
    Word found = 0;
    if (job.square_side == 1) {
        for (int plane = 0; plane < PLANES; plane++) {
            found |= (cells.stored(x, y, plane) & 1) << plane;
        }
    } else if (job.is_ranked) {
        found = prominent_cell(job, cells, x, y);
    } else {
        for (int row = 0; row < job.square_side; row++) {
            found += __popc(cells.occupied(x, y + row) & low_bits(job.square_side));
        }
    }
    if (found) {
        const int pixel_x = (thread_x() + job.skipped_across) >> job.pixel_shift;
        const int pixel_y = (thread_y() + job.skipped_down) >> job.pixel_shift;
        Count *total = &tallies[pixel_y * job.pixels_across + pixel_x];
        if (job.is_ranked) {
            atomicMax(total, (Count)found);
        } else {
            atomicAdd(total, (Count)found);
        }
    }
}
