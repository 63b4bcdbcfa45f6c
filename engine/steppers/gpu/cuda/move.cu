// Copies a field into another rectangle, which holds all its live cells. Each thread copies a group of words.

struct MoveJob {
    Field field;
    int x, y;  // the new rectangle's corner, measured from the old one's
    int stride, height;
};

extern "C" __global__ void move(MoveJob job, const Word *words, Word *moved) {
    const Cells cells = {job.field, words};
    const int column = thread_x(), y = thread_y();
    if (column >= job.stride || y >= job.height) {
        return;
    }
    for (int plane = 0; plane < PLANES; plane++) {
        moved[word_index(job.stride, column, y, plane)] = cells.stored(job.x + 32 * column, job.y + y, plane);
    }
}
