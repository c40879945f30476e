//! Exchanging the rows and columns of a matrix of bits.

use std::array::from_fn;

use crate::{Search, SolveError};

/// The side of a square of bits that is turned at once.
pub(crate) const SIDE: usize = 64;
const WORD: usize = SIDE / 8;
/// So many squares side by side use up a cache line of each row.
const SQUARES_PER_BAND: usize = 8;

/// Writes each column of the `source` to a line of the `target`, which has a word for each [`SIDE`] rows.
///
/// Columns that have no line there are left out.
pub(crate) fn transpose(
    search: &Search<'_>,
    source: &[u8],
    row_bytes: usize,
    target: &mut [u8],
) -> Result<(), SolveError> {
    let line_words = source.len().div_ceil(SIDE * row_bytes);
    let bands = target.as_chunks_mut::<WORD>().0.chunks_mut(SQUARES_PER_BAND * SIDE * line_words);
    for (first_square, band) in (0..).step_by(SQUARES_PER_BAND).zip(bands) {
        search.checkpoint(0)?;
        for (place, rows) in source.chunks(SIDE * row_bytes).enumerate() {
            for (square, lines) in (first_square..).zip(band.chunks_mut(SIDE * line_words)) {
                let mut words = rows.chunks(row_bytes).map(|row| first_word(&row[WORD * square..]));
                let turned = turned(from_fn(|_| words.next().unwrap_or(0)));
                for (line, word) in lines.chunks_mut(line_words).zip(turned) {
                    line[place] = word.to_le_bytes();
                }
            }
        }
    }
    Ok(())
}

fn first_word(bytes: &[u8]) -> u64 {
    let short = || bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    bytes.first_chunk().map_or_else(short, |&word| u64::from_le_bytes(word))
}

/// Exchanges the two quarters that are off the diagonal, then does the same within each quarter, and so on.
fn turned(mut square: [u64; SIDE]) -> [u64; SIDE] {
    for half in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << half) + 1);
        for block in square.chunks_mut(2 * half) {
            let (upper, lower) = block.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> half ^ *lower) & low_halves;
                (*upper, *lower) = (*upper ^ difference << half, *lower ^ difference);
            }
        }
    }
    square
}
