// Finishes rasterising, by turning the tallies into bytes. Each thread does four pixels.

struct ShadeJob {
    Field field;
    int area_bits;  // a pixel covers 2 ** area_bits cells
    int words;
};

// Returns the same shade as engine.native.painting. With no area, the lowest byte of a tally is a state.
INLINE Word shade_of(Count tally, int area_bits) {
    return area_bits && tally ? 1 + ((tally * 254) >> min(area_bits, 63)) : tally & 255;
}

extern "C" __global__ void shade(ShadeJob job, const Count *tallies, Word *pixels) {
    if (thread_x() >= job.words) {
        return;
    }
    Word four_pixels = 0;
    for (int pixel = 0; pixel < 4; pixel++) {
        four_pixels |= shade_of(tallies[4 * thread_x() + pixel], job.area_bits) << (8 * pixel);
    }
    pixels[thread_x()] = four_pixels;
}
