// Holds what all kernels share, after a line that sets PLANES. layout.py describes how a field is stored.
//
// Every kernel takes a job, a buffer to read and a buffer to write. A job is a row of integers that starts with Field.

#define INLINE __device__ __forceinline__

typedef unsigned int Word;
typedef unsigned long long Count;

constexpr Word ALL_BITS = 0xffffffffu;
constexpr Word FULL_WARP = 0xffffffffu;
constexpr int WARP_SIZE = 32;

template <int SIZE> struct Words {
    Word words[SIZE];
    INLINE Word &operator[](int index) { return words[index]; }
    INLINE Word operator[](int index) const { return words[index]; }
};

typedef Words<PLANES> Planes;

struct Field {
    int width;
    int height;
    int stride;
    int wraps_x;
    int wraps_y;
    int shift_x;  // added to x on leaving the bottom of a torus, from 0 to width - 1
    int shift_y;  // added to y on leaving its right side
    int padding;
};

// These return the thread's place in the whole launch.
INLINE int thread_x() { return blockIdx.x * blockDim.x + threadIdx.x; }
INLINE int thread_y() { return blockIdx.y * blockDim.y + threadIdx.y; }

INLINE long long word_index(int stride, int column, int y, int plane) {
    return ((long long)y * stride + column) * PLANES + plane;
}

// Returns a word with its lowest `count` bits set.
INLINE Word low_bits(int count) { return count >= 32 ? ALL_BITS : (1u << max(count, 0)) - 1; }

INLINE int floor_divide(int value, int side) { return (value < 0 ? value - side + 1 : value) / side; }

// Holds a field with its words.
struct Cells {
    Field field;
    const Word *__restrict__ words;

    INLINE Word word(int column, int y, int plane) const {
        const bool is_stored = column >= 0 && column < field.stride && y >= 0 && y < field.height;
        return is_stored ? words[word_index(field.stride, column, y, plane)] : 0;
    }

    // Returns the 32 cells from (x, y) rightwards, where all that lies outside the field is dead.
    INLINE Word stored(int x, int y, int plane) const {
        return __funnelshift_r(word(x >> 5, y, plane), word((x >> 5) + 1, y, plane), x & 31);
    }

    // Returns the same cells, where a torus repeats for ever in the directions that it wraps.
    INLINE Word repeated(int x, int y, int plane) const {
        Word cells = 0;
        // Each turn takes the cells up to the next seam.
        for (int filled = 0; filled < 32;) {
            int place_x = x + filled, place_y = y, run = 32;
            if (field.wraps_y) {
                const int laps = floor_divide(place_y, field.height);
                place_x += laps * field.shift_x;
                place_y -= laps * field.height;
            }
            if (field.wraps_x) {
                const int laps = floor_divide(place_x, field.width);
                place_x -= laps * field.width;
                place_y += laps * field.shift_y;
                run = field.width - place_x;
            }
            if (field.shift_y) {
                place_y -= floor_divide(place_y, field.height) * field.height;
            }
            cells |= stored(place_x, place_y, plane) << filled;
            filled += run;
        }
        return cells;
    }

    // Returns which of the 32 cells from (x, y) are in any state but 0.
    INLINE Word occupied(int x, int y) const {
        Word cells = 0;
        for (int plane = 0; plane < PLANES; plane++) {
            cells |= stored(x, y, plane);
        }
        return cells;
    }
};

// A warp holds one row of 1,024 cells, a word in each thread. These give each cell its neighbour in that row, and the
// row's two outermost cells a wrong one. All the threads must call them together.
INLINE Word west_of(Word own) { return __funnelshift_l(__shfl_up_sync(FULL_WARP, own, 1), own, 1); }
INLINE Word east_of(Word own) { return __funnelshift_r(own, __shfl_down_sync(FULL_WARP, own, 1), 1); }

#ifdef __CUDACC__
// Computes any function of three words, in one instruction. Its table is the function of 0xf0, 0xcc and 0xaa.
template <int TABLE> INLINE Word ternary(Word first, Word second, Word third) {
    Word result;
    asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(result) : "r"(first), "r"(second), "r"(third), "n"(TABLE));
    return result;
}
#endif
