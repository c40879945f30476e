//! The sum of the tiles' squared distances from home, which favours moving the farthest tiles.

use puzzle_core::Direction;

use super::{Evaluator, Potential};
use crate::board::{MoveEvaluation, Position, Route, Spot, hash_change, offset, step};
use crate::platform::bits::members;

/// A score of one squared step. It is fine enough for the potential's fractions.
const UNIT: i32 = 16;

pub(crate) struct SquaredDistance {
    position: Position,
    potential: Potential,
    worth: i32,
}

impl SquaredDistance {
    pub(crate) fn new(position: &Position) -> Self {
        Self { position: position.clone(), potential: Potential::new(position), worth: 0 }
    }

    /// A good move gains more while the Manhattan distance is large.
    pub(crate) fn expect_distance(&mut self, distance: usize) {
        self.worth = (2 * distance * UNIT as usize / self.position.size().cells()) as i32;
    }

    /// Brings the potential up to date within `reach` of the blank.
    pub(crate) fn mend_potential(&mut self, reach: usize, rounds: usize) {
        self.potential.relax(&self.position, reach, rounds);
    }

    #[inline(always)]
    fn slide(&mut self, direction: Direction) {
        let ((x, y), blank) = (step(direction), self.position.blank);
        self.position.slide_from(Spot { x: blank.x.wrapping_sub(x as u8), y: blank.y.wrapping_sub(y as u8) });
    }
}

impl Evaluator for SquaredDistance {
    fn move_worth(&self) -> i32 {
        self.worth
    }

    #[inline(always)]
    fn visit(&mut self, route: Route<'_>, mut on_move: impl FnMut(MoveEvaluation)) {
        route.back.iter().rev().for_each(|direction| self.slide(direction.opposite()));
        route.onward.iter().for_each(|&direction| self.slide(direction));
        let (size, blank) = (self.position.size(), self.position.blank);
        for way in members(route.open & 0xf) {
            let direction = Direction::ALL[way % 4];
            let (x, y) = step(direction);
            let (from_x, from_y) = ((i32::from(blank.x) - x) as usize, (i32::from(blank.y) - y) as usize);
            if from_x >= size.width() || from_y >= size.height() {
                continue;
            }
            let from = Spot::new(from_x, from_y);
            let home = self.position.homes[from];
            let (to_x, to_y) = offset(from, home);
            let ahead = to_x * x + to_y * y;
            on_move(MoveEvaluation {
                direction,
                change: UNIT * (1 - 2 * ahead),
                prospect: (self.potential.at(from) * UNIT as f32) as i32,
                farther: if ahead > 0 { -1 } else { 1 },
                hash_change: hash_change(home, x + y * size.width() as i32),
            });
        }
    }
}
