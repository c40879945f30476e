//! The phases of one attempt at a whole solution.
//!
//! A small board is solved by one beam over the [`whole_board`], and so is one on which a walk has left its [`trail`].
//! On a large, scrambled board the [`rough_beam`] or [`sweeps`] first bring every tile near its home. Then
//! [`lines`] are placed until the rest is small.

mod large_neighbourhood_search;
pub(super) mod lines;
mod rough_beam;
mod sweeps;
pub(super) mod trail;
mod whole_board;

use std::time::Duration;

use puzzle_core::{Direction, Metric, Size};

use self::trail::{is_shallow, is_trail};
use super::params::{self, LineWeights};
use super::search::{Ending, WidthSchedule};
use crate::board::{Position, undone};
use crate::human::{self, Worksite};
use crate::nnue::WeightSet;
use crate::{Search, SolveError};

pub(super) struct Attempt<'a> {
    search: &'a Search<'a>,
    /// The puzzle, or the way back from its goal.
    start: Position,
    is_backward: bool,
    site: Worksite,
    schedule: &'a mut WidthSchedule,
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
    size.width().max(size.height()) <= params::LONGEST_WHOLE_SIDE
}

fn suits_one_beam(position: &Position) -> bool {
    fits_one_beam(position.size()) || is_shallow(position)
}

fn weight_set(position: &Position) -> WeightSet {
    match (position.size().width(), position.size().height()) {
        (5, 5) => WeightSet::FiveByFive,
        _ if is_trail(position) => WeightSet::Trails,
        _ => WeightSet::General,
    }
}

/// A guess at the moves that a beam needs: a part over the Manhattan distance, and more on a narrow board,
/// where there is little room to pass.
fn expected_moves(position: &Position) -> usize {
    let (size, manhattan) = (position.size(), position.manhattan());
    let crowding = size.width().max(size.height()) as f64 / size.width().min(size.height()).pow(2) as f64;
    (manhattan as f64 * (0.9 + crowding.sqrt().min(3.0))) as usize + manhattan.min(size.cells()) / 4
}

/// Lines cost more, and a move or two for each tile that they pass.
pub(super) fn expected_moves_by_lines(position: &Position) -> usize {
    let manhattan = position.manhattan();
    expected_moves(position) + manhattan / 2 + manhattan.min(2 * position.size().cells())
}

impl<'a> Attempt<'a> {
    pub(super) fn new(
        search: &'a Search<'a>,
        start: &Position,
        schedule: &'a mut WidthSchedule,
        number: u64,
    ) -> Self {
        let is_backward = number % 2 == 1 && suits_one_beam(start);
        let start = if is_backward { start.inverse() } else { start.clone() };
        // A count of slides says little of the moves.
        let best_length = search.best_length().filter(|_| search.metric() == Metric::Single);
        Self { search, site: Worksite::new(&start), start, is_backward, schedule, number, best_length }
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
            if let Some(finish) = self.by_whole_board(is_turned)? {
                return Ok(finish);
            }
        } else {
            self.sort_roughly(human_time)?;
        }
        self.schedule.expect(expected_moves_by_lines(self.site.position()));
        while self.site.position().size().cells() > 6 {
            lines::place_line(self.search, &mut self.site, self.schedule, &LineWeights::FITTED)?;
            if fits_one_beam(self.site.position().size()) {
                let (moves, ending) = whole_board::solve(
                    self.search,
                    self.schedule,
                    WeightSet::General,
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

    /// `None` if the beam stalls, and leaves the rest of the site to be placed line by line.
    ///
    /// On a trail it stalls when it has left a part behind. Then the blank walks there, and another beam goes on.
    fn by_whole_board(&mut self, is_turned: bool) -> Result<Option<Finish>, SolveError> {
        // The site has moved the blank's home to a corner, which a beam has no need of.
        let (mut position, mut moves, weight_set) = (self.start.clone(), Vec::new(), weight_set(&self.start));
        let (mut nearest, is_trail) = (position.manhattan(), is_trail(&position));
        let nodes_per_step = self.schedule.nodes_left(self.search) / nearest.max(1) as u64;
        let mut last_nearer = 0;
        for restarts in 0.. {
            let most_moves =
                self.best_length.map_or(usize::MAX, |length| length.saturating_sub(moves.len() + 1));
            let expected =
                if is_trail { trail::expected_moves(&position) } else { expected_moves(&position) };
            self.schedule.expect(expected.min(most_moves));
            let is_turned = is_turned ^ (restarts % 2 == 1);
            let (mut more, ending) =
                whole_board::solve(self.search, self.schedule, weight_set, &position, most_moves, is_turned)?;
            position.play(&more);
            moves.append(&mut more);
            if position.manhattan() < nearest {
                (nearest, last_nearer) = (position.manhattan(), restarts);
            }
            match ending {
                Ending::Reached => return Ok(Some(Finish::Solved(moves))),
                Ending::Exhausted => return Ok(Some(Finish::Beaten)),
                Ending::Stalled if is_trail && restarts - last_nearer < params::FRUITLESS_RESTARTS => {
                    let reach = params::KNOT_REACH << (restarts - last_nearer);
                    let mut walk = trail::walk_to_the_rest(&position, reach);
                    position.play(&walk);
                    moves.append(&mut walk);
                    self.schedule.grant(nodes_per_step.saturating_mul(2 * nearest as u64));
                }
                Ending::Stalled if self.has_followed_trail() => return Ok(Some(Finish::Beaten)),
                ending => {
                    self.site.play_unmirrored(&moves);
                    ending.has_reached()?;
                    break;
                }
            }
        }
        Ok(None)
    }

    /// Whether the best solution keeps to a trail, so that placing lines would not beat it.
    fn has_followed_trail(&self) -> bool {
        is_trail(&self.start) && self.best_length.is_some_and(|length| length < 2 * self.start.manhattan())
    }

    /// Brings every tile near its home.
    fn sort_roughly(&mut self, human_time: Duration) -> Result<(), SolveError> {
        let moves = rough_beam::expected_moves(&self.start) as f64;
        let share = moves / (moves + params::FINISHING_WEIGHT * self.start.size().cells() as f64);
        self.schedule.hold_back(1.0 - share);
        let is_sorted =
            rough_beam::sort_roughly(&self.search.for_share(share), &mut self.site, self.schedule)?;
        self.schedule.release();
        if is_sorted {
            return Ok(());
        }
        sweeps::sort_roughly(
            &self.search.for_share(params::SWEEP_SHARE),
            &mut self.site,
            human_time,
            self.number,
        )
    }
}
