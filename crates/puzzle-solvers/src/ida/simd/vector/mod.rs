//! Vectors of two halves, in AVX2 or in WebAssembly. Each half is for one view, and has four lanes or sixteen bytes.

#[cfg_attr(target_arch = "x86_64", path = "avx2.rs")]
#[cfg_attr(target_family = "wasm", path = "simd128.rs")]
mod instructions;

use std::mem::transmute;

pub(super) use self::instructions::*;

pub(super) type Halves = [[u32; 4]; 2];

#[inline]
pub(super) fn of_lanes(lanes: Halves) -> Vector {
    // SAFETY: any 32 bytes are a vector.
    unsafe { transmute(lanes) }
}

#[inline]
pub(super) fn lanes_of(vector: Vector) -> Halves {
    // SAFETY: any 32 bytes are eight numbers.
    unsafe { transmute(vector) }
}

pub(super) fn of_bytes(bytes: [[u8; 16]; 2]) -> Vector {
    // SAFETY: any 32 bytes are a vector.
    unsafe { transmute(bytes) }
}

#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[inline]
pub(super) fn low_bits(values: Vector, bits: usize) -> Vector {
    and(values, splat32((1 << bits) - 1))
}
