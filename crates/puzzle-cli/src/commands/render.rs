//! `puzzle render`.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use puzzle_core::notation::printable;
use puzzle_core::picture::Picture;
use puzzle_core::{AnyPuzzle, Direction, Size};

use crate::answer::Outcome;
use crate::args::{LimitArgs, MetricArgs, NotationArgs, SolverArgs};
use crate::draw::{self, Faces};
use crate::exit::{self, Exit};
use crate::input::{InputArgs, check_notation, read_moves};
use crate::output::{Output, units};
use crate::scanning::read_picture;
use crate::search::Searcher;

const MAX_IMAGE_SIDE: usize = 8192;
const MAX_ANIMATED_MOVES: usize = 20_000;

/// Draw a board as a PNG, or its solution as an animated GIF
#[derive(Args)]
#[command(after_help = "\
Examples:
  puzzle render \"4 1 3/7 2 5/0 8 6\" --output board.png
  puzzle render \"4 1 3/7 2 5/0 8 6\" --output solution.gif")]
pub struct Render {
    #[command(flatten)]
    input: InputArgs,
    /// The file to write, whose name ends in .png or .gif
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// A PNG, JPEG, WebP, GIF or BMP to put on the tiles
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// Lay the numbers over the picture
    #[arg(long, requires = "picture")]
    numbers: bool,
    /// Moves, or a file of them: a GIF plays them and a PNG shows where they end [GIF default: a solution]
    #[arg(long)]
    moves: Option<OsString>,
    #[command(flatten)]
    written: NotationArgs,
    /// The side of a tile [default: from 120 on small boards to 32 on large ones]
    #[arg(long, value_name = "PIXELS", value_parser = value_parser!(u16).range(4..=1024))]
    tile_size: Option<u16>,
    /// The time that a GIF gives each move
    #[arg(long, value_name = "MS", default_value_t = 300, value_parser = value_parser!(u16).range(20..))]
    delay: u16,
    #[command(flatten)]
    solver: SolverArgs,
    #[command(flatten)]
    counting: MetricArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Render {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let is_animated: bool = match self.output.extension().and_then(|end| end.to_str()) {
            Some(end) if end.eq_ignore_ascii_case("gif") => true,
            Some(end) if end.eq_ignore_ascii_case("png") => false,
            _ => bail!("{}: the output's name must end in .png or .gif", self.output.display()),
        };
        let puzzle =
            check_notation(self.input.single()?, self.written.notation).map_err(anyhow::Error::msg)?;
        let picture: Option<Picture> = self.picture.as_deref().map(read_picture).transpose()?;
        let side: usize = self.tile_side(puzzle.size())?;
        let (moves, exit): (Vec<Direction>, Exit) = match &self.moves {
            Some(moves) => (
                read_moves(moves, self.written.notation, self.counting.metric, puzzle.start())
                    .context("--moves")?,
                Exit::Done,
            ),
            None if is_animated => match self.solve(&puzzle, output) {
                Ok(solved) => solved,
                Err(exit) => return Ok(exit),
            },
            None => (Vec::new(), Exit::Done),
        };
        let end = puzzle.start().after(&moves).context("--moves")?;
        let faces = Faces::new(&puzzle, &end, side, picture.as_ref(), self.numbers)?;
        let (name, all_moves) =
            (printable(&self.output.to_string_lossy()), units::counted(moves.len(), "move"));
        ensure!(
            !is_animated || moves.len() <= MAX_ANIMATED_MOVES,
            "{all_moves} are too many for a GIF, which takes {MAX_ANIMATED_MOVES}: give fewer with --moves, or write a PNG"
        );
        let on_move = |drawn: usize| {
            ensure!(exit::stopped().is_none(), "interrupted");
            output.status().inspect(|status| status.show_drawn(drawn, moves.len()));
            Ok(())
        };
        let written = draw::replace(&self.output, |sink| match is_animated {
            true => draw::gif(sink, &faces, &puzzle, &moves, self.delay, on_move),
            false => draw::png(sink, &faces, &end),
        });
        written.with_context(|| format!("cannot write {name}"))?;
        let what = if is_animated { all_moves } else { format!("a {} board", puzzle.size()) };
        output.line(format_args!("Wrote {what} to {name}"));
        Ok(exit)
    }

    fn tile_side(&self, size: Size) -> Result<usize> {
        let tiles: usize = size.width().max(size.height());
        let side: usize = self.tile_size.map_or((640 / tiles).clamp(32, 120), usize::from);
        let most: usize = MAX_IMAGE_SIDE / tiles;
        ensure!(
            side <= most,
            "an image may be {MAX_IMAGE_SIDE} pixels across, so --tile-size can be at most {most} on {size}"
        );
        Ok(side)
    }

    /// The moves of a solution and the exit that they earn, or just the exit once the reason is printed.
    fn solve(&self, puzzle: &AnyPuzzle, output: &Output) -> Result<(Vec<Direction>, Exit), Exit> {
        let searcher = Searcher::new(self.limits.context(output).with_metric(self.counting.metric));
        let outcome: Outcome = searcher
            .solve(puzzle.clone(), self.solver.solver.into(), self.solver.nearest)
            .filter(|_| exit::stopped().is_none())
            .ok_or(Exit::Interrupted)?;
        let message: &str = outcome.message().unwrap_or_default();
        match &outcome {
            Outcome::Solved { swap: Some([a, b]), .. } => {
                output.warning(&format!(
                    "the board is unsolvable; the moves end with tiles {a} and {b} exchanged"
                ));
            }
            Outcome::Solved { .. } => {}
            Outcome::Checked { .. } => {
                output.error(&format!("the board is unsolvable, so give --nearest or --moves. {message}"))
            }
            _ => output.error(message),
        }
        outcome.moves().map(|moves| (moves.to_vec(), outcome.exit())).ok_or(outcome.exit())
    }
}
