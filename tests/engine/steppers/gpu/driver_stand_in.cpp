// Stands in for NVIDIA's libcuda.so.1. It is compiled after the shim and one rule's kernels, which it runs.
//
// It refuses what the real driver documents as an error. The card's addresses cannot be read as the processor's.
// The environment gives the card's compute capability, which is 0 for no card, and the driver's version.

#include <cstring>
#include <map>
#include <string>

namespace stand_in {

enum Result {
    SUCCESS = 0,
    INVALID_VALUE = 1,
    OUT_OF_MEMORY = 2,
    NOT_INITIALIZED = 3,
    NO_DEVICE = 100,
    INVALID_DEVICE = 101,
    INVALID_IMAGE = 200,
    INVALID_CONTEXT = 201,
    NOT_FOUND = 500,
};

typedef unsigned long long Address;
typedef void (*Launcher)(shim::Launch *);

constexpr int CAPABILITY_MAJOR = 75, CAPABILITY_MINOR = 76;
constexpr unsigned BLOCKING_SYNC = 4, MOST_THREADS = 1024, MOST_BLOCKS_DOWN = 65535;
constexpr size_t MEMORY = 1 << 28;
constexpr Address ON_THE_CARD = 1ull << 62;

static bool is_initialised;
static int primary_context;
static thread_local void *current_context;
static std::map<Address, size_t> allocations;
static size_t allocated;

static int setting(const char *name) { return atoi(getenv(name)); }
static Result check_card(int card) { return !is_initialised ? NOT_INITIALIZED : card ? INVALID_DEVICE : SUCCESS; }
static Result check_context() { return current_context == &primary_context ? SUCCESS : INVALID_CONTEXT; }
static void *on_host(Address address) { return (void *)(address - ON_THE_CARD); }

static Result check_span(Address start, size_t bytes) {
    auto found = allocations.upper_bound(start);
    const bool is_inside = found != allocations.begin() && (--found, start + bytes <= found->first + found->second);
    return check_context() ? INVALID_CONTEXT : is_inside ? SUCCESS : INVALID_VALUE;
}

#define REQUIRE(check) \
    if (const Result fault = (check)) return fault

static Result cuInit(unsigned flags) {
    is_initialised = !flags && setting("STAND_IN_CAPABILITY");
    return flags ? INVALID_VALUE : is_initialised ? SUCCESS : NO_DEVICE;
}

static Result cuDriverGetVersion(int *version) {
    *version = setting("STAND_IN_VERSION");
    return SUCCESS;
}

static Result cuDeviceGet(int *card, int ordinal) { return check_card(*card = ordinal); }

static Result cuDeviceGetName(char *name, int length, int card) {
    memset(name, '?', length);  // the driver promises nothing after the name's end
    strcpy(name, "Stand-in card");
    return check_card(card);
}

static Result cuDeviceGetAttribute(int *value, int attribute, int card) {
    const int capability = setting("STAND_IN_CAPABILITY");
    *value = attribute == CAPABILITY_MAJOR ? capability / 10 : capability % 10;
    return attribute == CAPABILITY_MAJOR || attribute == CAPABILITY_MINOR ? check_card(card) : INVALID_VALUE;
}

static Result cuDevicePrimaryCtxSetFlags(int card, unsigned flags) {
    return flags == BLOCKING_SYNC ? check_card(card) : INVALID_VALUE;
}

static Result cuDevicePrimaryCtxRetain(void **context, int card) {
    *context = &primary_context;
    return check_card(card);
}

static Result cuCtxSetCurrent(void *context) {
    current_context = context;
    return check_context();
}

static Result cuMemGetInfo(size_t *free_bytes, size_t *total) {
    *free_bytes = MEMORY - allocated, *total = MEMORY;
    return check_context();
}

static Result cuMemAlloc(Address *address, size_t bytes) {
    REQUIRE(check_context());
    REQUIRE(!bytes ? INVALID_VALUE : bytes > MEMORY - allocated ? OUT_OF_MEMORY : SUCCESS);
    *address = (Address)memset(malloc(bytes), 0xA5, bytes) + ON_THE_CARD;
    allocated += allocations[*address] = bytes;
    return SUCCESS;
}

static Result cuMemFree(Address address) {
    REQUIRE(allocations.count(address) ? check_context() : INVALID_VALUE);
    allocated -= allocations[address];
    allocations.erase(address);
    free(on_host(address));
    return SUCCESS;
}

static Result cuMemsetD8(Address target, unsigned char value, size_t bytes) {
    REQUIRE(check_span(target, bytes));
    memset(on_host(target), value, bytes);
    return SUCCESS;
}

static Result cuMemcpyHtoD(Address target, const void *source, size_t bytes) {
    REQUIRE(check_span(target, bytes));
    memcpy(on_host(target), source, bytes);
    return SUCCESS;
}

static Result cuMemcpyDtoH(void *target, Address source, size_t bytes) {
    REQUIRE(check_span(source, bytes));
    memcpy(target, on_host(source), bytes);
    return SUCCESS;
}

// An image is machine code for a card that the compiler knows, and else PTX, which is text that ends in a NUL.
static Result cuModuleLoadData(const void **module, const char *image) {
    REQUIRE(check_context());
    *module = &primary_context;
    const bool is_new_card = setting("STAND_IN_CAPABILITY") >= 990;
    const bool is_valid = is_new_card ? strstr(image, ".entry step(") != nullptr : !memcmp(image, "\177ELF", 4);
    return is_valid ? SUCCESS : INVALID_IMAGE;
}

static Result cuModuleGetFunction(Launcher *function, void *module, const char *name) {
    static const std::map<std::string, Launcher> launchers = {
        {"step", launch_step},   {"move", launch_move},     {"shade", launch_shade},
        {"tally", launch_tally}, {"survey", launch_survey},
    };
    REQUIRE(module != &primary_context ? INVALID_VALUE : launchers.count(name) ? check_context() : NOT_FOUND);
    *function = launchers.at(name);
    return SUCCESS;
}

static Result cuLaunchKernel(Launcher function, unsigned blocks_x, unsigned blocks_y, unsigned blocks_z,
                             unsigned threads_x, unsigned threads_y, unsigned threads_z, unsigned shared_bytes,
                             void *stream, void **arguments, void **extra) {
    const bool has_blocks = blocks_x && blocks_y && blocks_y <= MOST_BLOCKS_DOWN && blocks_z == 1;
    const bool has_threads = threads_x && threads_y && threads_x * threads_y <= MOST_THREADS && threads_z == 1;
    REQUIRE(has_blocks && has_threads && !shared_bytes && !stream && !extra ? SUCCESS : INVALID_VALUE);
    const Address source = *(Address *)arguments[1], target = *(Address *)arguments[2];
    REQUIRE(check_span(source, 1));
    REQUIRE(check_span(target, 1));
    shim::Launch asked = {arguments[0], on_host(source), on_host(target), {blocks_x, blocks_y}, {threads_x, threads_y}};
    function(&asked);
    return SUCCESS;
}

}  // namespace stand_in

#define OFFER(call) {#call, (void *)stand_in::call}

// NVIDIA's bindings find every other call through this one.
extern "C" int cuGetProcAddress_v2(const char *name, void **call, int, unsigned long long, int *) {
    static const std::map<std::string, void *> calls = {
        OFFER(cuInit), OFFER(cuDriverGetVersion), OFFER(cuDeviceGet), OFFER(cuDeviceGetName),
        OFFER(cuDeviceGetAttribute), OFFER(cuDevicePrimaryCtxSetFlags), OFFER(cuDevicePrimaryCtxRetain),
        OFFER(cuCtxSetCurrent), OFFER(cuMemGetInfo), OFFER(cuMemAlloc), OFFER(cuMemFree), OFFER(cuMemsetD8),
        OFFER(cuMemcpyHtoD), OFFER(cuMemcpyDtoH), OFFER(cuModuleLoadData), OFFER(cuModuleGetFunction),
        OFFER(cuLaunchKernel),
    };
    *call = calls.count(name) ? calls.at(name) : nullptr;
    return stand_in::SUCCESS;
}
