//! Putting a game away and taking it up again.

use std::time::Duration;

use super::game::Step;
use super::timer::Timer;
use super::{Game, Instant, Origin, Recording, Variant};
use crate::{Direction, PatternPuzzle, Puzzle, ReplayError};

/// All that has happened in a [`Game`], as plain data to store beside its puzzle and origin.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// A letter a move, the undone ones last. A capital begins a slide and small letters continue it,
    /// so `LllU` is three tiles left at once, then one up.
    pub moves: String,
    /// How many of the moves were undone.
    pub undone: usize,
    /// For each slide by hand that is not undone, the number of moves before it and its time. Any may be missing.
    pub times: Vec<(usize, Duration)>,
    /// The time on the timer.
    pub elapsed: Duration,
    /// Whether a hint or playback was used.
    pub assisted: bool,
    /// Whether the game has been counted in a record.
    pub scored: bool,
    /// Whether it has been [logged](Game::log).
    pub logged: bool,
    /// How it differs from an ordinary game.
    pub variant: Option<Variant>,
    /// Its [own pattern](Game::own_pattern), from the puzzle's start.
    pub pattern: Option<PatternPuzzle>,
    /// The boards of its series that are already solved.
    pub earlier: Vec<Recording>,
}

/// Why some [`Progress`] is not that of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ResumeError {
    /// This letter is no move, or continues a slide that goes another way.
    #[error("{0:?} is out of place in the moves")]
    StrayLetter(char),
    /// A move is illegal.
    #[error(transparent)]
    Illegal(#[from] ReplayError),
    /// More moves are undone than there are, or only part of a slide is.
    #[error("the number of undone moves does not fit the moves")]
    Undone,
    /// The times are out of order, or beyond the moves or the timer.
    #[error("the times do not fit the moves")]
    Times,
    /// The pattern has another start, or the goal does not meet it.
    #[error("the pattern is not that of the puzzle")]
    Pattern,
}

impl Game {
    /// What has happened so far. The plan is not part of it.
    pub fn progress(&self, now: Instant) -> Progress {
        let letter = |step: &Step| match step.direction.letter() {
            letter if step.continues_run => letter.to_ascii_lowercase(),
            letter => letter,
        };
        Progress {
            moves: self.steps.iter().map(letter).collect(),
            undone: self.steps.len() - self.made,
            elapsed: self.elapsed(now),
            assisted: self.assisted,
            scored: self.scored,
            logged: self.logged,
            times: self.times.clone(),
            variant: self.variant,
            pattern: self.own_pattern().cloned(),
            earlier: self.earlier.clone(),
        }
    }

    /// The game that had this [`progress`](Self::progress), with its timer stopped.
    ///
    /// # Errors
    /// If the progress cannot have happened on this puzzle.
    pub fn resume(puzzle: Puzzle, origin: Origin, progress: &Progress) -> Result<Self, ResumeError> {
        let steps: Vec<Step> = read_steps(&progress.moves)?;
        let directions: Vec<Direction> = steps.iter().map(|step| step.direction).collect();
        puzzle.start().after(&directions)?;
        let made: usize = steps.len().checked_sub(progress.undone).ok_or(ResumeError::Undone)?;
        if steps.get(made).is_some_and(|step| step.continues_run) {
            return Err(ResumeError::Undone);
        }
        let is_ordered = progress.times.is_sorted_by(|one, next| one.0 < next.0 && one.1 <= next.1);
        if !is_ordered
            || progress.times.last().is_some_and(|last| last.0 >= made || last.1 > progress.elapsed)
        {
            return Err(ResumeError::Times);
        }
        let mut game = match &progress.pattern {
            None => Self::on_board(puzzle, origin, progress.variant),
            Some(pattern) if pattern.start() == puzzle.start() && pattern.is_met_by(puzzle.goal()) => {
                Self::toward(puzzle, Some(pattern.clone()), origin)
            }
            Some(_) => return Err(ResumeError::Pattern),
        };
        game.earlier.clone_from(&progress.earlier);
        directions[..made].iter().for_each(|&direction| game.shift(direction));
        (game.steps, game.made, game.timer) = (steps, made, Timer::paused_at(progress.elapsed));
        (game.assisted, game.scored) = (progress.assisted, progress.scored);
        (game.times, game.logged) = (progress.times.clone(), progress.logged);
        Ok(game)
    }
}

fn read_steps(letters: &str) -> Result<Vec<Step>, ResumeError> {
    let mut previous: Option<Direction> = None;
    let step = |letter: char| {
        let continues_run: bool = letter.is_ascii_lowercase();
        previous =
            Direction::from_letter(letter).filter(|&direction| !continues_run || previous == Some(direction));
        previous.map(|direction| Step { direction, continues_run }).ok_or(ResumeError::StrayLetter(letter))
    };
    letters.chars().map(step).collect()
}
