//! The part of a board that is still to be solved, and the moves so far.

use puzzle_core::{Direction, Size};

use crate::board::{Grid, Position, Spot, Symmetry};

/// A shrinking rectangle whose blank belongs in the last cell.
///
/// Work is always on the top row; to work on the left column, transpose.
#[derive(Clone)]
pub(crate) struct Worksite {
    position: Position,
    /// Where the tile of each home stands.
    places: Grid<Spot>,
    view: Symmetry,
    moves: Vec<Direction>,
    /// From the goal with its blank slid into a corner, back to the real one.
    epilogue: Vec<Direction>,
}

impl Worksite {
    pub(crate) fn new(position: &Position) -> Self {
        let view = Symmetry::blank_last(position);
        let mut from_goal: Position = view.apply(position).inverse();
        let mut epilogue: Vec<Direction> = Vec::new();
        while let Some(next) = from_goal.blank.steps_toward(Spot::last(position.size())).next() {
            epilogue.push(view.restore(next.move_to(from_goal.blank)));
            from_goal.slide_from(next);
        }
        epilogue.reverse();
        Self { position: from_goal.inverse(), places: from_goal.homes, view, moves: Vec::new(), epilogue }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    #[inline]
    pub(crate) fn blank(&self) -> Spot {
        self.position.blank
    }

    /// Where the tile that belongs at `home` stands.
    #[inline]
    pub(crate) fn place_of(&self, home: Spot) -> Spot {
        self.places[home]
    }

    /// The number of moves so far.
    pub(crate) fn length(&self) -> usize {
        self.moves.len()
    }

    /// The most memory that this can hold once the top row is placed.
    pub(crate) fn bytes_after_next_row(&self) -> usize {
        let size = self.position.size();
        let row_moves: usize = 6 * size.width() * (size.width() + size.height());
        self.moves.len() + row_moves + 16 * size.cells()
    }

    /// Slides the tile at `from`, which is next to the blank.
    pub(crate) fn slide_from(&mut self, from: Spot) {
        self.slide_along(&[from]);
    }

    /// Takes the blank through these cells, each of which is next to the one before.
    pub(crate) fn slide_along(&mut self, way: &[Spot]) {
        let (size, view, mut blank) = (self.position.size(), self.view, self.blank());
        let (homes, places) = (self.position.homes.values_mut(), self.places.values_mut());
        let blank_home = homes[blank.cell(size)];
        for &from in way {
            let home = homes[from.cell(size)];
            (homes[blank.cell(size)], places[home.cell(size)]) = (home, blank);
            append(&mut self.moves, view.restore(blank.move_to(from)));
            blank = from;
        }
        (homes[blank.cell(size)], places[blank_home.cell(size)]) = (blank_home, blank);
        self.position.blank = blank;
    }

    /// Plays moves that are known to be legal.
    pub(crate) fn play(&mut self, moves: &[Direction]) {
        for &direction in moves {
            let from: Option<Spot> = self.blank().source(direction, self.position.size());
            self.slide_from(from.expect("a solver's own moves are legal"));
        }
    }

    /// Plays moves that were found for the original board, on a site that has only been flipped.
    pub(crate) fn play_unmirrored(&mut self, moves: &[Direction]) {
        // Flips are their own inverse.
        self.play(&moves.iter().map(|&direction| self.view.restore(direction)).collect::<Vec<Direction>>());
    }

    /// Mirrors the site. A flip must be undone before the last row, to bring the blank's home back.
    pub(crate) fn mirror(&mut self, symmetry: Symmetry) {
        self.view = self.view.then(symmetry);
        self.replace(symmetry.apply(&self.position));
    }

    /// Leaves out the top row, which is finished and has at least two rows below it.
    pub(crate) fn drop_top_row(&mut self) {
        let size = self.position.size();
        let size = Size::new(size.width(), size.height() - 1).expect("two rows remain");
        let up = |spot: Spot| Spot { y: spot.y - 1, ..spot };
        let homes = Grid::from_fn(size, |spot| up(self.position.homes[Spot { y: spot.y + 1, ..spot }]));
        self.replace(Position { homes, blank: up(self.blank()) });
    }

    /// The moves from the goal with its blank in a corner to the real one.
    pub(super) fn epilogue(&self) -> &[Direction] {
        &self.epilogue
    }

    /// The moves since this was last called.
    pub(super) fn take_moves(&mut self) -> Vec<Direction> {
        std::mem::take(&mut self.moves)
    }

    /// The whole solution, once the position is solved.
    pub(crate) fn into_moves(mut self) -> Vec<Direction> {
        self.epilogue.iter().for_each(|&direction| append(&mut self.moves, direction));
        self.moves
    }

    fn replace(&mut self, position: Position) {
        self.places = position.inverse().homes;
        self.position = position;
    }
}

/// A move that undoes the one before cancels it.
#[inline]
fn append(moves: &mut Vec<Direction>, direction: Direction) {
    if moves.pop_if(|last| *last == direction.opposite()).is_none() {
        moves.push(direction);
    }
}
