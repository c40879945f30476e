//! Answers for people: a block of labelled lines for each board.

use std::fmt::Display;
use std::io::{self, Write};

use puzzle_core::notation::{Notation, printable};
use puzzle_core::{AnyPuzzle, BLANK, Board, Direction, Face, Goal, Metric, Size, Tile};
use puzzle_solvers::{AllShortest, Solution, Stats};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use super::moves::Written;
use super::review::ReviewText;
use super::{BAD, FAINT, GOOD, Output, STRONG, Sink, WARNING, units};
use crate::answer::{Outcome, proof_advice};
use crate::exit;
use crate::input::Place;
use crate::method::Method;

const LABEL_WIDTH: usize = 9;
/// What a terminal of 80 columns has left beside a label.
const VALUE_WIDTH: usize = 70;
/// More moves than these are grouped.
const MOVES_AT_A_GLANCE: usize = 8;
/// A board with more cells than this is cut short where it only names the puzzle.
const CELLS_SHOWN: usize = 100;

/// Writes one board's block.
pub struct Block<'a> {
    pub output: &'a Output,
    pub sink: &'a mut Sink,
}

impl Block<'_> {
    pub fn heading(&mut self, place: &Place, puzzle: &AnyPuzzle) -> io::Result<()> {
        if place.index > 1 {
            writeln!(self.sink)?;
        }
        if let Some(file) = &place.file {
            self.field("File", printable(file))?;
        }
        if let Some(name) = &place.name {
            self.prose("Name", &printable(name))?;
        }
        if let Some(id) = &place.id {
            self.prose("Id", &printable(id))?;
        }
        let label: String =
            if place.index > 1 { format!("Board {}", place.index) } else { "Board".to_owned() };
        self.field(&label, abridged(puzzle.show(puzzle.start()), puzzle.size()))?;
        let name: &str =
            puzzle.plain().and_then(|puzzle| Goal::identify(puzzle.goal())).map_or("custom", Goal::name);
        let goal = format!("{} ({name})", abridged(puzzle.goal(), puzzle.size()));
        self.field("Goal", if goal.len() > VALUE_WIDTH && name != "custom" { name } else { &goal })
    }

    pub fn outcome(&mut self, outcome: &Outcome, notation: Notation, metric: Metric) -> io::Result<()> {
        let output: &Output = self.output;
        match outcome {
            Outcome::Solved { puzzle, solver, solution, swap, all } => {
                swap.as_ref().map_or(Ok(()), |swap| self.nearest(swap))?;
                let moves = Written { moves: solution.moves(), start: puzzle.start(), notation, metric };
                self.solution(solution, moves)?;
                if puzzle.plain().is_none() {
                    let end = puzzle.start().after(solution.moves()).map_err(io::Error::other)?;
                    self.field("Reached", abridged(puzzle.show(&end), end.size()))?;
                }
                if !solution.is_optimal() {
                    self.prose("Next", proof_advice(*solver, puzzle))?;
                }
                all.as_ref().map_or(Ok(()), |all| self.all_shortest(all, moves))?;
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

    pub fn nearest(&mut self, [a, b]: &[Face; 2]) -> io::Result<()> {
        let verdict = self.output.paint(BAD, "unsolvable");
        self.field("Verdict", format_args!("{verdict}; the moves end with tiles {a} and {b} exchanged"))
    }

    fn solution(&mut self, solution: &Solution, moves: Written<'_>) -> io::Result<()> {
        let length = self.output.paint(GOOD, units::length(solution.length(), solution.stats().metric));
        let bound: usize = solution.stats().lower_bound;
        if solution.is_optimal() {
            self.field("Length", format_args!("{length}, proven shortest"))?;
        } else {
            let least = units::grouped(bound as u64);
            self.prose("Length", &format!("{length}, not proven shortest (lower bound {least})"))?;
        }
        if solution.length() == 0 {
            return self.field("Moves", "none are needed");
        }
        let legend: &str = match moves.notation {
            Notation::Numbers if moves.metric == Metric::Multi => "(the tiles to push)",
            Notation::Blank => "(the way that the blank travels)",
            Notation::Numbers => "(the tiles that move)",
            _ => "(the way that each tile travels)",
        };
        let (output, legend) = (self.output, self.output.paint(FAINT, legend));
        if solution.moves().len() <= MOVES_AT_A_GLANCE {
            return self.field("Moves", format_args!("{} {legend}", output.paint(STRONG, moves)));
        }
        moves.lines(VALUE_WIDTH, |first, line| {
            let label = if first == 1 { "Moves".to_owned() } else { format!("{first:>8}:") };
            self.field(&label, output.paint(STRONG, line))
        })?;
        self.field("", legend)
    }

    fn all_shortest(&mut self, all: &AllShortest, written: Written<'_>) -> io::Result<()> {
        let count = units::counted(all.solutions.len(), "shortest solution");
        let rest = if all.is_complete {
            "and no other"
        } else {
            "but the list was cut: raise --max-solutions, or the limits"
        };
        self.prose("All", &format!("{count}, {rest}"))?;
        let mut listed = all.solutions.iter().filter(|moves| !moves.is_empty());
        listed.try_for_each(|moves| self.field("", Written { moves, ..written }))
    }

    fn cost(&mut self, solver: Method, stats: Stats) -> io::Result<()> {
        let nodes = match stats.generated.map(units::grouped) {
            Some(generated) => format!("{} expanded, {generated} generated", units::grouped(stats.nodes)),
            None => units::counted(stats.nodes as usize, "node"),
        };
        let (memory, time) = (units::bytes(stats.peak_bytes), units::span(stats.elapsed));
        self.prose("Search", &format!("{solver}: {nodes}, {memory}, {time}"))
    }

    /// The start, then the board after each move.
    pub fn steps(&mut self, puzzle: &AnyPuzzle, moves: &[Direction], notation: Notation) -> io::Result<()> {
        let mut board: Board = puzzle.start().clone();
        let faces: Vec<Face> = (0..board.size().cells()).map(|tile| puzzle.face(tile as Tile)).collect();
        writeln!(self.sink, "\nStart")?;
        self.grid(&board, &faces, BLANK)?;
        for (number, &direction) in (1_usize..).zip(moves).take_while(|_| exit::stopped().is_none()) {
            let written: String = notation.write(&[direction], &board).map_err(io::Error::other)?;
            let tile: Tile = board.slide(direction).map_err(io::Error::other)?;
            writeln!(
                self.sink,
                "\nMove {number}: {written} (tile {} {direction})",
                faces[usize::from(tile)]
            )?;
            self.grid(&board, &faces, tile)?;
        }
        Ok(())
    }

    fn grid(&mut self, board: &Board, faces: &[Face], moved: Tile) -> io::Result<()> {
        let width: usize = faces.iter().map(|face| display_width(face.as_str())).max().unwrap_or(0);
        for row in board.rows() {
            write!(self.sink, " ")?;
            for &tile in row {
                let face = &faces[usize::from(tile)];
                write!(self.sink, " {:1$}", "", width - display_width(face.as_str()))?;
                match tile {
                    BLANK => write!(self.sink, "{}", self.output.paint(FAINT, face))?,
                    _ if tile == moved => write!(self.sink, "{}", self.output.paint(GOOD, face))?,
                    _ => write!(self.sink, "{face}")?,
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

/// A board or a goal on one line, or the start of a large one.
pub fn abridged(board: impl Display, size: Size) -> String {
    let text = board.to_string();
    if size.cells() <= CELLS_SHOWN {
        return text;
    }
    format!("{} … [{size}]", text.split([' ', '/']).take(8).collect::<Vec<_>>().join(" "))
}
