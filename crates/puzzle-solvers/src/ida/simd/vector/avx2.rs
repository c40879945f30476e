//! A vector in one register of x86-64. A number in a function's name is the bits of the parts that it works on.

use std::arch::x86_64::*;
pub use std::arch::x86_64::{
    __m256i as Vector, _mm256_add_epi8 as add8, _mm256_add_epi32 as add32, _mm256_and_si256 as and,
    _mm256_cmpeq_epi32 as equal32, _mm256_cmpgt_epi8 as greater8, _mm256_max_epi8 as max8,
    _mm256_mullo_epi32 as mul32, _mm256_set1_epi8 as splat8, _mm256_set1_epi32 as splat32,
    _mm256_shuffle_epi8 as shuffle8, _mm256_slli_epi32 as shift_left32, _mm256_srli_epi32 as shift_right32,
    _mm256_sub_epi8 as sub8, _mm256_xor_si256 as xor,
};
use std::array::from_fn;

use super::{Halves, of_bytes, of_lanes};

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
}

/// For each of the `lanes`, the value that it names among those of its own half.
#[target_feature(enable = "avx2")]
#[inline]
pub fn pick(values: Vector, lanes: Vector) -> Vector {
    _mm256_castps_si256(_mm256_permutevar_ps(_mm256_castsi256_ps(values), lanes))
}

/// One lane of each half, in all four.
#[target_feature(enable = "avx2")]
#[inline]
pub fn spread(values: &Halves, lane: usize) -> Vector {
    pick(of_lanes(*values), splat32(lane as i32))
}

/// `chosen` where a lane of the mask is all ones, and `other` where it is zero.
#[target_feature(enable = "avx2")]
#[inline]
pub fn select(mask: Vector, chosen: Vector, other: Vector) -> Vector {
    _mm256_blendv_epi8(other, chosen, mask)
}

/// Takes the last lane of each half from `last`.
#[target_feature(enable = "avx2")]
#[inline]
pub fn with_last_lanes(values: Vector, last: Vector) -> Vector {
    _mm256_blend_epi32::<0x88>(values, last)
}

/// Multiplies each value by the sign of `left` less `right`, which must not be negative themselves.
#[target_feature(enable = "avx2")]
#[inline]
pub fn times_sign_of_difference8(values: Vector, left: Vector, right: Vector) -> Vector {
    _mm256_sign_epi8(values, sub8(left, right))
}

/// Brings the bit that each of the `places` names, modulo eight, to the bottom of its lane. The rest means nothing.
#[target_feature(enable = "avx2")]
#[inline]
pub fn bit_down(bytes: Vector, places: Vector) -> Vector {
    _mm256_srlv_epi32(bytes, and(places, splat32(7)))
}

/// Brings the byte that each of the `places` names to the bottom of its lane. The rest means nothing.
#[target_feature(enable = "avx2")]
#[inline]
pub fn byte_down(values: Vector, places: Vector) -> Vector {
    _mm256_srlv_epi32(values, bits_below(places))
}

/// Takes each lane's byte to its place.
#[target_feature(enable = "avx2")]
#[inline]
pub fn byte_up(bytes: Vector, places: Vector) -> Vector {
    _mm256_sllv_epi32(bytes, bits_below(places))
}

/// The mask spares the compiler a check for shifts that are too long.
#[target_feature(enable = "avx2")]
#[inline]
fn bits_below(bytes: Vector) -> Vector {
    and(shift_left32::<3>(bytes), splat32(31))
}

/// The lanes that are `open`, and negative in neither half, a bit each.
#[target_feature(enable = "avx2")]
#[inline]
pub fn not_negative(values: Vector, open: Vector) -> u8 {
    let lanes = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_andnot_si256(values, open)));
    (lanes & lanes >> 4) as u8
}

#[target_feature(enable = "avx2")]
#[inline]
pub fn of_each(value: impl Fn(usize, usize) -> u32) -> Vector {
    let at = |lane: usize| value(lane / 4, lane % 4) as i32;
    _mm256_setr_epi32(at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7))
}

/// A word of 64 bits for each lane: one vector for lanes 0 and 1 of each half, and one for the others.
#[derive(Clone, Copy)]
pub struct Words([Vector; 2]);

/// For each lane, where a field of up to eight bits begins in its word.
pub struct Fields(Words);

impl Fields {
    #[target_feature(enable = "avx2")]
    pub fn new(first_bit: impl Fn(usize, usize) -> usize) -> Self {
        Self(Words::new(|half, lane| first_bit(half, lane) as u64))
    }
}

impl Words {
    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn new(word: impl Fn(usize, usize) -> u64) -> Self {
        let word = |half: usize, lane: usize| word(half, lane) as i64;
        Self([
            _mm256_setr_epi64x(word(0, 0), word(0, 1), word(1, 0), word(1, 1)),
            _mm256_setr_epi64x(word(0, 2), word(0, 3), word(1, 2), word(1, 3)),
        ])
    }

    /// The high 32 bits of each.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn high(self) -> Vector {
        self.narrow::<0b11_01_11_01>()
    }

    /// Brings each field to the bottom of its lane. The rest means nothing.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn field_down(self, Fields(Self(places)): &Fields) -> Vector {
        let shifted = |part: usize| _mm256_srlv_epi64(self.0[part], and(places[part], splat32(63)));
        Self([shifted(0), shifted(1)]).narrow::<0b10_00_10_00>()
    }

    #[target_feature(enable = "avx2")]
    #[inline]
    fn narrow<const PARTS: i32>(self) -> Vector {
        let Self([first, second]) = self;
        _mm256_castps_si256(_mm256_shuffle_ps::<PARTS>(
            _mm256_castsi256_ps(first),
            _mm256_castsi256_ps(second),
        ))
    }
}

/// Eight numbers to add up: their low bytes, and their high ones.
pub struct Terms([Vector; 2]);

impl Terms {
    pub fn new(term: impl Fn(usize) -> u16) -> Self {
        Self(from_fn(|byte| of_bytes([from_fn(|place| term(place % 8).to_le_bytes()[byte]); 2])))
    }

    /// Each byte of a lane has a place, which counts modulo eight, and a sign of -1, 0 or 1. Only the low sixteen bits
    /// of a sum mean anything.
    #[target_feature(enable = "avx2")]
    #[inline]
    pub fn signed_sums(&self, places: Vector, signs: Vector) -> Vector {
        let pairs = |byte: usize| _mm256_maddubs_epi16(shuffle8(self.0[byte], places), signs);
        _mm256_madd_epi16(_mm256_add_epi16(pairs(0), _mm256_slli_epi16::<8>(pairs(1))), _mm256_set1_epi16(1))
    }
}
