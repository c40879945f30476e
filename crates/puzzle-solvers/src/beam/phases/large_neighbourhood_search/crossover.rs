//! Crossover of two ways: where they pass through the same board, one may change from either to the other.

use std::collections::HashMap;

use puzzle_core::{Direction, Metric};

use crate::board::{Position, tile_hash};

/// The most memory for each move of a way.
pub(super) const BYTES_PER_MOVE: usize = 3 * size_of::<(u128, usize)>();

/// A way from `start` to the end of `way`, which takes the shorter of the two from each junction to the next.
/// The `rival` may end anywhere.
pub(super) fn best_of(
    start: &Position,
    way: &[Direction],
    rival: &[Direction],
    metric: Metric,
) -> Vec<Direction> {
    let places: HashMap<_, _> = hashes(start, way).zip(1..).collect();
    let (mut best, mut on_way, mut on_rival) = (Vec::new(), 0, 0);
    for (hash, rival_place) in hashes(start, rival).zip(1..) {
        let Some(&place) = places.get(&hash).filter(|&&place| place > on_way) else { continue };
        let (own, other) = (&way[on_way..place], &rival[on_rival..rival_place]);
        best.extend(std::cmp::min_by_key(own, other, |moves| metric.length(moves)));
        (on_way, on_rival) = (place, rival_place);
    }
    best.extend(&way[on_way..]);
    best
}

/// For the board after each move, a hash of how it differs from the start.
fn hashes(start: &Position, moves: &[Direction]) -> impl Iterator<Item = u128> {
    moves.iter().scan((start.clone(), 0_u128), |(position, hash), &direction| {
        let to = position.blank;
        position.play(&[direction]);
        let tile = position.homes[to];
        *hash = hash.wrapping_add(tile_hash(tile, to)).wrapping_sub(tile_hash(tile, position.blank));
        Some(*hash)
    })
}

#[cfg(test)]
mod tests {
    use puzzle_core::Direction::{Down, Left, Right, Up};
    use puzzle_core::Size;

    use super::*;
    use crate::board::Spot;

    /// Three turns around a square of four cells leave the board as it was.
    fn idling(turn: [Direction; 4]) -> Vec<Direction> {
        turn.repeat(3)
    }

    fn best(way: &[Direction], rival: &[Direction]) -> Vec<Direction> {
        let size = Size::new(6, 6).unwrap();
        best_of(&Position::solved(size, Spot::last(size)), way, rival, Metric::Single)
    }

    #[test]
    fn each_way_gives_its_better_part() {
        let (first, second) = (vec![Down, Down, Right], vec![Right, Down, Down]);
        // Seven moves of idling come to the same as the other five, made backward.
        let idle = idling([Down, Right, Up, Left]);
        let (long, short) = (idle[..7].to_vec(), crate::board::undone(idle[7..].to_vec()));
        let way = [&long[..], &first, &short, &second].concat();
        let rival = [&short[..], &first, &long, &second].concat();
        assert_eq!(best(&way, &rival), [&short[..], &first, &short, &second].concat());
    }

    #[test]
    fn a_rival_that_strays_is_left_at_its_last_junction() {
        let way = [idling([Down, Right, Up, Left]), vec![Right, Right, Down]].concat();
        assert_eq!(best(&way, &[Right, Right, Right, Right]), [Right, Right, Down]);
        assert_eq!(best(&way, &[]), way);
    }
}
