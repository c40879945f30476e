//! Vectors of two halves. Each half is for one view, and has four lanes or sixteen bytes.

use std::arch::x86_64::*;
use std::mem::transmute;

pub(super) type Vector = __m256i;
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

/// For each of the `lanes`, the value that it names among those of its own half.
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn pick(values: Vector, lanes: Vector) -> Vector {
    _mm256_castps_si256(_mm256_permutevar_ps(_mm256_castsi256_ps(values), lanes))
}

#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn low_bits(values: Vector, bits: usize) -> Vector {
    _mm256_and_si256(values, _mm256_set1_epi32((1 << bits) - 1))
}

/// Words of 64 bits take two vectors: one for lanes 0 and 1 of each half, and one for the others.
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn of_words(word: impl Fn(usize, usize) -> u64) -> [Vector; 2] {
    let word = |view: usize, lane: usize| word(view, lane) as i64;
    [
        _mm256_setr_epi64x(word(0, 0), word(0, 1), word(1, 0), word(1, 1)),
        _mm256_setr_epi64x(word(0, 2), word(0, 3), word(1, 2), word(1, 3)),
    ]
}

/// The low 32 bits of each word, and the high ones.
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn split_words([first, second]: [Vector; 2]) -> (Vector, Vector) {
    let (first, second) = (_mm256_castsi256_ps(first), _mm256_castsi256_ps(second));
    (
        _mm256_castps_si256(_mm256_shuffle_ps::<0b10_00_10_00>(first, second)),
        _mm256_castps_si256(_mm256_shuffle_ps::<0b11_01_11_01>(first, second)),
    )
}
