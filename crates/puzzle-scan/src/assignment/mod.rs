//! From what each cell looks like to a board: each tile once, one blank, and the right parity.

mod hungarian;

use puzzle_core::{BLANK, Board, Puzzle, Size, Tile};

use crate::{Doubt, Grid, Kind, Reading};

/// A cost that no assignment pays.
const FORBIDDEN: f32 = 1000.0;
/// The margin by which a sure cell beats every other reading of it. Costs are in this unit.
const SURE: f32 = 1.0;
/// Parity may overrule a margin below this.
const WEAK: f32 = 0.4;

/// The cost of each way to read each cell. A tile is known by its home, the cell where it belongs.
pub struct Evidence {
    pub size: Size,
    /// By cell, then by home.
    pub tiles: Vec<Vec<f32>>,
    /// By cell: the cost of it being the blank.
    pub blank: Vec<f32>,
    /// By home: the cost of its tile being the one that the board lacks.
    pub missing: Vec<f32>,
    /// By home: the first home whose tile is identical.
    pub faces: Vec<usize>,
}

/// The cheapest reading of some [`Evidence`].
pub struct Assignment {
    size: Size,
    /// By cell. The blank's is the home of the missing tile.
    pub homes: Vec<usize>,
    pub blank: usize,
    faces: Vec<usize>,
    /// By cell: how much dearer the cheapest reading is that shows something else there.
    margins: Vec<f32>,
    /// The same for the home of the missing tile.
    missing_margin: f32,
    /// The two tiles that are cheapest to exchange.
    likeliest_swap: [usize; 2],
}

impl Evidence {
    /// A row for each cell and one for the missing tile; a column for each home and one for the blank.
    fn matrix(&self) -> Vec<Vec<f32>> {
        let rows = self.tiles.iter().zip(&self.blank).chain([(&self.missing, &FORBIDDEN)]);
        rows.map(|(homes, &blank)| homes.iter().copied().chain([blank]).collect()).collect()
    }

    /// The home of each cell's tile, or `None` for the blank. It is quicker than [`assign`](Self::assign).
    pub fn homes(&self) -> Vec<Option<usize>> {
        let cells = self.size.cells();
        hungarian::cheapest(&self.matrix())[..cells]
            .iter()
            .map(|&home| (home < cells).then_some(home))
            .collect()
    }

    pub fn assign(self) -> Assignment {
        let (cells, matrix) = (self.size.cells(), self.matrix());
        let columns = hungarian::cheapest(&matrix);
        let regrets = hungarian::regrets(&matrix, &columns);
        let blank = columns.iter().position(|&column| column == cells).expect("every column has a row");
        let mut homes = columns[..cells].to_vec();
        homes[blank] = columns[cells];

        let least = |row: usize, differs: &dyn Fn(usize) -> bool| {
            (0..=cells)
                .filter(|&column| differs(column))
                .map(|column| regrets[row][column])
                .fold(FORBIDDEN, f32::min)
        };
        let face = |column: usize| self.faces.get(column);
        let margins: Vec<f32> =
            (0..cells).map(|cell| least(cell, &|column| face(column) != face(columns[cell]))).collect();
        let missing_margin = least(cells, &|column| column != homes[blank]);

        let pairs =
            (0..cells).flat_map(|b| (0..b).map(move |a| [a, b])).filter(|pair| !pair.contains(&blank));
        let cost = |cell: usize, other: usize| self.tiles[cell][homes[other]] - self.tiles[cell][homes[cell]];
        let swap_cost = |&[a, b]: &[usize; 2]| cost(a, b) + cost(b, a);
        let likeliest_swap =
            pairs.min_by(|a, b| swap_cost(a).total_cmp(&swap_cost(b))).expect("a board has three tiles");
        Assignment {
            size: self.size,
            homes,
            blank,
            faces: self.faces,
            margins,
            missing_margin,
            likeliest_swap,
        }
    }
}

impl Assignment {
    /// Marks a cell as doubtful, whatever its margin: nothing better is on offer, but it fits badly.
    pub fn distrust(&mut self, cell: usize) {
        self.margins[cell] = -1.0;
    }

    pub fn distrust_all(&mut self) {
        self.margins.fill(-1.0);
    }

    pub fn is_home(&self, cell: usize) -> bool {
        self.faces[cell] == self.faces[self.homes[cell]]
    }

    pub fn is_solved(&self) -> bool {
        (0..self.size.cells()).all(|cell| self.is_home(cell))
    }

    /// Checks the parity and numbers the tiles. The reading has no images yet.
    pub fn into_reading(mut self, grid: Grid, kind: Kind) -> Reading {
        let mut doubt = self.check();
        if self.missing_margin < SURE {
            self.margins[self.blank] = self.margins[self.blank].min(self.missing_margin);
            doubt = doubt.filter(|&doubt| doubt == Doubt::Unclear).or(Some(Doubt::MissingPiece));
        }
        let goal = self.goal(kind);
        Reading {
            grid,
            kind,
            tiles: self.homes.iter().map(|&home| goal[home]).collect(),
            goal,
            confidence: self.margins.iter().map(|margin| margin.max(0.0)).map(|m| m / (m + SURE)).collect(),
            images: Vec::new(),
            doubt,
        }
    }

    /// Parity is a check digit: it finds one exchange of two tiles, or settles one.
    fn check(&mut self) -> Option<Doubt> {
        let unclear: Vec<usize> = (0..self.size.cells()).filter(|&cell| self.margins[cell] < SURE).collect();
        if self.has_identical_tiles() {
            return (!unclear.is_empty()).then_some(Doubt::Unclear);
        }
        let ([a, b], is_solvable) = (self.likeliest_swap, self.is_solvable());
        if unclear.is_empty() {
            if !is_solvable {
                (self.margins[a], self.margins[b]) = (WEAK, WEAK);
            }
            return (!is_solvable).then_some(Doubt::Unsolvable);
        }
        if unclear != [a, b] {
            return Some(Doubt::Unclear);
        }
        if !is_solvable {
            self.homes.swap(a, b);
        }
        let allowed = 0.0..if is_solvable { SURE } else { WEAK };
        if !(allowed.contains(&self.margins[a]) && allowed.contains(&self.margins[b])) {
            return Some(Doubt::Unclear);
        }
        (self.margins[a], self.margins[b]) = (SURE, SURE);
        None
    }

    fn tile_homes(&self) -> impl Iterator<Item = usize> {
        (0..self.size.cells()).filter(|&home| home != self.homes[self.blank])
    }

    /// The first home of a tile that is on the board and identical to this home's.
    fn first_alike(&self, home: usize) -> usize {
        self.tile_homes().find(|&other| self.faces[other] == self.faces[home]).unwrap_or(home)
    }

    fn has_identical_tiles(&self) -> bool {
        self.tile_homes().any(|home| self.first_alike(home) != home)
    }

    /// The number of a home's tile when the tiles are counted along the rows, skipping the blank.
    fn rank(&self, home: usize) -> Tile {
        let missing = self.homes[self.blank];
        if home == missing { BLANK } else { (home + usize::from(home < missing)) as Tile }
    }

    fn is_solvable(&self) -> bool {
        let board = |tiles: Vec<Tile>| Board::new(self.size, tiles).expect("each home is taken once");
        let start = board(self.homes.iter().map(|&home| self.rank(home)).collect());
        let goal = board((0..self.size.cells()).map(|home| self.rank(home)).collect());
        Puzzle::new(start, goal).is_ok_and(|puzzle| puzzle.is_solvable())
    }

    fn goal(&self, kind: Kind) -> Vec<Tile> {
        let mut goal = vec![BLANK; self.size.cells()];
        for home in self.tile_homes() {
            goal[home] = match kind {
                Kind::Numbers => home as Tile + 1,
                Kind::Picture => self.rank(self.first_alike(home)),
            };
        }
        goal
    }
}
