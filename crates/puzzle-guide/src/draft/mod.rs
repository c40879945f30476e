//! The puzzle as it is understood so far, which a person may still correct.

mod suspects;

use std::collections::BTreeSet;

use puzzle_core::{BLANK, Board, Face, FaceBoard, Pattern, PatternPuzzle, Size, Tile};
use puzzle_scan::Kind;
use serde::{Deserialize, Serialize};

use crate::{Bitmap, Scan};

/// The board and the goal are arrangements of the same tiles, so any edit leaves a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub board: Board,
    pub goal: Board,
    /// By tile. Pieces of a picture have numbers that are never shown.
    pub faces: Vec<Face>,
    /// By tile, if the tiles are pieces of a picture. The blank's is how the gap looked.
    pub pieces: Vec<Bitmap>,
    /// Sets of tiles that may stand in for each other.
    pub alike: Vec<BTreeSet<Tile>>,
    /// Cells of the goal where any tile will do.
    pub free: BTreeSet<usize>,
    /// Tiles that may have been misread.
    pub doubtful: BTreeSet<Tile>,
}

impl Draft {
    pub fn of_puzzle(puzzle: &PatternPuzzle) -> Self {
        let wants = puzzle.goal().wants();
        Self {
            board: puzzle.start().clone(),
            goal: puzzle.to_one_board().goal().clone(),
            faces: puzzle.faces_by_tile().to_vec(),
            pieces: Vec::new(),
            alike: Vec::new(),
            free: (0..wants.len()).filter(|&cell| wants[cell].is_none()).collect(),
            doubtful: BTreeSet::new(),
        }
    }

    /// `None` if the scan contradicts itself.
    pub fn of_scan(scan: &Scan) -> Option<Self> {
        let faces =
            |tiles: &[Tile]| FaceBoard::new(scan.grid.size, tiles.iter().map(|&tile| tile.into())).ok();
        let puzzle = PatternPuzzle::new(faces(&scan.tiles)?, faces(&scan.goal)?.into()).ok()?;
        let mut draft = Self::of_puzzle(&puzzle);
        draft.doubtful =
            scan.doubtful.iter().filter_map(|&cell| draft.board.tiles().get(cell).copied()).collect();
        if scan.kind != Some(Kind::Numbers) {
            let piece = |cell: usize| scan.cells.get(cell).cloned();
            draft.pieces = draft.board.cells_by_tile().into_iter().map(piece).collect::<Option<_>>()?;
            draft.faces = (0..draft.faces.len() as Tile).map(Face::from).collect();
            let classes = puzzle.classes().into_iter().filter(|class| class.tiles.len() > 1);
            draft.alike = classes.map(|class| class.tiles.into_iter().collect()).collect();
        }
        draft.is_sound().then_some(draft)
    }

    /// Whether the parts fit together, as those from a file may not.
    pub fn is_sound(&self) -> bool {
        let cells = self.size().cells();
        let shape = |piece: &Bitmap| (piece.width(), piece.height());
        self.goal.size() == self.size()
            && self.size().width().max(self.size().height()) <= crate::MAX_SIDE
            && self.faces.len() == cells
            && self.faces.iter().enumerate().all(|(tile, face)| face.is_blank() == (tile == 0))
            && [0, cells].contains(&self.pieces.len())
            && self.pieces.iter().all(|piece| shape(piece) == shape(&self.pieces[0]))
            && self.alike.iter().flatten().all(|&tile| (1..cells).contains(&usize::from(tile)))
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn is_picture(&self) -> bool {
        !self.pieces.is_empty()
    }

    /// The board and the goal as they are printed. Tiles that are alike show the first one's face.
    pub fn printed(&self) -> (FaceBoard, Pattern) {
        const SOUND: &str = "a sound draft has one blank";
        let face = |tile: Tile| {
            let first = self.set_of(tile).and_then(|set| self.alike[set].first().copied());
            self.faces[usize::from(first.unwrap_or(tile))].clone()
        };
        let wants = self.goal.tiles().iter().enumerate();
        let wants = wants.map(|(cell, &tile)| (!self.free.contains(&cell)).then(|| face(tile)));
        let board = FaceBoard::new(self.size(), self.board.tiles().iter().map(|&tile| face(tile)));
        (board.expect(SOUND), Pattern::new(self.size(), wants).expect(SOUND))
    }

    pub fn puzzle(&self) -> PatternPuzzle {
        let (board, goal) = self.printed();
        PatternPuzzle::new(board, goal).expect("the goal is made of the board's tiles")
    }

    pub fn is_solved(&self) -> bool {
        let puzzle = self.puzzle();
        puzzle.is_met_by(puzzle.start())
    }

    /// The place in [`Self::alike`] of the tile's set.
    pub fn set_of(&self, tile: Tile) -> Option<usize> {
        self.alike.iter().position(|set| set.contains(&tile))
    }

    /// Makes two tiles alike, or the second different again if they were.
    pub fn toggle_alike(&mut self, [first, second]: [Tile; 2]) {
        if first == BLANK || second == BLANK {
            return;
        }
        match self.set_of(first) {
            Some(set) if self.alike[set].remove(&second) => self.alike.retain(|set| set.len() > 1),
            _ => self.join(BTreeSet::from([first, second])),
        }
    }

    fn join(&mut self, mut tiles: BTreeSet<Tile>) {
        let faces: Vec<&Face> = tiles.iter().map(|&tile| &self.faces[usize::from(tile)]).collect();
        tiles.extend((0..).zip(&self.faces).filter(|(_, face)| faces.contains(face)).map(|(tile, _)| tile));
        let joined: Vec<_> = self.alike.extract_if(.., |set| !set.is_disjoint(&tiles)).flatten().collect();
        tiles.extend(joined);
        self.alike.push(tiles);
    }

    /// Takes this piece for the gap, and the gap for a piece. Nothing changes its looks.
    pub fn make_blank(&mut self, tile: Tile) {
        if let Some((board, goal)) = self.board.swapped(BLANK, tile).zip(self.goal.swapped(BLANK, tile)) {
            (self.board, self.goal) = (board, goal);
            self.pieces.swap(0, usize::from(tile));
            self.alike.retain_mut(|set| !set.remove(&tile) || set.len() > 1);
        }
    }

    /// The pieces side by side, as they stand in an arrangement.
    pub fn assembled(&self, arrangement: &Board) -> Bitmap {
        let pieces: Vec<&Bitmap> =
            arrangement.tiles().iter().map(|&tile| &self.pieces[usize::from(tile)]).collect();
        Bitmap::assembled(&pieces, self.size().width())
    }

    /// Takes over what a person said about the goal, if `earlier` has the same tiles. Returns whether it has.
    pub fn inherit(&mut self, earlier: &Self) -> bool {
        let is_same = (self.size(), self.is_picture(), &self.faces)
            == (earlier.size(), earlier.is_picture(), &earlier.faces);
        if !is_same || (self.is_picture() && self.goal.blank() != earlier.goal.blank()) {
            return false;
        }
        // A numbered tile is known by its number, and a piece by its home.
        if !self.is_picture() {
            self.goal = earlier.goal.clone();
        }
        let homes = earlier.goal.cells_by_tile();
        for set in &earlier.alike {
            self.join(set.iter().map(|&tile| self.goal.tiles()[homes[usize::from(tile)]]).collect());
        }
        self.free.clone_from(&earlier.free);
        true
    }
}
