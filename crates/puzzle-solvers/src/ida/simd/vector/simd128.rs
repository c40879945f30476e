//! A vector in two of WebAssembly's. `avx2.rs` says what each function does.
//!
//! WebAssembly cannot shift each lane by an amount of its own, so swizzles and products stand in for that.

use std::arch::wasm32::*;
use std::array::from_fn;

use super::{Halves, of_bytes, of_lanes};

pub type Vector = [v128; 2];

pub fn is_available() -> bool {
    true
}

#[inline(always)]
fn each(half: impl Fn(usize) -> v128) -> Vector {
    [half(0), half(1)]
}

macro_rules! on_both_halves {
    ($($name:ident = $instruction:ident),*) => {$(
        #[inline(always)]
        pub fn $name(left: Vector, right: Vector) -> Vector {
            each(|half| $instruction(left[half], right[half]))
        }
    )*};
}

on_both_halves! {
    add8 = i8x16_add, add32 = i32x4_add, and = v128_and, equal32 = i32x4_eq,
    greater8 = i8x16_gt, max8 = i8x16_max, mul32 = i32x4_mul, shuffle8 = i8x16_swizzle, sub8 = i8x16_sub,
    xor = v128_xor
}

#[inline(always)]
pub fn splat8(value: i8) -> Vector {
    [i8x16_splat(value); 2]
}

#[inline(always)]
pub fn splat32(value: i32) -> Vector {
    [i32x4_splat(value); 2]
}

#[inline(always)]
pub fn shift_left32<const BITS: i32>(values: Vector) -> Vector {
    each(|half| i32x4_shl(values[half], BITS as u32))
}

#[inline(always)]
pub fn shift_right32<const BITS: i32>(values: Vector) -> Vector {
    each(|half| u32x4_shr(values[half], BITS as u32))
}

#[inline(always)]
pub fn pick(values: Vector, lanes: Vector) -> Vector {
    shuffle8(values, add32(mul32(lanes, splat32(0x0404_0404)), splat32(0x0302_0100)))
}

#[inline(always)]
pub fn spread(values: &Halves, lane: usize) -> Vector {
    each(|half| u32x4_splat(values[half][lane]))
}

#[inline(always)]
pub fn select(mask: Vector, chosen: Vector, other: Vector) -> Vector {
    each(|half| v128_bitselect(chosen[half], other[half], mask[half]))
}

#[inline(always)]
pub fn with_last_lanes(values: Vector, last: Vector) -> Vector {
    each(|half| i32x4_shuffle::<0, 1, 2, 7>(values[half], last[half]))
}

#[inline(always)]
pub fn times_sign_of_difference8(values: Vector, left: Vector, right: Vector) -> Vector {
    sub8(and(values, greater8(left, right)), and(values, greater8(right, left)))
}

#[inline(always)]
pub fn bit_down(bytes: Vector, places: Vector) -> Vector {
    let masks = shuffle8([u64x2_splat(0x8040_2010_0804_0201); 2], and(places, splat32(7)));
    each(|half| i8x16_eq(v128_and(bytes[half], masks[half]), masks[half]))
}

#[inline(always)]
pub fn byte_down(values: Vector, places: Vector) -> Vector {
    shuffle8(values, add32(places, of_lanes([[0, 4, 8, 12]; 2])))
}

#[inline(always)]
pub fn byte_up(bytes: Vector, places: Vector) -> Vector {
    mul32(bytes, pick(of_lanes([[1, 1 << 8, 1 << 16, 1 << 24]; 2]), places))
}

#[inline(always)]
pub fn not_negative(values: Vector, open: Vector) -> u8 {
    i32x4_bitmask(v128_andnot(v128_and(open[0], open[1]), v128_or(values[0], values[1])))
}

#[inline(always)]
pub fn of_each(value: impl Fn(usize, usize) -> u32) -> Vector {
    each(|half| u32x4(value(half, 0), value(half, 1), value(half, 2), value(half, 3)))
}

#[derive(Clone, Copy)]
pub struct Words([Vector; 2]);

pub struct Fields {
    /// For each vector of words, the swizzle that takes a field's two bytes to its lane.
    bytes: [Vector; 2],
    /// What takes the field from there to the lane's second byte.
    factors: Vector,
}

impl Fields {
    pub fn new(first_bit: impl Fn(usize, usize) -> usize) -> Self {
        let source = |part: usize, half: usize, lane: usize, byte: usize| match lane / 2 == part {
            true => (8 * (lane % 2) + first_bit(half, lane) / 8 + byte) as u8,
            false => u8::MAX,
        };
        Self {
            bytes: from_fn(|part| of_bytes(from_fn(|half| from_fn(|at| source(part, half, at / 4, at % 4))))),
            factors: of_each(|half, lane| 256 >> (first_bit(half, lane) % 8)),
        }
    }
}

impl Words {
    #[inline(always)]
    pub fn new(word: impl Fn(usize, usize) -> u64) -> Self {
        let pair = |lane: usize| each(|half| u64x2(word(half, lane), word(half, lane + 1)));
        Self([pair(0), pair(2)])
    }

    #[inline(always)]
    pub fn high(self) -> Vector {
        each(|half| i32x4_shuffle::<1, 3, 5, 7>(self.0[0][half], self.0[1][half]))
    }

    #[inline(always)]
    pub fn field_down(self, Fields { bytes, factors }: &Fields) -> Vector {
        let near = xor(shuffle8(self.0[0], bytes[0]), shuffle8(self.0[1], bytes[1]));
        shift_right32::<8>(mul32(near, *factors))
    }
}

/// Each term, and eight places on its negative.
pub struct Terms([v128; 2]);

impl Terms {
    pub fn new(term: impl Fn(usize) -> u16) -> Self {
        let signed = |place: usize| if place < 8 { term(place) } else { term(place - 8).wrapping_neg() };
        Self(of_bytes(from_fn(|byte| from_fn(|place| signed(place).to_le_bytes()[byte]))))
    }

    #[inline(always)]
    pub fn signed_sums(&self, places: Vector, signs: Vector) -> Vector {
        each(|half| {
            let signed =
                v128_or(v128_and(places[half], i8x16_splat(7)), v128_and(signs[half], i8x16_splat(8)));
            // A swizzle gives zero for a place beyond the table.
            let places = v128_or(signed, i8x16_eq(signs[half], i8x16_splat(0)));
            let pairs = |byte: usize| u16x8_extadd_pairwise_u8x16(i8x16_swizzle(self.0[byte], places));
            i32x4_extadd_pairwise_i16x8(i16x8_add(pairs(0), i16x8_shl(pairs(1), 8)))
        })
    }
}
