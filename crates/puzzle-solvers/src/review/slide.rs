//! One move of a game, in either metric.

use puzzle_core::{Direction, Metric};

/// So many tiles that go one way. In single moves, it is always one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slide {
    pub(super) direction: Direction,
    tiles: u8,
}

impl Slide {
    /// The `moves` must be legal, so that no slide is longer than a line.
    pub(super) fn all(moves: &[Direction], metric: Metric) -> Vec<Self> {
        metric.split(moves).map(|run| Self { direction: run[0], tiles: run.len() as u8 }).collect()
    }

    pub(super) fn opposite(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }

    pub(super) fn moves(self) -> impl Iterator<Item = Direction> {
        std::iter::repeat_n(self.direction, self.tiles.into())
    }
}

pub(super) fn moves_of(slides: &[Slide]) -> Vec<Direction> {
    slides.iter().flat_map(|slide| slide.moves()).collect()
}
