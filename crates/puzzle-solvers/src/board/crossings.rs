//! A lower bound on slides: one slide takes at most one tile across each line between columns, or rows.

use std::ops::ControlFlow;

use puzzle_core::{Direction, Size};

use super::{Position, Spot};

/// No solution has fewer slides than this.
pub(crate) fn fewest_slides(position: &Position) -> usize {
    Crossings::of(position).fewest_slides()
}

/// For each direction and each line across it, the tiles that must still pass that way.
#[derive(Clone)]
pub(crate) struct Crossings([Vec<i16>; 4]);

/// One board on the path of a search. The path is a list, since a large board's would overflow the call stack.
#[derive(Clone, Copy)]
struct Frame {
    blank: Spot,
    /// The move that led here.
    last: Option<Direction>,
    /// How many of the four moves have been tried from here.
    tried: u8,
    /// The slides that may still be begun.
    left: usize,
    /// Whether one of the other axis may begin here.
    may_turn: [bool; 2],
}

/// 0 for up and down, and 1 for left and right.
pub(crate) fn axis(direction: Direction) -> usize {
    direction as usize / 2
}

impl Crossings {
    /// With every tile at home.
    pub(crate) fn none(size: Size) -> Self {
        Self([size.height(), size.height(), size.width(), size.width()].map(|lines| vec![0; lines]))
    }

    pub(crate) fn of(position: &Position) -> Self {
        let mut changes = Self::none(position.size());
        for (spot, home) in position.tiles() {
            changes.add_journey(0, spot.y, home.y);
            changes.add_journey(1, spot.x, home.x);
        }
        changes.summed()
    }

    /// Notes where a tile's journey along an axis begins and ends. The counts are right once they are summed.
    pub(crate) fn add_journey(&mut self, axis: usize, from: u8, to: u8) {
        let changes = &mut self.0[2 * axis + usize::from(from < to)];
        changes[usize::from(from.min(to))] = changes[usize::from(from.min(to))].wrapping_add(1);
        changes[usize::from(from.max(to))] = changes[usize::from(from.max(to))].wrapping_sub(1);
    }

    pub(crate) fn summed(mut self) -> Self {
        for changes in &mut self.0 {
            (1..changes.len()).for_each(|line| changes[line] = changes[line].wrapping_add(changes[line - 1]));
        }
        self
    }

    pub(crate) fn fewest_slides(&self) -> usize {
        let [upright, sideways] = self.needs();
        // A shortest solution alternates between the axes.
        (sideways + upright).max((2 * sideways.max(upright)).saturating_sub(1))
    }

    /// The slides that each axis needs.
    fn needs(&self) -> [usize; 2] {
        let [up, down, left, right] =
            self.0.each_ref().map(|lines| lines.iter().fold(0, |most: u16, &tiles| most.max(tiles as u16)));
        [usize::from(up) + usize::from(down), usize::from(left) + usize::from(right)]
    }

    /// Slides the tile at `from`, which is next to the blank.
    pub(crate) fn slide(&mut self, position: &mut Position, from: Spot) {
        let (to, home) = (position.blank, position.homes[from]);
        let direction = to.move_to(from);
        let line = usize::from(if from.x == to.x { from.y.min(to.y) } else { from.x.min(to.x) });
        let (way, change) =
            if to.distance(home) < from.distance(home) { (direction, -1) } else { (direction.opposite(), 1) };
        self.0[way as usize][line] = self.0[way as usize][line].wrapping_add(change);
        position.slide_from(from);
    }

    /// Tries every way home of up to `slides`, in alphabetical order, that does not begin on the `barred` axis.
    ///
    /// `visit` is called at each board, with the moves if it is solved. The position is left as it was.
    pub(crate) fn search<B>(
        &mut self,
        position: &mut Position,
        slides: usize,
        barred: Option<usize>,
        mut visit: impl FnMut(Option<Vec<Direction>>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (size, mut path) = (position.size(), Vec::<Frame>::new());
        let mut arrival = Some((None, slides));
        let mut ending = ControlFlow::Continue(());
        loop {
            if let Some((last, left)) = arrival.take() {
                let needs = self.needs();
                let moves = || path.iter().filter_map(|step| step.last).chain(last).collect();
                ending = visit((needs == [0, 0]).then(moves));
                let fits = |first: usize, spare: usize| {
                    needs[first] <= left.div_ceil(2) && needs[1 - first] <= left / 2 + spare
                };
                let came_by = last.map(axis).or(barred);
                let may_turn = [0, 1].map(|first| came_by != Some(first) && left > 0 && fits(first, 0));
                // To go on with a slide costs nothing, and spares its axis one slide at most.
                let is_open = needs != [0, 0] && last.is_none_or(|last| fits(1 - axis(last), 1));
                path.push(Frame {
                    blank: position.blank,
                    last,
                    tried: if is_open { 0 } else { 4 },
                    left,
                    may_turn,
                });
            }
            let Some(step) = path.last_mut() else { return ending };
            let Some(&direction) =
                Direction::ALL.get(usize::from(step.tried)).filter(|_| ending.is_continue())
            else {
                path.pop();
                path.last().inspect(|parent| self.slide(position, parent.blank));
                continue;
            };
            step.tried += 1;
            let goes_on = step.last == Some(direction);
            if (goes_on || step.may_turn[axis(direction)])
                && let Some(from) = step.blank.source(direction, size)
            {
                arrival = Some((Some(direction), step.left - usize::from(!goes_on)));
                self.slide(position, from);
            }
        }
    }
}
