//! Arithmetic on vectors of premultiplied pixels.
//!
//! All of it is inlined into a caller that was compiled for the running CPU. Nothing here or in
//! the figures uses fused multiply-add, whose rounding would differ between CPUs.

use fearless_simd::{Bytes, Select, Simd, SimdBase, SimdFloat, SimdInt};

/// The most pixels that a vector holds on any CPU: one cache line.
pub const MAX_LANES: usize = 16;

/// The numbers of the lanes.
#[inline(always)]
pub fn lanes<S: Simd>(simd: S) -> S::i32s {
    const STEPS: [i32; MAX_LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    S::i32s::from_slice(simd, &STEPS[..S::i32s::LEN])
}

/// The centres of a vector of columns, or of rows, from `first` on.
#[inline(always)]
pub fn centres<S: Simd>(simd: S, first: i32) -> S::f32s {
    lanes(simd).to_float::<S::f32s>() + 0.5 + first as f32
}

/// The x and the y of the pixel centres in the vector that starts at (`x`, `y`).
#[inline(always)]
pub fn along_row<S: Simd>(simd: S, x: i32, y: i32) -> (S::f32s, S::f32s) {
    (centres(simd, x), S::f32s::splat(simd, y as f32 + 0.5))
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, pixels: &[u32], at: usize) -> S::u32s {
    S::u32s::from_slice(simd, &pixels[at..at + S::u32s::LEN])
}

/// Clamps to the range from 0 to 1.
#[inline(always)]
pub fn saturate<S: Simd>(value: S::f32s) -> S::f32s {
    value.max(0.0).min(1.0)
}

#[inline(always)]
pub fn length<S: Simd>(x: S::f32s, y: S::f32s) -> S::f32s {
    (x * x + y * y).sqrt()
}

/// Turns a share from 0 to 1 into a weight from 0 to 255.
#[inline(always)]
pub fn weight<S: Simd>(share: S::f32s) -> S::u32s {
    (saturate::<S>(share) * 255.0 + 0.5).to_int::<S::i32s>().bitcast()
}

/// Keeps the first `count` pixels, and makes the others transparent.
#[inline(always)]
pub fn first_lanes<S: Simd>(simd: S, pixels: S::u32s, count: i32) -> S::u32s {
    lanes(simd).simd_lt(count).select(pixels, S::u32s::splat(simd, 0))
}

/// Each pixel's even and odd channels, times its weight.
#[inline(always)]
fn products<S: Simd>(pixels: S::u32s, weight: S::u32s) -> (S::u16s, S::u16s) {
    let pairs: S::u16s = pixels.bitcast();
    let weight: S::u16s = (weight | (weight << 16)).bitcast();
    ((pairs & 0xFF) * weight, (pairs >> 8) * weight)
}

/// Divides products by 255, to the nearest, and packs them into pixels again.
#[inline(always)]
fn pack<S: Simd>((even, odd): (S::u16s, S::u16s)) -> S::u32s {
    let (even, odd) = (even + 128, odd + 128);
    (((even + (even >> 8)) >> 8) | ((odd + (odd >> 8)) & 0xFF00)).bitcast()
}

#[inline(always)]
pub fn scale<S: Simd>(pixels: S::u32s, weight: S::u32s) -> S::u32s {
    pack::<S>(products::<S>(pixels, weight))
}

/// `start` at weight 0, and `end` at 255.
#[inline(always)]
pub fn mix<S: Simd>(start: S::u32s, end: S::u32s, weight: S::u32s) -> S::u32s {
    let (start, end) = (products::<S>(start, weight ^ 0xFF), products::<S>(end, weight));
    pack::<S>((start.0 + end.0, start.1 + end.1))
}

#[inline(always)]
pub fn over<S: Simd>(above: S::u32s, below: S::u32s) -> S::u32s {
    above + scale::<S>(below, !above >> 24)
}
