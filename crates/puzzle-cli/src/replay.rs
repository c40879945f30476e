//! Judges moves that someone gave, and says what is wrong with them.

use puzzle_core::notation::{MovesError, Notation};
use puzzle_core::{AnyPuzzle, Direction, Metric, VerifyError};

use crate::answer::Outcome;
use crate::input::Game;
use crate::output::text::abridged;
use crate::output::units;

/// Whether a game's moves solve its board.
pub fn verdict(Game { puzzle, moves, notation }: Game, metric: Metric) -> Outcome {
    let mut moves = match moves {
        Ok(moves) => moves,
        Err(ref error @ MovesError::NotAdjacent { ref played, length, .. }) => {
            return Outcome::Replayed {
                puzzle,
                moves: played.clone(),
                // What follows a number that cannot move has no direction, so each is a move of its own.
                length: metric.length(played) + length - played.len(),
                failure: Some(error.to_string()),
            };
        }
        Err(error) => return Outcome::Invalid { message: error.to_string() },
    };
    let length = metric.length(&moves);
    let error = puzzle.verify(&moves).err();
    let failure = error.as_ref().map(|error| explain(error, &puzzle, &moves, notation, metric));
    if let Some(VerifyError::Illegal(illegal)) = error {
        moves.truncate(illegal.index);
    }
    Outcome::Replayed { puzzle, moves, length, failure }
}

fn explain(
    error: &VerifyError,
    puzzle: &AnyPuzzle,
    moves: &[Direction],
    notation: Notation,
    metric: Metric,
) -> String {
    let fault: String = match error {
        VerifyError::Illegal(illegal) if notation == Notation::Blank => {
            format!(
                "move {} is illegal: the blank cannot move {}",
                illegal.index + 1,
                illegal.direction.opposite()
            )
        }
        VerifyError::MissedGoal(end) => {
            format!(
                "the goal was missed: after {} the board is {}",
                units::counted(metric.length(moves), &format!("legal {}", units::move_name(metric))),
                abridged(puzzle.show(end), end.size())
            )
        }
        other => other.to_string(),
    };
    // Courses differ on whose way a letter names, which is the commonest cause of all.
    let reversed: Vec<Direction> = moves.iter().map(|direction| direction.opposite()).collect();
    let advice: &str = match notation {
        _ if !puzzle.is_solvable() => "; no moves can reach this goal, as `puzzle check` explains",
        Notation::Tile if puzzle.verify(&reversed).is_ok() => "; the moves do solve it with --notation blank",
        Notation::Blank if puzzle.verify(&reversed).is_ok() => "; the moves do solve it with --notation tile",
        _ => "",
    };
    format!("{fault}{advice}")
}
