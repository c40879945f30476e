//! A board while it is being typed.

use puzzle_core::notation::{GoalChoice, Reader};
use puzzle_core::{AnyGoal, AnyPuzzle, Board, Face, FaceBoard, Goal, Pattern, PatternPuzzle, Size, Tile};
use serde::{Deserialize, Serialize};

use crate::MAX_SIDE;
use crate::words::{Key, Phrase, phrase};

/// What someone has typed or pasted, which need not be a board yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Typed {
    /// The tiles, in any form that the command line reads, or the first of them.
    pub board: String,
    /// A goal's name or its tiles. Empty is the usual one.
    pub goal: String,
    /// The size, if the text is not to decide it.
    pub size: Option<Size>,
}

/// The grid that the text fills.
#[derive(Clone, Debug)]
pub struct Filled {
    /// The columns and rows.
    pub size: Size,
    /// The first cells, or all.
    pub faces: Vec<Face>,
    /// The goal that the text labels as such.
    goal: Option<Pattern>,
}

impl Typed {
    /// The grid as far as it is typed. The last cell fills itself if only one tile can be there.
    ///
    /// # Errors
    /// The cause, if no more typing can fill a grid.
    pub fn filled(&self) -> Result<Filled, Phrase> {
        let entries = || Reader::new(self.board.as_bytes()).with_size(self.size).entries();
        let filled = match entries().single() {
            // One row and its `/` are the beginning of a board, though they might be a whole small one.
            Ok(_) if self.board.split_once('/').is_some_and(|(_, rest)| rest.trim().is_empty()) => {
                self.so_far()?
            }
            Ok(entry) => Filled {
                size: entry.start.size(),
                faces: FaceBoard::from(&entry.start).faces().to_vec(),
                goal: entry
                    .goal
                    .as_ref()
                    .map(|goal| goal.board(entry.start.size()))
                    .transpose()?
                    .as_ref()
                    .map(Pattern::from),
            },
            Err(_)
                if let [Ok(AnyPuzzle::Pattern(puzzle))] =
                    &entries().puzzles(None).take(2).collect::<Vec<_>>()[..] =>
            {
                Filled {
                    size: puzzle.size(),
                    faces: puzzle.faces_on(puzzle.start()).faces().to_vec(),
                    goal: Some(puzzle.goal().clone()),
                }
            }
            // Headers, brackets and the like are the reader's business, and so are their faults.
            Err(error) if self.board.contains([':', '：', '[', '(', '{', '|', '=']) => {
                return Err((&error).into());
            }
            Err(_) => self.so_far()?,
        };
        let (width, height) = (filled.size.width(), filled.size.height());
        if width.max(height) > MAX_SIDE { Err(Phrase::unplayable(width, height)) } else { Ok(filled) }
    }

    fn so_far(&self) -> Result<Filled, Phrase> {
        let rows = self.board.trim_start().split(['/', '／', ';', '；', '\n']).map(faces_in);
        let rows: Vec<Vec<Face>> = rows.collect::<Result<_, _>>()?;
        let mut faces = rows.concat();
        let least_cells = faces.iter().filter_map(number).map(usize::from).fold(faces.len(), usize::max);
        let (width, height) = match (self.size, &rows[..]) {
            (Some(size), _) => (size.width(), size.height()),
            (None, [first, _, ..]) if first.len() > 1 => {
                (first.len(), least_cells.div_ceil(first.len()).max(2))
            }
            (None, _) => [(least_cells.max(9) - 1).isqrt() + 1; 2].into(),
        };
        let size = Size::new(width, height).map_err(|_| Phrase::unplayable(width, height))?;
        let rows: Vec<usize> = rows.iter().map(Vec::len).filter(|&length| length > 0).collect();
        let is_uneven = |row: &usize| rows[*row] > width || (rows[*row] < width && row + 1 < rows.len());
        if let Some(row) = (0..rows.len()).find(is_uneven).filter(|_| rows.len() > 1) {
            return Err(phrase!(UnevenRow, row = row + 1, found = rows[row], expected = width));
        }
        if faces.len() > size.cells() {
            return Err(phrase!(WrongTileCount, size = size, expected = size.cells(), found = faces.len()));
        }
        if faces.len() + 1 == size.cells() {
            faces.extend(last_face(&faces));
        }
        Ok(Filled { size, faces, goal: None })
    }

    /// The puzzle, and whether its goal is known rather than a guess. `None` while cells are empty.
    pub(crate) fn puzzle(&self) -> Result<Option<(PatternPuzzle, bool)>, Phrase> {
        let Filled { size, faces, goal } = self.filled()?;
        if faces.len() < size.cells() {
            return Ok(None);
        }
        let numbers: Option<Vec<Tile>> = faces.iter().map(number).collect();
        let board = FaceBoard::new(size, faces).map_err(|error| Phrase::from(&error))?;
        let (goal, is_known) = match (goal, numbers) {
            _ if !self.goal.trim().is_empty() => {
                (read_goal(&self.goal, &board).map_err(|cause| phrase!(InGoal, cause = cause))?, true)
            }
            (Some(goal), _) => (goal, true),
            (None, Some(numbers)) => (usual_goal(&board, numbers)?, true),
            (None, None) => (in_order(&board, Goal::Standard), false),
        };
        Ok(Some((PatternPuzzle::new(board, goal).map_err(|error| Phrase::from(&error))?, is_known)))
    }
}

/// The goal for a board, from a name such as `snail`, a board, or faces with `?` for a free cell.
///
/// # Errors
/// The cause, if the text is none of these.
pub fn read_goal(text: &str, board: &FaceBoard) -> Result<Pattern, Phrase> {
    match Reader::new(text.as_bytes()).with_size(board.size()).goal() {
        Ok(AnyGoal::Plain(GoalChoice::Named(goal))) => Ok(in_order(board, goal)),
        Ok(AnyGoal::Plain(choice)) => Ok(Pattern::from(&choice.board(board.size())?)),
        Ok(AnyGoal::Pattern(pattern)) => Ok(pattern),
        Err(_) if let [word] = words_in(text).collect::<Vec<_>>()[..] => {
            Err(phrase!(UnknownGoal, word = word))
        }
        Err(error) => Err((&error).into()),
    }
}

/// The board's faces, from the least up, laid out as a goal lays out its numbers.
pub fn in_order(board: &FaceBoard, goal: Goal) -> Pattern {
    let mut faces = board.faces().to_vec();
    faces.sort();
    let order = goal.board(board.size());
    let wants = order.tiles().iter().map(|&tile| Some(faces[usize::from(tile)].clone()));
    Pattern::new(board.size(), wants).expect("they are the faces of a board")
}

/// With no goal given, a number that repeats is a slip of the finger. A game that has no tile 1 begins with its blank.
fn usual_goal(board: &FaceBoard, numbers: Vec<Tile>) -> Result<Pattern, Phrase> {
    let size = board.size();
    let lowered = numbers.iter().map(|&tile| tile.saturating_sub(1)).collect::<Vec<_>>();
    let goal = match Board::new(size, numbers) {
        Ok(_) => Goal::Standard,
        Err(_) if Board::new(size, lowered).is_ok() => Goal::BlankFirst,
        Err(error) => return Err((&error).into()),
    };
    Ok(in_order(board, goal))
}

fn words_in(row: &str) -> impl Iterator<Item = &str> {
    row.split(|c: char| c.is_whitespace() || matches!(c, ',' | '，' | '、')).filter(|word| !word.is_empty())
}

fn faces_in(row: &str) -> Result<Vec<Face>, Phrase> {
    let face = |word: &str| {
        // A Chinese keyboard may give full-width digits, and a phone's number pad has `.` and `-` but no `_`.
        let narrow = |c: char| {
            if ('０'..='９').contains(&c) { (b'0' + (c as u32 - '０' as u32) as u8) as char } else { c }
        };
        let word: String = word.chars().map(narrow).collect();
        match word.parse::<Tile>() {
            Ok(tile) => Ok(Face::from(tile)),
            Err(_) if matches!(&*word, "." | "-" | "*") => Ok(Face::BLANK),
            Err(_) if word == "?" => Err(Key::FreeCellOnBoard.into()),
            Err(_) => word.parse().map_err(|error| Phrase::from(&error)),
        }
    };
    words_in(row).map(face).collect()
}

fn number(face: &Face) -> Option<Tile> {
    face.as_str().parse().ok()
}

/// The one face that can complete these.
fn last_face(faces: &[Face]) -> Option<Face> {
    if !faces.contains(&Face::BLANK) {
        return Some(Face::BLANK);
    }
    let present: std::collections::HashSet<&Face> = faces.iter().collect();
    let mut missing = (1..=faces.len() as Tile).map(Face::from).filter(|face| !present.contains(face));
    missing.next().filter(|_| missing.next().is_none())
}
