//! Answers for people: a block of labelled lines for each board.

use std::fmt::Display;
use std::io::{self, Write};

use puzzle_core::notation::{Notation, printable};
use puzzle_core::{BLANK, Board, Direction, Goal, Metric, Puzzle, Tile};
use puzzle_solvers::{AllShortest, Solution, Stats};
use textwrap::{Options, WordSplitter};

use super::moves::Written;
use super::review::ReviewText;
use super::{BAD, FAINT, GOOD, Output, STRONG, Sink, WARNING, units};
use crate::answer::Outcome;
use crate::exit;
use crate::input::Place;
use crate::method::Method;

const LABEL_WIDTH: usize = 9;
/// What a terminal of 80 columns has left beside a label.
const VALUE_WIDTH: usize = 70;
/// A board with more cells than this is cut short where it only names the puzzle.
const CELLS_SHOWN: usize = 100;

/// Writes one board's block.
pub struct Block<'a> {
    pub output: &'a Output,
    pub sink: &'a mut Sink,
}

impl Block<'_> {
    pub fn heading(&mut self, place: &Place, puzzle: &Puzzle) -> io::Result<()> {
        if place.index > 1 {
            writeln!(self.sink)?;
        }
        if let Some(file) = &place.file {
            self.field("File", printable(file))?;
        }
        if let Some(name) = &place.name {
            self.prose("Name", &printable(name))?;
        }
        let label: String =
            if place.index > 1 { format!("Board {}", place.index) } else { "Board".to_owned() };
        self.field(&label, abridged(puzzle.start()))?;
        let name: &str = Goal::identify(puzzle.goal()).map_or("custom", Goal::name);
        let goal = format!("{} ({name})", abridged(puzzle.goal()));
        self.field("Goal", if goal.len() > VALUE_WIDTH && name != "custom" { name } else { &goal })
    }

    pub fn outcome(&mut self, outcome: &Outcome, notation: Notation, metric: Metric) -> io::Result<()> {
        let output: &Output = self.output;
        match outcome {
            Outcome::Solved { puzzle, solver, solution, swap, all } => {
                swap.map_or(Ok(()), |swap| self.nearest(swap))?;
                self.solution(solution, puzzle.start(), notation)?;
                all.as_ref().map_or(Ok(()), |all| self.all_shortest(all, puzzle.start(), notation))?;
                self.cost(*solver, solution.stats())
            }
            Outcome::Reviewed { puzzle, review } => {
                ReviewText { review, start: puzzle.start(), notation }.print(self)
            }
            Outcome::Limit { solver: None, message, .. } => {
                self.prose("Verdict", &format!("{}: {message}", output.paint(WARNING, "not reviewed")))
            }
            Outcome::Limit { solver: Some(solver), stats, message, .. } => {
                let verdict = output.paint(WARNING, "no solution found");
                self.field(
                    "Verdict",
                    format_args!("{verdict}; it takes at least {}", units::length(stats.lower_bound, metric)),
                )?;
                self.prose("Why", message)?;
                self.cost(*solver, *stats)
            }
            Outcome::Checked { swap, message, .. } => {
                self.field(
                    "Verdict",
                    output.paint(if swap.is_some() { BAD } else { GOOD }, outcome.status()),
                )?;
                self.prose("Why", message)
            }
            Outcome::Replayed { length, failure: None, .. } => {
                let verdict = output.paint(GOOD, "verified");
                self.field(
                    "Verdict",
                    format_args!("{verdict}: at the goal after {}", units::length(*length, metric)),
                )
            }
            Outcome::Replayed { failure: Some(message), .. } => {
                self.prose("Verdict", &format!("{}: {message}", output.paint(BAD, "failed")))
            }
            Outcome::Fault { message, .. } => {
                self.prose("Verdict", &format!("{}: {message}", output.paint(BAD, "error")))
            }
            Outcome::Invalid { .. } => Ok(()),
        }
    }

    pub fn nearest(&mut self, [a, b]: [Tile; 2]) -> io::Result<()> {
        let verdict = self.output.paint(BAD, "unsolvable");
        self.field("Verdict", format_args!("{verdict}; the moves end with tiles {a} and {b} exchanged"))
    }

    fn solution(&mut self, solution: &Solution, start: &Board, notation: Notation) -> io::Result<()> {
        let length = self.output.paint(GOOD, units::length(solution.length(), solution.stats().metric));
        let bound: usize = solution.stats().lower_bound;
        if solution.is_optimal() {
            self.field("Length", format_args!("{length}, proven shortest"))?;
        } else {
            let (least, gap) =
                (units::grouped(bound as u64), units::grouped((solution.length() - bound) as u64));
            self.prose(
                "Length",
                &format!("{length}; the shortest has at least {least}, so at most {gap} fewer"),
            )?;
        }
        if solution.length() == 0 {
            return self.field("Moves", "none are needed");
        }
        let legend: &str = match notation {
            Notation::Blank => "(the way that the blank travels)",
            Notation::Numbers => "(the tiles that move)",
            _ => "(the way that each tile travels)",
        };
        // The moves stay on one line, to be copied whole.
        let moves = Written { moves: solution.moves(), start, notation };
        let fits =
            solution.moves().len() < VALUE_WIDTH && moves.to_string().len() + legend.len() < VALUE_WIDTH;
        let (moves, legend) = (self.output.paint(STRONG, moves), self.output.paint(FAINT, legend));
        if fits {
            return self.field("Moves", format_args!("{moves} {legend}"));
        }
        self.field("Moves", moves)?;
        self.field("", legend)
    }

    fn all_shortest(&mut self, all: &AllShortest, start: &Board, notation: Notation) -> io::Result<()> {
        let count = units::counted(all.solutions.len(), "shortest solution");
        let rest = if all.is_complete {
            "and no other"
        } else {
            "but the list was cut: raise --max-solutions, or the limits"
        };
        self.prose("All", &format!("{count}, {rest}"))?;
        let mut listed = all.solutions.iter().filter(|moves| !moves.is_empty());
        listed.try_for_each(|moves| self.field("", Written { moves, start, notation }))
    }

    fn cost(&mut self, solver: Method, stats: Stats) -> io::Result<()> {
        let nodes = match stats.generated.map(units::grouped) {
            Some(generated) => format!("{} expanded, {generated} generated", units::grouped(stats.nodes)),
            None => units::counted(stats.nodes as usize, "node"),
        };
        let (memory, time) = (units::bytes(stats.peak_bytes as u64), units::time(stats.elapsed));
        self.prose("Search", &format!("{solver}: {nodes}, {memory}, {time}"))
    }

    /// The start, then the board after each move.
    pub fn steps(&mut self, start: &Board, moves: &[Direction], notation: Notation) -> io::Result<()> {
        let mut board: Board = start.clone();
        writeln!(self.sink, "\nStart")?;
        self.grid(&board, BLANK)?;
        for (number, &direction) in (1_usize..).zip(moves).take_while(|_| exit::stopped().is_none()) {
            let written: String = notation.write(&[direction], &board).map_err(io::Error::other)?;
            let tile: Tile = board.slide(direction).map_err(io::Error::other)?;
            writeln!(self.sink, "\nMove {number}: {written} (tile {tile} {direction})")?;
            self.grid(&board, tile)?;
        }
        Ok(())
    }

    fn grid(&mut self, board: &Board, moved: Tile) -> io::Result<()> {
        let width: usize = (board.size().cells() - 1).to_string().len();
        for row in board.rows() {
            write!(self.sink, " ")?;
            for &tile in row {
                match tile {
                    BLANK => write!(self.sink, " {:>width$}", self.output.paint(FAINT, tile))?,
                    _ if tile == moved => write!(self.sink, " {:>width$}", self.output.paint(GOOD, tile))?,
                    _ => write!(self.sink, " {tile:>width$}")?,
                }
            }
            writeln!(self.sink)?;
        }
        Ok(())
    }

    pub fn field(&mut self, label: &str, value: impl Display) -> io::Result<()> {
        writeln!(self.sink, "{:LABEL_WIDTH$} {value}", self.output.paint(FAINT, label))
    }

    /// A field that is broken into lines between words.
    pub fn prose(&mut self, mut label: &str, text: &str) -> io::Result<()> {
        let options = Options::new(VALUE_WIDTH).word_splitter(WordSplitter::NoHyphenation);
        textwrap::wrap(text, options).iter().try_for_each(|line| self.field(std::mem::take(&mut label), line))
    }
}

/// The board on one line, or the start of a large one.
pub fn abridged(board: &Board) -> String {
    if board.size().cells() <= CELLS_SHOWN {
        return board.to_string();
    }
    let first: Vec<String> = board.tiles().iter().take(8).map(Tile::to_string).collect();
    format!("{} … [{}]", first.join(" "), board.size())
}
