//! A board of faces and the pattern that it should meet.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Face, FaceBoard, Pattern, PatternError, PatternVerdict};
use crate::{BLANK, Board, Direction, Puzzle, Size, SizeMismatch, Tile, VerifyError};

/// A start, and a [`Pattern`] whose faces it can supply. It need not be solvable.
///
/// Its tiles are numbered in the order of their faces, so it is played on an ordinary [`Board`]. If the faces are
/// the numbers from 1 up, each tile has the number that it shows.
///
/// ```
/// use puzzle_core::Direction::{Left, Up};
/// use puzzle_core::PatternPuzzle;
///
/// let puzzle = PatternPuzzle::new("C 0 T/A A C".parse()?, "C A T/? ? ?".parse()?)?;
/// puzzle.verify(&[Up])?;
/// assert_eq!(puzzle.faces_on(&puzzle.start().after(&[Up, Left])?).to_string(), "C A T/A C 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PatternPuzzle {
    start: Board,
    /// By tile.
    faces: Arc<[Face]>,
    goal: Arc<Pattern>,
}

/// Tiles that a goal cannot tell apart, and the cells where it wants one of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileClass {
    /// In rising order. There are at least as many as cells; the rest may end in any free cell.
    pub tiles: Vec<Tile>,
    /// In rising order.
    pub cells: Vec<usize>,
}

impl PatternPuzzle {
    /// The puzzle of getting from `start` to any board that meets `goal`.
    ///
    /// # Errors
    /// If they differ in size, or the goal wants a face more often than the board has it.
    pub fn new(start: FaceBoard, goal: Pattern) -> Result<Self, PatternError> {
        if start.size() != goal.size() {
            return Err(SizeMismatch { start: start.size(), goal: goal.size() }.into());
        }
        let mut cells_by_tile: Vec<usize> = (0..start.size().cells()).collect();
        cells_by_tile.sort_by_key(|&cell| &start.faces()[cell]);
        let mut tiles = vec![BLANK; cells_by_tile.len()];
        for (tile, &cell) in cells_by_tile.iter().enumerate() {
            tiles[cell] = tile as Tile;
        }
        let puzzle = Self {
            faces: cells_by_tile.iter().map(|&cell| start.faces()[cell].clone()).collect(),
            start: Board::from_permutation(start.size(), tiles),
            goal: Arc::new(goal),
        };
        let lack =
            puzzle.by_wanted_face().into_iter().find(|(_, class)| class.tiles.len() < class.cells.len());
        match lack {
            Some((Some(face), TileClass { tiles, cells })) => {
                Err(PatternError::Lacks { face: face.clone(), wanted: cells.len(), found: tiles.len() })
            }
            _ => Ok(puzzle),
        }
    }

    /// The same tiles and goal, from another arrangement.
    ///
    /// # Errors
    /// If that has another size.
    pub fn with_start(&self, start: Board) -> Result<Self, SizeMismatch> {
        if start.size() != self.size() {
            return Err(SizeMismatch { start: start.size(), goal: self.size() });
        }
        Ok(Self { start, faces: Arc::clone(&self.faces), goal: Arc::clone(&self.goal) })
    }

    /// The board to begin from, by the numbers of its tiles.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The pattern to meet.
    pub fn goal(&self) -> &Pattern {
        &self.goal
    }

    /// The size of both.
    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// The face of each tile, indexed by the tile's number.
    pub fn faces_by_tile(&self) -> &[Face] {
        &self.faces
    }

    /// Whether each tile shows its own number.
    pub fn is_numbered(&self) -> bool {
        self.faces.iter().enumerate().all(|(tile, face)| *face == Face::from(tile as Tile))
    }

    /// Whether it is an ordinary puzzle written as a pattern: [numbered](Self::is_numbered), with no free cell.
    pub fn is_plain(&self) -> bool {
        self.is_numbered() && self.goal.wants().iter().all(Option::is_some)
    }

    /// What an arrangement of this puzzle's tiles shows.
    ///
    /// # Panics
    /// If the board has more tiles than the puzzle.
    pub fn faces_on(&self, board: &Board) -> FaceBoard {
        FaceBoard::showing(board, &self.faces)
    }

    /// Whether the goal lets a tile, or the blank, end in a cell.
    pub fn accepts(&self, cell: usize, tile: Tile) -> bool {
        let (want, face) = (self.goal.wants().get(cell), self.faces.get(usize::from(tile)));
        want.zip(face).is_some_and(|(want, face)| want.as_ref().is_none_or(|want| want == face))
    }

    /// Whether an arrangement of this puzzle's tiles meets the goal.
    pub fn is_met_by(&self, board: &Board) -> bool {
        board.size() == self.size()
            && board.tiles().iter().enumerate().all(|(cell, &tile)| self.accepts(cell, tile))
    }

    /// Replays the moves from the start.
    ///
    /// # Errors
    /// If one is illegal, or they end on a board that does not meet the goal.
    pub fn verify(&self, moves: &[Direction]) -> Result<(), VerifyError> {
        let end = self.start.after(moves)?;
        if self.is_met_by(&end) { Ok(()) } else { Err(VerifyError::MissedGoal(end)) }
    }

    /// After how many of the moves the goal is first met, if it is before they end or one is illegal.
    pub fn first_met(&self, moves: &[Direction]) -> Option<usize> {
        let mut board = self.start.clone();
        let misses = |board: &Board, cell: usize| usize::from(!self.accepts(cell, board.tiles()[cell]));
        let mut missed: usize = (0..self.size().cells()).map(|cell| misses(&board, cell)).sum();
        for (played, &direction) in moves.iter().enumerate() {
            if missed == 0 {
                return Some(played);
            }
            let (to, from) = (board.blank(), board.source(direction)?);
            missed -= misses(&board, to) + misses(&board, from);
            board.slide(direction).ok()?;
            missed += misses(&board, to) + misses(&board, from);
        }
        (missed == 0).then_some(moves.len())
    }

    /// The tiles as the goal sees them. The blank is the first class; tiles whose faces it never wants are the last.
    pub fn classes(&self) -> Vec<TileClass> {
        let mut by_face = self.by_wanted_face();
        let unwanted = by_face.remove(&None);
        by_face.into_values().chain(unwanted).collect()
    }

    /// Whether any moves lead to a board that meets the goal.
    pub fn is_solvable(&self) -> bool {
        self.to_one_board().is_solvable()
    }

    /// Whether the puzzle is solvable, with the reason in words.
    pub fn verdict(&self) -> PatternVerdict {
        PatternVerdict::of(self)
    }

    /// The ordinary puzzle that this is, if only one board meets the goal.
    pub fn as_puzzle(&self) -> Option<Puzzle> {
        let classes = self.classes();
        let free_cells = classes.iter().filter(|class| class.cells.is_empty()).count();
        (classes.len() == self.size().cells() && free_cells <= 1).then(|| self.to_one_board())
    }

    /// The puzzle of reaching some one board that meets the goal: a reachable one if there is any, but not a near one.
    pub fn to_one_board(&self) -> Puzzle {
        let mut puzzles = self.to_each_board();
        let first = puzzles.next().expect("the board supplies the faces");
        // The second board exchanges two tiles if any are alike. If none are, there is no third.
        puzzles.next().filter(|_| !first.is_solvable()).unwrap_or(first)
    }

    /// The puzzle of reaching each board that meets the goal, solvable or not. There may be more than can be counted.
    pub fn to_each_board(&self) -> impl Iterator<Item = Puzzle> {
        super::boards::meeting(self)
            .map(|goal| Puzzle::new(self.start.clone(), goal).expect("the goal has the start's size"))
    }

    /// The blank's class, one for each face that is wanted, and under `None` the other tiles.
    fn by_wanted_face(&self) -> BTreeMap<Option<&Face>, TileClass> {
        let mut classes = BTreeMap::from([(Some(&self.faces[0]), TileClass::default())]);
        for (cell, want) in self.goal.wants().iter().enumerate().filter(|(_, want)| want.is_some()) {
            classes.entry(want.as_ref()).or_default().cells.push(cell);
        }
        for (tile, face) in self.faces.iter().enumerate() {
            let wanted = Some(face).filter(|&face| classes.contains_key(&Some(face)));
            classes.entry(wanted).or_default().tiles.push(tile as Tile);
        }
        classes
    }
}

impl From<&Puzzle> for PatternPuzzle {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            start: puzzle.start().clone(),
            faces: (0..puzzle.size().cells()).map(|tile| Face::from(tile as Tile)).collect(),
            goal: Arc::new(puzzle.goal().into()),
        }
    }
}
