//! The game that someone is stuck in. It knows nothing of the guide but the cell that is marked.

use puzzle_core::{BLANK, Board, Direction, Goal, Scrambler, Size};
use puzzle_guide::{Action, Bitmap, Guide, Image};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::act;

pub const CELL: usize = 80;
pub const MARGIN: usize = 40;

pub struct OtherGame {
    pub board: Board,
    pub goal: Board,
    /// The picture is a sum of waves: for each colour, their steps across and down, and their phases.
    waves: [[[f32; 3]; 5]; 3],
}

impl OtherGame {
    /// Like GNOME Taquin, it lacks the picture's first piece.
    pub fn shuffled(side: usize, seed: u64) -> Self {
        let goal = Goal::BlankFirst.board(Size::new(side, side).unwrap());
        Self::new(Scrambler::new(goal.clone(), seed).walk(30).start().clone(), goal, seed)
    }

    pub fn new(board: Board, goal: Board, seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut wave = |()| [0.05_f32, 0.05, 3.0].map(|most| random.random_range(-most..most));
        Self { board, goal, waves: [(); 3].map(|()| [(); 5].map(&mut wave)) }
    }

    fn colour(&self, x: usize, y: usize) -> [u8; 3] {
        let wave = |&[across, down, phase]: &[f32; 3]| (across * x as f32 + down * y as f32 + phase).sin();
        self.waves.map(|waves| (140.0 + 30.0 * waves.iter().map(wave).sum::<f32>()) as u8)
    }

    pub fn picture(&self) -> Bitmap {
        painted(self.goal.size().width() * CELL, |x, y| self.colour(x, y))
    }

    pub fn screenshot(&self) -> Bitmap {
        let (size, homes) = (self.board.size(), self.goal.cells_by_tile());
        let inside = MARGIN..MARGIN + size.width() * CELL;
        painted(inside.end + MARGIN, |x, y| {
            if !inside.contains(&x) || !inside.contains(&y) {
                return [235; 3];
            }
            let (x, y) = (x - MARGIN, y - MARGIN);
            let tile = self.board.tiles()[y / CELL * size.width() + x / CELL];
            let (column, row) = size.position(homes[usize::from(tile)]);
            let is_seam = [x, y].iter().any(|at| [0, CELL - 1].contains(&(at % CELL)));
            if tile == BLANK || is_seam {
                [25; 3]
            } else {
                self.colour(column * CELL + x % CELL, row * CELL + y % CELL)
            }
        })
    }

    /// Clicks a cell in line with the gap.
    pub fn click(&mut self, cell: usize) {
        let size = self.board.size();
        let (at, gap) = (size.position(cell), size.position(self.board.blank()));
        assert!((at.0 == gap.0) != (at.1 == gap.1), "cell {cell} cannot move on {}", self.board);
        while self.board.blank() != cell {
            let nearer = |&way: &Direction| {
                self.board.source(way).map_or(usize::MAX, |from| size.distance(from, cell))
            };
            self.board.slide(Direction::ALL.into_iter().min_by_key(nearer).unwrap()).unwrap();
        }
    }

    /// Clicks the marked cell and presses Next, so many times or until none is marked.
    pub fn follow(&mut self, guide: &mut Guide, most: usize) {
        for _ in 0..most {
            let cells = guide.view().board.unwrap().cells;
            let Some(cell) = cells.iter().position(|cell| cell.arrow.is_some_and(|arrow| arrow.order == 0))
            else {
                return;
            };
            self.click(cell);
            act(guide, [Action::Continue]);
        }
    }

    pub fn assert_solved_by(&mut self, guide: &mut Guide) {
        assert_ne!(self.board, self.goal);
        self.follow(guide, usize::MAX);
        assert_eq!(self.board, self.goal, "{:?}", guide.view().prompt);
    }

    /// Slides a tile that the guide did not mark, and returns the cells that changed.
    pub fn slip(&mut self, guide: &Guide) -> [usize; 2] {
        let (marked, gap) = (guide.follow().unwrap().next_push().unwrap().direction, self.board.blank());
        let others = Direction::ALL.into_iter().filter(|&way| way != marked);
        let cell = others.filter_map(|way| self.board.source(way)).next().unwrap();
        self.click(cell);
        [gap, cell]
    }

    /// The taps that put the pieces together, for someone who knows the picture.
    pub fn arranging(&self) -> Vec<Action> {
        let (mut tiles, mut taps) = (self.board.tiles().to_vec(), Vec::new());
        for (home, wanted) in self.goal.tiles().iter().enumerate() {
            let cell = tiles.iter().position(|tile| tile == wanted).unwrap();
            tiles.swap(home, cell);
            taps.extend([home, cell].map(Action::Tap));
        }
        taps
    }
}

pub fn painted(side: usize, colour: impl Fn(usize, usize) -> [u8; 3]) -> Bitmap {
    let pixel = |at: usize| colour(at % side, at / side).into_iter().chain([u8::MAX]);
    Image::new(side as u32, side as u32, (0..side * side).flat_map(pixel).collect()).unwrap().into()
}
