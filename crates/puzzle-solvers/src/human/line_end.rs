//! Finishing a row's last two tiles, by a search in the corner instead of a table of cases.

use std::collections::VecDeque;

use puzzle_core::Size;

use crate::board::Spot;

/// The unlocked cells of the 3×3 window at the top right.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    size: Size,
}

/// Where the two tiles and the blank stand.
type State = [Spot; 3];

impl Corner {
    pub(super) fn of(size: Size) -> Self {
        Self { size }
    }

    pub(super) fn contains(self, spot: Spot) -> bool {
        let columns: usize = if spot.y == 0 { 2 } else { 3 };
        spot.y < 3 && usize::from(spot.x) + columns >= self.size.width()
    }

    /// The cells that a blank outside can step into.
    pub(super) fn entrances(self) -> impl Iterator<Item = Spot> {
        let left: usize = self.size.width().saturating_sub(3);
        let bottom = (left..self.size.width()).map(|x| Spot::new(x, 2));
        bottom.chain((left > 0).then(|| Spot::new(left, 1)))
    }

    /// The shortest path of the blank that puts both `tiles` at the end of the top row.
    pub(super) fn finish(self, tiles: [Spot; 2], blank: Spot) -> Vec<Spot> {
        let homes: [Spot; 2] = [2, 1].map(|from_end| Spot::new(self.size.width() - from_end, 0));
        let index = |state: State| {
            state.iter().fold(0, |index, spot| index * 9 + usize::from(spot.y * 3 + spot.x % 3))
        };
        let start: State = [tiles[0], tiles[1], blank];
        let mut before: [Option<State>; 9 * 9 * 9] = [None; _];
        let mut queue: VecDeque<State> = VecDeque::new();
        let mut state: State = start;
        while state[..2] != homes {
            let [first, second, blank] = state;
            for (_, from) in blank.moves(self.size).filter(|&(_, from)| self.contains(from)) {
                let slid = |tile: Spot| if tile == from { blank } else { tile };
                let next: State = [slid(first), slid(second), from];
                if before[index(next)].is_none() {
                    before[index(next)] = Some(state);
                    queue.push_back(next);
                }
            }
            state = queue.pop_front().expect("six cells can bring any two tiles anywhere");
        }
        let trail = std::iter::successors(Some(state), |&state| before[index(state)]);
        let mut path: Vec<Spot> =
            trail.take_while(|&state| state != start).map(|[_, _, blank]| blank).collect();
        path.reverse();
        path
    }
}
