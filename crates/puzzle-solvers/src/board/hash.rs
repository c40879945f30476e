//! Zobrist hashing: a board's hash is a sum over its tiles, so a move changes it in constant time.

use super::Spot;

/// What a tile on a spot adds to a hash, which is wide enough that no two boards that are met will share one.
pub(crate) fn tile_hash(tile: Spot, spot: Spot) -> u128 {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    let key = u128::from(u32::from_le_bytes([tile.x, tile.y, spot.x, spot.y])) + 1;
    (0..3).fold(key, |mixed, _| (mixed ^ mixed >> 64).wrapping_mul(ODD))
}

/// The change to a board's hash when a tile moves on by so many cells. The hash is the sum over the tiles of
/// a random number for each, times its cell.
#[inline(always)]
pub(crate) fn hash_change(home: Spot, cells: i32) -> u64 {
    let mixed = (u64::from(u16::from_le_bytes([home.x, home.y])) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
    (mixed ^ mixed >> 32).wrapping_mul(cells as u64)
}
