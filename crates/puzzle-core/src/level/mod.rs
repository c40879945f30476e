//! Named puzzles with a par, and their TOML files.

mod error;

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;
use toml::{Spanned, Value};
use toml_parser::lexer::TokenKind;

pub use self::error::{LevelError, LevelErrorKind};
use crate::notation::{GoalChoice, ReadError, ReadErrorKind};
use crate::{Board, Puzzle, Size};

const VERSION: i64 = 1;

/// The id and text of each file in `levels/`, in order.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// A solvable puzzle with a name and a number of moves to aim for.
///
/// ```
/// use puzzle_core::Level;
///
/// let level = Level::from_toml("mine", "name = 'Two moves'\nboard = '1 2 3/4 5 6/0 7 8'\npar = 2")?;
/// assert_eq!((level.name(), level.par()), ("Two moves", Some(2)));
/// assert!(Level::built_in().iter().all(|level| level.puzzle().is_solvable()));
/// # Ok::<(), puzzle_core::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    id: String,
    name: String,
    puzzle: Puzzle,
    par: Option<usize>,
    optimal: bool,
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<Spanned<i64>>,
}

/// Unknown keys are refused, or a misspelt `goal` would quietly give another puzzle.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Option<i64>,
    name: Option<String>,
    board: Spanned<Value>,
    goal: Option<Spanned<Value>>,
    par: Option<Spanned<usize>>,
    #[serde(default)]
    optimal: bool,
}

impl Level {
    /// The levels that come with the library, easiest first. Each has a par.
    pub fn built_in() -> &'static [Self] {
        static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
            BUILT_IN
                .iter()
                .map(|&(id, text)| Level::parse(id, text).expect("tests open each level"))
                .collect()
        });
        &LEVELS
    }

    /// Reads the text of a level file. Its claim that par is `optimal` is not taken on trust.
    ///
    /// # Errors
    /// If the TOML or a board is faulty, the puzzle is unsolvable, par is below the Manhattan distance, or
    /// the file is of a newer version.
    pub fn from_toml(id: &str, text: &str) -> Result<Self, LevelError> {
        let level: Self = Self::parse(id, text)?;
        Ok(Self { optimal: level.par == Some(level.puzzle.manhattan()), ..level })
    }

    fn parse(id: &str, text: &str) -> Result<Self, LevelError> {
        let text: &str = text.trim_start_matches('\u{FEFF}');
        let fault = |span: Range<usize>, kind: LevelErrorKind| LevelError::at(text, span.start, kind);
        let syntax = |error: toml::de::Error| {
            fault(error.span().unwrap_or(0..0), LevelErrorKind::Toml(error.message().to_owned()))
        };
        if let Some(offset) = surplus(text) {
            return Err(LevelError::at(text, offset, LevelErrorKind::TooManyValues));
        }
        let versioned: Versioned = toml::from_str(text).map_err(syntax)?;
        if let Some(version) = versioned.version.filter(|version| *version.get_ref() != VERSION) {
            return Err(fault(version.span(), LevelErrorKind::Version(*version.get_ref())));
        }
        let file: File = toml::from_str(text).map_err(syntax)?;
        let puzzle: Puzzle = file.puzzle(text)?;
        if let Some(par) = file.par.as_ref().filter(|par| *par.get_ref() < puzzle.manhattan()) {
            return Err(fault(par.span(), LevelErrorKind::ParBelow(puzzle.manhattan())));
        }
        let name: &str = file.name.as_deref().map(str::trim).filter(|name| !name.is_empty()).unwrap_or(id);
        let par: Option<usize> = file.par.map(Spanned::into_inner);
        Ok(Self { id: id.to_owned(), name: name.to_owned(), puzzle, par, optimal: file.optimal })
    }

    /// The name of its file without `.toml`, such as `01-first-steps`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The name to show. In a player's level it may hold any characters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The start and the goal.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of moves to aim for. A player's level may have none.
    pub fn par(&self) -> Option<usize> {
        self.par
    }

    /// Whether it is proven that no solution is shorter than par.
    pub fn is_par_optimal(&self) -> bool {
        self.optimal
    }
}

impl File {
    fn puzzle(&self, text: &str) -> Result<Puzzle, LevelError> {
        let start: Board = field(text, &self.board, LevelErrorKind::Board)?;
        let goal: GoalChoice = self
            .goal
            .as_ref()
            .map(|goal| field(text, goal, LevelErrorKind::Goal))
            .transpose()?
            .unwrap_or_default();
        let fault = |kind: LevelErrorKind| LevelError::at(text, self.board.span().start, kind);
        let puzzle: Puzzle = goal.puzzle(start).map_err(|error| fault(LevelErrorKind::Sizes(error)))?;
        match puzzle.solvability().swap() {
            Some(swap) => Err(fault(LevelErrorKind::Unsolvable(swap))),
            None => Ok(puzzle),
        }
    }
}

/// Where the text begins to hold more than the largest board needs. The parser would build all of it before
/// any is refused, at a kilobyte a table.
fn surplus(text: &str) -> Option<usize> {
    let mut room: usize = 8 * Size::MAX_SIDE * Size::MAX_SIDE;
    let token = toml_parser::Source::new(text).lex().find(|token| {
        room = room.saturating_sub(match token.kind() {
            TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment => 0,
            TokenKind::Equals | TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => 100,
            _ => 1,
        });
        room == 0
    });
    token.map(|token| token.span().start())
}

/// Reads a string, or an array as it stands in the file.
fn field<T: std::str::FromStr<Err = ReadError>>(
    text: &str,
    value: &Spanned<Value>,
    fault: fn(ReadErrorKind) -> LevelErrorKind,
) -> Result<T, LevelError> {
    let source: &str = text.get(value.span()).unwrap_or_default();
    let content: &str = value.get_ref().as_str().unwrap_or(source);
    content.parse().map_err(|error: ReadError| {
        // Count back from the end, since TOML drops a line break after the opening quotes.
        let lines_below: usize =
            (content.matches('\n').count() + 1).saturating_sub(error.line().unwrap_or(1));
        let line_ends = source.rmatch_indices('\n').map(|(offset, _)| offset);
        let offset: usize = [source.len()].into_iter().chain(line_ends).nth(lines_below).unwrap_or(0);
        LevelError::at(text, value.span().start + offset, fault(error.kind().clone()))
    })
}
