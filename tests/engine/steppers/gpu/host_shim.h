// Just enough of CUDA to run the real kernels on the processor. host_shim.py puts it before their source.
//
// Each thread of a block is a fibre, which pauses at every shuffle and barrier. A warp's lanes keep in step at
// shuffles, but each warp runs alone from one barrier to the next, so a missing barrier gives wrong cells.

#include <setjmp.h>
#include <stdlib.h>
#include <ucontext.h>

#define __device__
#define __global__
#define __forceinline__ inline
#define __launch_bounds__(threads, blocks)
#define __shared__ static

struct Place {
    unsigned x, y;
};

static Place threadIdx, blockIdx, blockDim;

namespace shim {

constexpr int LANES = 32, MOST_THREADS = 1024, STACK_BYTES = 1 << 16;

enum Pause { AT_SHUFFLE, AT_BARRIER, AT_END };

struct Fibre {
    jmp_buf place;
    Pause pause;
    int shuffles;
    unsigned offered[2];  // by turns, so that a lane which runs ahead spoils nothing that another has yet to read
};

static Fibre fibres[MOST_THREADS];
static char stacks[MOST_THREADS][STACK_BYTES];
static jmp_buf scheduler;
static int running, started;
static void (*run_thread)();

__attribute__((noinline)) static void pause(Pause reason) {
    fibres[running].pause = reason;
    if (!_setjmp(fibres[running].place)) {
        _longjmp(scheduler, 1);
    }
}

static void live() {
    for (;;) {
        pause(AT_END);
        run_thread();
    }
}

// Contexts are slow to switch, so they only give each fibre its stack.
static void start_fibre() {
    static ucontext_t context;
    getcontext(&context);
    context.uc_stack.ss_sp = stacks[started];
    context.uc_stack.ss_size = STACK_BYTES;
    makecontext(&context, live, 0);
    running = started++;
    if (!_setjmp(scheduler)) {
        setcontext(&context);
    }
}

__attribute__((noinline)) static Pause resume(int thread) {
    running = thread;
    threadIdx = {thread % blockDim.x, thread / blockDim.x};
    if (!_setjmp(scheduler)) {
        _longjmp(fibres[running].place, 1);
    }
    return fibres[running].pause;
}

// On a card it is undefined for lanes to part at a shuffle, or warps at a barrier.
static void require_same(Pause first, Pause second) {
    if (first != second) {
        abort();
    }
}

static Pause run_warp(int first_lane) {
    for (;;) {
        const Pause reason = resume(first_lane);
        for (int lane = 1; lane < LANES; lane++) {
            require_same(reason, resume(first_lane + lane));
        }
        if (reason != AT_SHUFFLE) {
            return reason;
        }
    }
}

static void run_block(int threads) {
    for (Pause reason = AT_BARRIER; reason != AT_END;) {
        reason = run_warp(0);
        for (int first_lane = LANES; first_lane < threads; first_lane += LANES) {
            require_same(reason, run_warp(first_lane));
        }
    }
}

static unsigned shuffle(unsigned value, int distance) {
    const int thread = running, turn = fibres[thread].shuffles++ & 1, lane = thread % LANES + distance;
    fibres[thread].offered[turn] = value;
    pause(AT_SHUFFLE);
    return lane >= 0 && lane < LANES ? fibres[thread + distance].offered[turn] : value;
}

struct Launch {
    void *job, *source, *target;
    Place blocks, threads;
};

template <class Job, class Source, class Target> void launch(void (*kernel)(Job, Source *, Target *), Launch *asked) {
    static auto chosen = kernel;
    static Launch now;
    chosen = kernel;
    now = *asked;
    run_thread = [] { chosen(*(Job *)now.job, (Source *)now.source, (Target *)now.target); };
    blockDim = now.threads;
    const int threads = blockDim.x * blockDim.y;
    while (started < threads) {
        start_fibre();
    }
    for (blockIdx.y = 0; blockIdx.y < now.blocks.y; blockIdx.y++) {
        for (blockIdx.x = 0; blockIdx.x < now.blocks.x; blockIdx.x++) {
            run_block(threads);
        }
    }
}

}  // namespace shim

#define EXPORT_LAUNCHER(kernel) extern "C" void launch_##kernel(shim::Launch *asked) { shim::launch(kernel, asked); }

template <class T> T __shfl_up_sync(unsigned, T value, int distance) { return shim::shuffle(value, -distance); }
template <class T> T __shfl_down_sync(unsigned, T value, int distance) { return shim::shuffle(value, distance); }
inline void __syncthreads() { shim::pause(shim::AT_BARRIER); }

inline int min(int a, int b) { return a < b ? a : b; }
inline int max(int a, int b) { return a > b ? a : b; }
template <class T> void atomicAdd(T *total, T value) { *total += value; }
template <class T> void atomicMax(T *greatest, T value) { *greatest = value > *greatest ? value : *greatest; }

inline unsigned long long joined(unsigned low, unsigned high) { return (unsigned long long)high << 32 | low; }
inline unsigned __funnelshift_l(unsigned low, unsigned high, int by) { return (joined(low, high) << (by & 31)) >> 32; }
inline unsigned __funnelshift_r(unsigned low, unsigned high, int by) { return joined(low, high) >> (by & 31); }
inline int __popc(unsigned word) { return __builtin_popcount(word); }
inline int __ffs(unsigned word) { return __builtin_ffs(word); }
inline int __clz(unsigned word) { return word ? __builtin_clz(word) : 32; }

template <int TABLE> unsigned ternary(unsigned first, unsigned second, unsigned third) {
    unsigned result = 0;
#pragma GCC unroll 8
    for (int entry = 0; entry < 8; entry++) {
        if ((TABLE >> entry) & 1) {
            result |= (entry & 4 ? first : ~first) & (entry & 2 ? second : ~second) & (entry & 1 ? third : ~third);
        }
    }
    return result;
}
