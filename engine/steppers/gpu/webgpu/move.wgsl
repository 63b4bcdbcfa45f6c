// Copies a field into another rectangle, which holds all its live cells. Each thread copies a group of words.

struct Job {
    field: Field,
    x: i32,  // the new rectangle's corner, measured from the old one's
    y: i32,
    stride: i32,
    height: i32,
}

@group(0) @binding(2) var<storage, read_write> moved: array<u32>;

@compute @workgroup_size(16, 16)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    let column = i32(id.x);
    let y = i32(id.y);
    if column >= job.stride || y >= job.height {
        return;
    }
    for (var plane = 0; plane < PLANES; plane++) {
        moved[word_index(job.stride, column, y, plane)] = stored_cells(job.x + 32 * column, job.y + y, plane);
    }
}
