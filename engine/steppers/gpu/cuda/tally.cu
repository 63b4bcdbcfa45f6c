// Begins rasterising. It adds up the live cells of each pixel, or notes the state if a pixel is one cell.
// Each thread does a square, which is a pixel or a 32x32 part of one, so that no thread runs long at any zoom.

struct TallyJob {
    Field field;
    int square_side;
    int pixel_shift;  // a pixel is 2 ** pixel_shift squares a side
    int x, y;         // the corner of the first square, measured from the field's
    int squares_across, squares_down;
    int skipped_across, skipped_down;  // the squares of the first pixel that lie before the first square
    int pixels_across;
};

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
    } else {
        for (int row = 0; row < job.square_side; row++) {
            found += __popc(cells.occupied(x, y + row) & low_bits(job.square_side));
        }
    }
    if (found) {
        const int pixel_x = (thread_x() + job.skipped_across) >> job.pixel_shift;
        const int pixel_y = (thread_y() + job.skipped_down) >> job.pixel_shift;
        atomicAdd(&tallies[pixel_y * job.pixels_across + pixel_x], (Count)found);
    }
}
