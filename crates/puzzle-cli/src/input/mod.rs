//! The puzzles that the arguments stand for.

mod games;
mod moves;
mod pausing;
mod reading;

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use puzzle_core::answers::AnswerRow;
use puzzle_core::files::{self, Levels};
use puzzle_core::notation::Order;
use puzzle_core::{AnyPuzzle, Board, Size};

pub use self::games::{Game, GameArgs};
pub use self::moves::{check_notation, read_moves};
use self::pausing::Pausing;
use self::reading::Reading;
use crate::args::GoalArgs;
use crate::exit;
use crate::scanning::{ScanArgs, is_image};

/// The argument for standard input.
const STDIN: &str = "-";

/// Where in the input a board is.
#[derive(Clone, Default)]
pub struct Place {
    /// From 1, through all inputs.
    pub index: usize,
    /// Its file, when there are several.
    pub file: Option<Arc<str>>,
    /// What its row of an answer file calls it.
    pub name: Option<String>,
    pub id: Option<String>,
}

impl Place {
    fn of(row: &AnswerRow) -> Self {
        Self { name: row.name().map(str::to_owned), id: row.id().map(str::to_owned), ..Self::default() }
    }
}

/// No input is named, and standard input is a terminal.
#[derive(Debug)]
pub struct NothingToRead;

impl fmt::Display for NothingToRead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("there is no input")
    }
}

/// A puzzle, or why the text in its place is none.
pub type Parsed = Result<AnyPuzzle, String>;

#[derive(Args)]
pub struct PuzzleArgs {
    /// A level's id or number, in place of a board (see `puzzle levels`)
    #[arg(long, value_name = "ID", conflicts_with_all = ["goal", "size", "order", "pairs"])]
    level: Option<String>,
    #[command(flatten)]
    goal: GoalArgs,
    /// Columns and rows, to shape a flat list that is not a square
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// How a flat list runs: along the rows, down the columns, or as the cells of the blank, tile 1, tile 2 …
    #[arg(long, default_value = "rows", value_parser = order(), ignore_case = true)]
    order: Order,
    /// Take boards without labels as start, goal, start, goal …
    #[arg(long)]
    pairs: bool,
}

fn order() -> impl TypedValueParser<Value = Order> {
    PossibleValuesParser::new(Order::ALL.iter().map(|order| order.name()))
        .try_map(|name| name.parse::<Order>())
}

#[derive(Args)]
pub struct InputArgs {
    /// A board, files of boards, answer files or images; - or nothing for standard input
    #[arg(value_name = "INPUT", conflicts_with = "level", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl InputArgs {
    /// Every puzzle of the input, as it comes.
    pub fn open(&self) -> Result<impl Iterator<Item = (Place, Parsed)> + Send + use<>> {
        self.open_with(&ScanArgs::default())
    }

    /// The same, with options for the inputs that are images.
    pub fn open_with(&self, scan: &ScanArgs) -> Result<impl Iterator<Item = (Place, Parsed)> + Send + use<>> {
        ensure!(
            !scan.are_given() || self.inputs.iter().any(|input| is_image(Path::new(input))),
            "--picture and --corners are for a board in an image, and no input is an image"
        );
        ensure!(
            !(self.inputs.is_empty() && self.puzzle.level.is_none() && io::stdin().is_terminal()),
            NothingToRead
        );
        let level = self.puzzle.level()?;
        let reading = Reading::new(&self.puzzle)?.with_scan(scan.clone());
        let sources = if level.is_some() { Vec::new() } else { self.sources() };
        let are_several = sources.len() > 1;
        let read = sources.into_iter().flat_map(move |source| {
            let file = file_name(&source).filter(|_| are_several).map(Arc::from);
            reading
                .puzzles(&source)
                .map(move |(place, parsed)| (Place { file: file.clone(), ..place }, parsed))
        });
        let all = level.map(|puzzle| (Place::default(), Ok(puzzle))).into_iter().chain(read);
        let placed = (1..).zip(all).map(|(index, (place, parsed))| (Place { index, ..place }, parsed));
        Ok(placed.take_while(|_| exit::stopped().is_none()))
    }

    /// The one puzzle of the input.
    pub fn single(&self) -> Result<AnyPuzzle> {
        only(self.open()?.map(|(_, parsed)| parsed)).map_err(|message| anyhow!(message))
    }

    /// The shell splits a board that was typed without quotes; this joins it again.
    fn sources(&self) -> Vec<OsString> {
        let is_fragment = |input: &OsString| {
            let is_cells = |word: &str| word.chars().all(|c| c.is_ascii_digit() || "xX_*.,/".contains(c));
            input.to_str().is_some_and(is_cells) && !Path::new(input).is_file()
        };
        // A start and a goal may be two arguments.
        let are_boards = self.inputs.len() > 1
            && self.inputs.iter().all(|input| {
                input != STDIN && file_name(input).is_none() && files::open_boards(input).is_ok()
            });
        match &self.inputs[..] {
            [] => vec![STDIN.into()],
            [first, _, ..]
                if self.inputs.iter().all(is_fragment)
                    && first.to_string_lossy().parse::<Board>().is_err() =>
            {
                vec![self.inputs.join(OsStr::new(" "))]
            }
            inputs if self.puzzle.pairs && are_boards => vec![inputs.join(OsStr::new("\n\n"))],
            inputs => inputs.to_vec(),
        }
    }
}

impl PuzzleArgs {
    /// The one puzzle that a board argument stands for.
    fn single(&self, board: &OsStr) -> Result<Parsed> {
        Ok(only(Reading::new(self)?.puzzles(board).map(|(_, parsed)| parsed)))
    }

    /// The puzzle of `--level`, if that is given.
    fn level(&self) -> Result<Option<AnyPuzzle>> {
        let Some(id) = &self.level else { return Ok(None) };
        Ok(Some(AnyPuzzle::Plain(Levels::load(files::data_dir().as_deref()).find(id)?.puzzle().clone())))
    }
}

fn only(mut puzzles: impl Iterator<Item = Parsed>) -> Parsed {
    let first = puzzles.next().ok_or("no board found")??;
    puzzles
        .next()
        .transpose()?
        .map_or(Ok(first), |_| Err("there are several boards, but this takes only one".to_owned()))
}

fn file_name(source: &OsStr) -> Option<String> {
    (source != STDIN && Path::new(source).exists()).then(|| source.to_string_lossy().into_owned())
}

const NO_ROWS: &str = "there are no rows under the header";

/// What a message about a source begins with.
fn prefix(source: &OsStr) -> String {
    file_name(source).map(|name| format!("{name}: ")).unwrap_or_default()
}

fn open(source: &OsStr) -> Result<Box<dyn Read + Send>, files::FileError> {
    if source == STDIN {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl-D" };
            anstream::eprintln!("Type boards, with an empty line after each grid. To end, press {end}.");
        }
        return Ok(Box::new(Pausing::new(io::stdin())));
    }
    let bytes: Box<dyn Read + Send> = files::open_boards(source)?;
    let is_pipe: bool = Path::new(source).metadata().is_ok_and(|metadata| !metadata.is_file());
    Ok(if is_pipe { Box::new(Pausing::new(bytes)) } else { bytes })
}
