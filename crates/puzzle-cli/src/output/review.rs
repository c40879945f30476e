//! A review, as fields of a record and as text.

use std::cmp::Reverse;
use std::io;

use puzzle_core::notation::Notation;
use puzzle_core::{Board, Direction, Metric};
use puzzle_solvers::Review;
use serde::Serialize;

use super::moves::letters;
use super::text::Block;
use super::units::{self, counted, grouped};
use super::{GOOD, WARNING};

const GRAPH_WIDTH: usize = 60;
const STRETCHES_SHOWN: usize = 5;
/// More moves than these are cut short in a stretch and in a shortcut, and left out of the shorter game.
const MOVES_OF_A_STRETCH: usize = 16;
const MOVES_OF_A_SHORTCUT: usize = 60;
const MOVES_OF_A_GAME: usize = 700;

#[derive(Serialize)]
pub struct ReviewFields<'a> {
    solved: bool,
    exact: bool,
    complete: bool,
    distance: usize,
    saved: usize,
    distances: &'a [usize],
    shortcuts: Vec<ShortcutFields>,
    shorter: String,
}

#[derive(Serialize)]
struct ShortcutFields {
    from: usize,
    to: usize,
    moves: String,
}

impl<'a> ReviewFields<'a> {
    pub fn of(review: &'a Review) -> Self {
        let (shorter, shortcuts) = (review.shorter(), review.shortcuts().iter());
        Self {
            solved: review.is_solved(),
            exact: review.is_exact(),
            complete: review.has_all_shortcuts(),
            distance: review.distances()[0],
            saved: review.length() - review.metric().length(&shorter),
            distances: review.distances(),
            shortcuts: shortcuts
                .map(|cut| ShortcutFields { from: cut.from, to: cut.to, moves: letters(&cut.moves) })
                .collect(),
            shorter: letters(&shorter),
        }
    }
}

/// Writes a review into a board's block.
pub struct ReviewText<'a> {
    pub review: &'a Review,
    pub start: &'a Board,
    pub notation: Notation,
}

impl ReviewText<'_> {
    pub fn print(&self, block: &mut Block<'_>) -> io::Result<()> {
        self.verdict(block)?;
        let distances = self.review.distances();
        if distances.len() > 1 {
            let (first, last) = (distances[0] as u64, distances[distances.len() - 1] as u64);
            let farthest = distances.iter().copied().max().unwrap_or(0);
            let [first, last, most] = [first, last, farthest as u64].map(grouped);
            let proof = if self.review.is_exact() { "proven" } else { "the best known" };
            block.field("Distance", graph(distances, farthest))?;
            block.prose("", &format!("{first} at the start, {most} at most, {last} at the end ({proof})"))?;
        }
        let mut label = "Costliest";
        self.stretches()?.iter().try_for_each(|stretch| block.prose(std::mem::take(&mut label), stretch))?;
        self.shorter(block)
    }

    fn verdict(&self, block: &mut Block<'_>) -> io::Result<()> {
        let (review, length) = (self.review, self.review.length());
        let (first, last) = (review.distances()[0], review.distances()[length]);
        let (played, lost) =
            (units::length(length, review.metric()), grouped((length + last - first) as u64));
        let best = if review.is_exact() { "the shortest solution" } else { "the best solution known" };
        let (first, last) = (grouped(first as u64), grouped(last as u64));
        let verdict = if review.is_solved() {
            format!("{} in {played}; {best} has {first}", block.output.paint(GOOD, "solved"))
        } else {
            format!(
                "{} after {played}; from there {best} has {last}",
                block.output.paint(WARNING, "not solved")
            )
        };
        block.prose("Verdict", &verdict)?;
        if review.is_exact() && length > 0 {
            let best = review.distances().windows(2).filter(|pair| pair[1] < pair[0]).count();
            let share = 100 * best / length;
            block.prose(
                "Accuracy",
                &format!("{} of {played} led nearer ({share}%); {lost} lost", grouped(best as u64)),
            )?;
        }
        Ok(())
    }

    /// Distances that are not proven cannot place a mistake, but a shortcut is certain on any board.
    fn stretches(&self) -> io::Result<Vec<String>> {
        let review = self.review;
        let mut stretches: Vec<_> = if review.is_exact() {
            review
                .mistakes()
                .into_iter()
                .map(|mistake| (mistake.from, mistake.to, mistake.lost, None))
                .collect()
        } else {
            let shortcuts = review.shortcuts().iter();
            shortcuts
                .map(|cut| {
                    (
                        cut.from,
                        cut.to,
                        cut.to - cut.from - review.metric().length(&cut.moves),
                        Some(&cut.moves),
                    )
                })
                .collect()
        };
        stretches.sort_by_key(|&(.., lost, _)| Reverse(lost));
        let words = |&(from, to, lost, shortcut): &(usize, usize, usize, Option<&Vec<Direction>>)| {
            let board = self.start.after(review.moves_between(0..from)).map_err(io::Error::other)?;
            let better = shortcut.cloned().or_else(|| review.best_from(from)).unwrap_or_default();
            let advice = match (&better[..], shortcut) {
                ([], Some(_)) => "leave them out".to_owned(),
                ([], None) => "the board was solved already".to_owned(),
                (_, Some(_)) => {
                    format!("play {} instead", self.abridged(&better, &board, MOVES_OF_A_SHORTCUT)?)
                }
                (_, None) => {
                    format!("the best way was {}", self.abridged(&better, &board, MOVES_OF_A_STRETCH)?)
                }
            };
            let name = if review.metric() == Metric::Multi { "Slide" } else { "Move" };
            let moves =
                if to == from + 1 { format!("{name} {to}") } else { format!("{name}s {}-{to}", from + 1) };
            Ok(format!(
                "{moves} ({}) lost {lost}: {advice}",
                self.abridged(review.moves_between(from..to), &board, MOVES_OF_A_STRETCH)?
            ))
        };
        stretches.iter().take(STRETCHES_SHOWN).map(words).collect()
    }

    fn shorter(&self, block: &mut Block<'_>) -> io::Result<()> {
        let (shortcuts, shorter) = (self.review.shortcuts().len(), self.review.shorter());
        if shortcuts > 0 {
            let is_listed = shorter.len() <= MOVES_OF_A_GAME;
            let hint = if is_listed { "" } else { "; --json lists them" };
            let metric = self.review.metric();
            let (moves, shortcuts) =
                (units::length(metric.length(&shorter), metric), counted(shortcuts, "local shortcut"));
            block.prose("Shorter", &format!("{moves}, by {shortcuts}{hint}"))?;
            if is_listed && !shorter.is_empty() {
                block.prose(
                    "",
                    &self.notation.write_in(metric, &shorter, self.start).map_err(io::Error::other)?,
                )?;
            }
        }
        if self.review.has_all_shortcuts() {
            return Ok(());
        }
        block.prose("Limit", "there may be more shortcuts: raise the limits, or lower --window")
    }

    fn abridged(&self, moves: &[Direction], board: &Board, most: usize) -> io::Result<String> {
        let shown = &moves[..moves.len().min(most)];
        let text = self.notation.write_in(self.review.metric(), shown, board).map_err(io::Error::other)?;
        Ok(if shown.len() < moves.len() { format!("{text}…") } else { text })
    }
}

/// A bar for each place, or in a long game for evenly spaced ones, from the first to the last.
fn graph(distances: &[usize], farthest: usize) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let width = distances.len().min(GRAPH_WIDTH);
    let distance = |column: usize| distances[column * (distances.len() - 1) / (width - 1)];
    (0..width).map(|column| BARS[(distance(column) * (BARS.len() - 1)).div_ceil(farthest)]).collect()
}
