// Finds the population and the bounds. Each thread reads a square of 32x32 cells.

struct Job {
    field: Field,
}

// All start at 0, so left and top are kept as distances from the far sides, and every bound is a maximum.
struct Survey {
    population: atomic<u32>,
    population_high_word: u32,  // always 0 on this device
    left_from_right: atomic<i32>,
    top_from_bottom: atomic<i32>,
    right: atomic<i32>,
    bottom: atomic<i32>,
}

@group(0) @binding(2) var<storage, read_write> survey: Survey;

@compute @workgroup_size(16, 16)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    let corner = 32 * vec2<i32>(id.xy);
    var population = 0u;
    var columns = 0u;
    var rows = 0u;
    for (var row = 0; row < 32; row++) {
        let word = occupied_cells(corner.x, corner.y + row);
        population += countOneBits(word);
        columns |= word;
        rows |= u32(word != 0u) << u32(row);
    }
    if population == 0u {
        return;
    }
    atomicAdd(&survey.population, population);
    atomicMax(&survey.left_from_right, job.field.width - corner.x - i32(firstTrailingBit(columns)));
    atomicMax(&survey.top_from_bottom, job.field.height - corner.y - i32(firstTrailingBit(rows)));
    atomicMax(&survey.right, corner.x + i32(firstLeadingBit(columns)) + 1);
    atomicMax(&survey.bottom, corner.y + i32(firstLeadingBit(rows)) + 1);
}
