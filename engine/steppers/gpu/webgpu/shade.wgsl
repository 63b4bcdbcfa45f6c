// Finishes rasterising. It turns the tallies, which it reads as `cells`, into bytes. Each thread does four pixels.

struct Job {
    field: Field,
    area_bits: u32,  // a pixel covers 2 ** area_bits cells
    words: u32,
}

@group(0) @binding(2) var<storage, read_write> pixels: array<u32>;

// Returns the same shade as engine.native.painting, worked out in parts that fit 32 bits.
fn shade(tally: u32) -> u32 {
    if job.area_bits == 0u || tally == 0u {
        return tally & 255u;  // with no area, this byte is a state
    }
    if job.area_bits < 8u {
        return 1u + ((tally * 254u) >> job.area_bits);
    }
    let scaled = (tally >> 8u) * 254u + (((tally & 255u) * 254u) >> 8u);
    return 1u + select(scaled >> (job.area_bits - 8u), 0u, job.area_bits >= 40u);
}

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    if id.x < job.words {
        var word = 0u;
        for (var byte = 0u; byte < 4u; byte++) {
            word |= shade(cells[4u * id.x + byte]) << (8u * byte);
        }
        pixels[id.x] = word;
    }
}
