//! Where a game lost moves: the distance to the goal after each, and the stretches that can be shortened.

mod findings;
mod shortcuts;
mod shortener;
mod slide;

use std::time::Duration;

use puzzle_core::{Board, Direction, Metric, Puzzle, ReplayError};

pub use self::findings::{Mistake, Review};
pub use self::shortcuts::Shortcut;
use self::shortener::Shortener;
use self::slide::{Slide, moves_of};
use crate::pdb::LoadPolicy;
use crate::platform::Instant;
use crate::search::sub_search;
use crate::{Context, Reservation, Search, SolveError, Stages, Strategy, ida, is_provable};

/// The most time for distances that are not likely to be proven.
const TIME_FOR_ESTIMATES: Duration = Duration::from_secs(2);
/// The share of the time for proofs, where they are likely to reach the start and where they are not.
const SHARE_WHEN_PROVABLE: f64 = 0.95;
const SHARE_FOR_A_GLANCE: f64 = 0.3;
/// So many unproven boards, evenly spaced, get a beam each. Their neighbours gain from it too.
const BEAMS: usize = 8;
const REPORT_INTERVAL: Duration = Duration::from_millis(100);
/// A move, its distance, and its entries in the shortener.
const BYTES_PER_MOVE: usize = 36;
/// What a way to the goal takes besides its moves.
const BYTES_PER_WAY: usize = 64;

/// Reviews games.
///
/// ```
/// use puzzle_core::Direction::{Down, Left, Up};
/// use puzzle_core::Puzzle;
/// use puzzle_solvers::{Context, Reviewer};
///
/// let puzzle = Puzzle::standard("1 2 3/4 5 6/0 7 8".parse()?);
/// let review = Reviewer::new().review(&puzzle, &[Left, Down, Up, Left], &Context::new(), |_| ())?;
/// assert_eq!((review.distances(), review.is_exact()), (&[2, 1, 2, 1, 0][..], true));
/// assert_eq!(review.shorter(), [Left, Left]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reviewer {
    window: Option<usize>,
}

/// Why there is no [`Review`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// A move is illegal.
    #[error(transparent)]
    Illegal(#[from] ReplayError),
    /// The puzzle is unsolvable, the game does not fit the memory limit, or the review was cancelled.
    #[error(transparent)]
    Stopped(#[from] SolveError),
}

impl Reviewer {
    /// A reviewer with a window of 20 moves, or of 10 slides.
    pub fn new() -> Self {
        Self { window: None }
    }

    /// Sets the longest stretch that is searched for a shortcut, from 2 to 100 moves. The time grows steeply.
    #[must_use]
    pub fn with_window(self, moves: usize) -> Self {
        Self { window: Some(moves.clamp(2, 100)) }
    }

    /// Reviews the `moves`, which need not reach the goal, in the context's metric.
    ///
    /// The time limit is 60 s unless the context sets one. When the time or the nodes run out, the review says
    /// what it has not proven. `listener` is shown the review at once, and then as it improves, at most about
    /// ten times a second.
    ///
    /// # Errors
    /// If a move is illegal, the puzzle is unsolvable, the game does not fit in memory, or it is cancelled.
    pub fn review(
        &self,
        puzzle: &Puzzle,
        moves: &[Direction],
        context: &Context,
        mut listener: impl FnMut(&Review),
    ) -> Result<Review, ReviewError> {
        let end = puzzle.start().after(moves)?;
        let counters = sub_search::start(context);
        let search = Search::new(puzzle, &counters);
        let mut work = Work::start(&search, moves, end, &mut listener)?;
        let (slides, metric) = (work.review.slides.clone(), context.metric);
        let window = self.window.unwrap_or(if metric == Metric::Single { 20 } else { 10 });
        let mut shortener = Shortener::new(puzzle.start(), &slides, metric, window);
        // Neither job may starve the other, so the shortener has half the time first and the rest last.
        work.shorten(&mut shortener, &search.for_share(0.5))?;
        work.find_distances(&search.for_share(if work.review.has_all_shortcuts { 1.0 } else { 0.5 }))?;
        if !work.review.has_all_shortcuts {
            work.shorten(&mut shortener, &search)?;
        }
        work.review.recount();
        Ok(work.review)
    }
}

impl Default for Reviewer {
    fn default() -> Self {
        Self::new()
    }
}

/// A review in the making.
struct Work<'a> {
    review: Review,
    puzzle: &'a Puzzle,
    end: Board,
    memory: Reservation<'a>,
    bytes: usize,
    listener: &'a mut dyn FnMut(&Review),
    next_report: Instant,
}

impl<'a> Work<'a> {
    /// Begins with the human method's way from the last board, so that every distance has a bound.
    fn start(
        search: &Search<'a>,
        moves: &[Direction],
        end: Board,
        listener: &'a mut dyn FnMut(&Review),
    ) -> Result<Self, SolveError> {
        let (puzzle, bytes) = (search.puzzle(), moves.len().saturating_mul(BYTES_PER_MOVE));
        let (mut memory, mut way) = (search.reserve(0)?, Vec::new());
        for stage in Stages::new(&starting_at(&end, puzzle))? {
            way.extend(stage.moves);
            memory.resize(bytes + 3 * way.len())?;
            search.without_limits().checkpoint(0)?;
        }
        // The way is copied twice while its proof is tried.
        let bytes = bytes + 3 * way.len();
        memory.resize(bytes)?;
        let review = Review::new(moves, search.metric(), way);
        let mut work = Self { review, puzzle, end, memory, bytes, listener, next_report: Instant::now() };
        work.note_visits_to_goal()?;
        work.report();
        Ok(work)
    }

    /// A game may pass through the goal, where no proof from its end would reach.
    fn note_visits_to_goal(&mut self) -> Result<(), SolveError> {
        let (mut board, goal) = (self.puzzle.start().clone(), self.puzzle.goal());
        for at in 0..self.review.length() {
            if board.blank() == goal.blank() && board == *goal {
                self.keep_way(at, Vec::new())?;
            }
            play(&mut board, self.review.slides[at]);
        }
        Ok(())
    }

    fn shorten(&mut self, shortener: &mut Shortener<'_>, phase: &Search<'_>) -> Result<(), SolveError> {
        self.review.has_all_shortcuts = within_limits(shortener.run(phase))?;
        self.review.shortcuts = shortener.shortcuts();
        self.report();
        Ok(())
    }

    fn find_distances(&mut self, phase: &Search<'_>) -> Result<(), SolveError> {
        // Under a node limit, no clock may decide anything.
        let briefly =
            || if phase.nodes_left().is_some() { *phase } else { phase.for_at_most(TIME_FOR_ESTIMATES) };
        let rest = if is_provable(self.puzzle.size()) {
            within_limits(self.prove(&phase.for_share(SHARE_WHEN_PROVABLE), LoadPolicy::LoadOrBuild))?;
            briefly()
        } else {
            let rest = briefly();
            within_limits(self.prove(&rest.for_share(SHARE_FOR_A_GLANCE), LoadPolicy::Load))?;
            rest
        };
        within_limits(self.estimate(&rest)).map(drop)
    }

    /// Goes back from the last board. Each is within one move of the next, so the only question
    /// is whether it has a way that is shorter than the game's own move and then the best.
    fn prove(&mut self, phase: &Search<'_>, policy: LoadPolicy) -> Result<(), SolveError> {
        let (mut board, last, metric) = (self.end.clone(), self.review.length(), phase.metric());
        let mut way = self.review.ways[&last].clone();
        for at in (0..=last).rev() {
            let (played, by_game) = (self.review.slides.get(at).copied(), metric.length(&way) + 1);
            let undo = played.map(|played| moves_of(&[played.opposite()]));
            played.inspect(|played| play(&mut board, played.opposite()));
            if let Some(undo) = undo.filter(|undo| metric.split(&way).next() == Some(undo)) {
                way.drain(..undo.len());
            } else {
                way.splice(..0, played.into_iter().flat_map(Slide::moves));
                let puzzle = starting_at(&board, self.puzzle);
                way = ida::shorter(phase, &puzzle, &way, played.is_some(), policy)?.unwrap_or(way);
            }
            if metric.length(&way) < by_game {
                self.keep_way(at, way.clone())?;
            }
            self.review.proven_from = at;
            self.report();
        }
        Ok(())
    }

    fn estimate(&mut self, phase: &Search<'_>) -> Result<(), SolveError> {
        let (unproven, last) = (self.review.proven_from, self.review.length());
        let mut places: Vec<_> = (0..BEAMS).map(|beam| beam * unproven / BEAMS).chain([last]).collect();
        places.retain(|&at| at < unproven);
        places.dedup();
        for (done, &at) in places.iter().enumerate() {
            phase.checkpoint(0)?;
            let board =
                self.puzzle.start().after(self.review.moves_between(0..at)).expect("the game was replayed");
            let share = phase.for_share(1.0 / (places.len() - done) as f64);
            self.keep_way(
                at,
                sub_search::solve(&share, &Strategy::Beam, &starting_at(&board, self.puzzle))?,
            )?;
            self.report();
        }
        Ok(())
    }

    fn keep_way(&mut self, at: usize, way: Vec<Direction>) -> Result<(), SolveError> {
        let metric = self.review.metric();
        if self.review.ways.get(&at).is_none_or(|known| metric.length(&way) < metric.length(known)) {
            self.bytes += BYTES_PER_WAY + way.len();
            self.memory.resize(self.bytes)?;
            self.review.ways.insert(at, way);
        }
        Ok(())
    }

    fn report(&mut self) {
        let now = Instant::now();
        if now >= self.next_report {
            self.review.recount();
            (self.listener)(&self.review);
            // On a very long game, reports still take only a tenth of the time.
            self.next_report = now + REPORT_INTERVAL.max(10 * now.elapsed());
        }
    }
}

fn play(board: &mut Board, slide: Slide) {
    for direction in slide.moves() {
        board.slide(direction).expect("the game was replayed");
    }
}

fn starting_at(board: &Board, puzzle: &Puzzle) -> Puzzle {
    Puzzle::new(board.clone(), puzzle.goal().clone()).expect("moves keep the size")
}

/// Whether a phase was finished. A limit ends only the phase.
fn within_limits(ended: Result<(), SolveError>) -> Result<bool, SolveError> {
    match ended {
        Err(error) if error.is_limit() => Ok(false),
        ended => ended.map(|()| true),
    }
}
