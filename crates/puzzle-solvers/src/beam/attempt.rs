//! One try at a whole solution: sweeps if the board is large, a line at a time until it is small, then the rest.

use std::ops::Range;
use std::time::Duration;

use puzzle_core::{Direction, Metric, Size};

use super::engine::{self, Ending};
use super::line::LineScoring;
use super::pace::Pace;
use super::window::Window;
use super::{rough, sweep, whole};
use crate::board::{Position, Symmetry, undone};
use crate::human::{self, RowBuilder, Worksite};
use crate::network::Syllabus;
use crate::{Search, SolveError};

/// Up to this side, one beam solves a whole board. On a longer one the blank stays in one part of it.
const LONGEST_WHOLE_SIDE: usize = 12;
/// One beam also follows the trail of a walk on any board, whose tiles are at most this far from home on average.
const SHALLOW_DISTANCE: usize = 3;
/// The most tiles of a line that one beam places.
const STRETCH: usize = 20;
/// The share of the effort that sweeps may take. They make most of the moves, so their care matters most.
const SWEEP_SHARE: f64 = 0.8;
/// The effort that the lines get for each tile, where a rough beam gets one for each move.
const FINISHING_WEIGHT: f64 = 30.0;

pub(super) struct Attempt<'a> {
    search: &'a Search<'a>,
    /// The puzzle, or the way back from its goal.
    start: Position,
    is_backward: bool,
    site: Worksite,
    pace: &'a mut Pace,
    /// Attempts with different numbers take different ways.
    number: u64,
    /// The number of moves to beat.
    best_length: Option<usize>,
}

enum Finish {
    Solved(Vec<Direction>),
    Beaten,
    /// The rest of the site is for the human method.
    ByHand,
}

fn fits_one_beam(size: Size) -> bool {
    size.width().max(size.height()) <= LONGEST_WHOLE_SIDE
}

fn suits_one_beam(position: &Position) -> bool {
    fits_one_beam(position.size()) || is_shallow(position)
}

/// Whether a board is too large for one beam, unless that follows the trail of a walk.
pub(super) fn is_trail(position: &Position) -> bool {
    !fits_one_beam(position.size()) && is_shallow(position)
}

fn syllabus(position: &Position) -> Syllabus {
    match (position.size().width(), position.size().height()) {
        (5, 5) => Syllabus::FiveByFive,
        _ if is_trail(position) => Syllabus::Trails,
        _ => Syllabus::General,
    }
}

/// Whether the tiles that are astray are so near home that a short walk may have left them there.
fn is_shallow(position: &Position) -> bool {
    let astray = position.tiles().filter(|(spot, home)| spot != home).count();
    position.manhattan() <= SHALLOW_DISTANCE * astray
}

/// A guess at the moves that a beam needs: a part over the Manhattan distance, and more on a narrow board,
/// where there is little room to pass.
fn expected_moves(position: &Position) -> usize {
    let (size, manhattan) = (position.size(), position.manhattan());
    let crowding = size.width().max(size.height()) as f64 / size.width().min(size.height()).pow(2) as f64;
    (manhattan as f64 * (0.9 + crowding.sqrt().min(3.0))) as usize + manhattan.min(size.cells()) / 4
}

/// Lines cost more, and a move or two for each tile that they pass.
fn expected_moves_by_lines(position: &Position) -> usize {
    let manhattan = position.manhattan();
    expected_moves(position) + manhattan / 2 + manhattan.min(2 * position.size().cells())
}

impl<'a> Attempt<'a> {
    pub(super) fn new(search: &'a Search<'a>, start: &Position, pace: &'a mut Pace, number: u64) -> Self {
        let is_backward = number % 2 == 1 && suits_one_beam(start);
        let start = if is_backward { start.inverse() } else { start.clone() };
        // A count of slides says little of the moves.
        let best_length = search.best_length().filter(|_| search.metric() == Metric::Single);
        Self { search, site: Worksite::new(&start), start, is_backward, pace, number, best_length }
    }

    /// Offers the search what it finds. If a limit is reached, the human method finishes from where the
    /// attempt stands; from the start, that takes `human_time`.
    pub(super) fn run(mut self, human_time: Duration) -> Result<(), SolveError> {
        let (search, is_backward) = (self.search, self.is_backward);
        let offer = |moves: Vec<Direction>| search.offer(if is_backward { undone(moves) } else { moves });
        match self.search_for_finish(human_time) {
            Ok(Finish::Solved(moves)) => offer(moves),
            Ok(Finish::Beaten) => {}
            Err(error) if !error.is_limit() => return Err(error),
            ended => {
                offer(human::solve(&search.without_limits(), self.site)?);
                ended?;
            }
        }
        Ok(())
    }

    fn search_for_finish(&mut self, human_time: Duration) -> Result<Finish, SolveError> {
        let _memory = self.search.reserve(self.site.bytes_after_next_row() + 2 * self.start.manhattan())?;
        let is_turned = self.number / 2 % 2 == 1;
        if suits_one_beam(&self.start) {
            let most_moves = self.best_length.map_or(usize::MAX, |length| length - 1);
            // The site has moved the blank's home to a corner, which a beam has no need of.
            self.pace.expect(expected_moves(&self.start).min(most_moves));
            let syllabus = syllabus(&self.start);
            match whole::solve(self.search, self.pace, syllabus, &self.start, most_moves, is_turned)? {
                (moves, Ending::Reached) => return Ok(Finish::Solved(moves)),
                (_, Ending::Exhausted) => return Ok(Finish::Beaten),
                (_, Ending::Stalled) if self.has_followed_trail() => return Ok(Finish::Beaten),
                (moves, ending) => {
                    self.site.play_unmirrored(&moves);
                    ending.has_reached()?;
                }
            }
        } else {
            self.sort_roughly(human_time)?;
        }
        self.pace.expect(expected_moves_by_lines(self.site.position()));
        while self.site.position().size().cells() > 6 {
            self.place_line()?;
            if fits_one_beam(self.site.position().size()) {
                let (moves, ending) = whole::solve(
                    self.search,
                    self.pace,
                    Syllabus::General,
                    self.site.position(),
                    usize::MAX,
                    is_turned,
                )?;
                self.site.play(&moves);
                if ending.has_reached()? {
                    break;
                }
            }
        }
        Ok(Finish::ByHand)
    }

    /// Whether the best solution keeps to a trail, so that placing lines would not beat it.
    fn has_followed_trail(&self) -> bool {
        is_trail(&self.start) && self.best_length.is_some_and(|length| length < 2 * self.start.manhattan())
    }

    /// Brings every tile near its home.
    fn sort_roughly(&mut self, human_time: Duration) -> Result<(), SolveError> {
        let moves = rough::expected_moves(&self.start) as f64;
        let share = moves / (moves + FINISHING_WEIGHT * self.start.size().cells() as f64);
        self.pace.hold_back(1.0 - share);
        let is_sorted = rough::sort_roughly(&self.search.for_share(share), &mut self.site, self.pace)?;
        self.pace.release();
        if is_sorted {
            return Ok(());
        }
        sweep::sort_roughly(&self.search.for_share(SWEEP_SHARE), &mut self.site, human_time, self.number)
    }

    /// Finishes one of the shorter sides, from the end that is nearer to the blank.
    fn place_line(&mut self) -> Result<(), SolveError> {
        let size: Size = self.site.position().size();
        if size.width() > size.height() {
            self.site.mirror(Symmetry::TRANSPOSE);
        }
        let width: usize = self.site.position().size().width();
        let flip = if 2 * usize::from(self.site.blank().x) >= width {
            Symmetry::FLIP_X
        } else {
            Symmetry::default()
        };
        let stretches: usize = width.div_ceil(STRETCH);
        self.site.mirror(flip);
        let placed = (0..stretches).try_for_each(|index| {
            self.place_stretch(index * width / stretches..(index + 1) * width / stretches)
        });
        self.site.mirror(flip);
        placed.map(|()| self.site.drop_top_row())
    }

    fn place_stretch(&mut self, columns: Range<usize>) -> Result<(), SolveError> {
        if let Some(window) = Window::around(&self.site, columns.clone()) {
            let mut scoring = LineScoring::new(&window);
            let distance = scoring.distance();
            let (moves, ending) = engine::run(self.search, self.pace, &mut scoring, distance, usize::MAX)?;
            self.site.play(&moves);
            if ending.has_reached()? {
                return Ok(());
            }
        }
        RowBuilder::new(&mut self.site).place(0..columns.end);
        Ok(())
    }
}
