//! The human method, a stage at a time, in the cells and tiles of the real board.

use std::fmt;

use puzzle_core::{Board, Direction, Puzzle, Tile};

use super::{Line, Manoeuvre, RowBuilder, Stage, Worksite, turn_last_square};
use crate::SolveError;
use crate::board::{Position, Spot, Symmetry};

/// The most tiles of a stage: as many as a person keeps in mind.
const MOST_TILES: usize = 5;

/// The stages by which [`Strategy::Human`](crate::Strategy::Human) solves a puzzle, each made when asked for.
///
/// Each move follows from the position alone. So the first stage is a hint wherever a player stands, and
/// asking again after any of its moves gives the rest of the same solution.
///
/// ```
/// use puzzle_core::Puzzle;
/// use puzzle_solvers::{Line, Manoeuvre, Stages};
///
/// let hint = Stages::new(&Puzzle::standard("4 1 3/7 2 5/0 8 6".parse()?))?.next().unwrap();
/// assert_eq!((hint.manoeuvre, hint.line), (Manoeuvre::Walk, Some(Line::Row(0))));
/// assert_eq!((hint.tiles, hint.cells), (vec![1], vec![0]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Stages {
    site: Worksite,
    flips: Symmetry,
    /// The first cell of the site, on the flipped board.
    origin: Spot,
    is_transposed: bool,
    /// The first column of the site's top row that may not be home.
    column: usize,
    goal: Board,
    /// The goal with its blank slid into a corner.
    aim: Board,
    /// The real board after the stages so far, and its Manhattan distance from the goal.
    position: Position,
    manhattan: usize,
}

impl Stages {
    /// The stages from a puzzle's start. There are none if that is the goal.
    ///
    /// # Errors
    /// If the puzzle is unsolvable.
    pub fn new(puzzle: &Puzzle) -> Result<Self, SolveError> {
        if !puzzle.is_solvable() {
            return Err(SolveError::Unsolvable(puzzle.solvability()));
        }
        let (position, goal) = (Position::of(puzzle), puzzle.goal().clone());
        let site = Worksite::new(&position);
        let to_corner: Vec<_> = site.epilogue().iter().rev().map(|direction| direction.opposite()).collect();
        Ok(Self {
            site,
            flips: Symmetry::blank_last(&position),
            origin: Spot::default(),
            is_transposed: false,
            column: 0,
            aim: goal.after(&to_corner).expect("the epilogue is legal"),
            goal,
            manhattan: position.manhattan(),
            position,
        })
    }

    /// The real cell of a spot of the site.
    fn cell(&self, spot: Spot) -> usize {
        let (spot, size) = (if self.is_transposed { spot.transposed() } else { spot }, self.goal.size());
        self.flips.spot(Spot { x: self.origin.x + spot.x, y: self.origin.y + spot.y }, size).cell(size)
    }

    fn tile(&self, home: Spot) -> Tile {
        self.aim.tiles()[self.cell(home)]
    }

    /// The next stage of building a line, unless only the last square is left.
    fn build_line(&mut self) -> Option<Stage> {
        while self.site.position().size().cells() > 4 {
            if self.site.position().size().height() == 2 {
                self.site.mirror(Symmetry::TRANSPOSE);
                self.is_transposed = true;
            }
            let mut builder = RowBuilder::new(&mut self.site);
            let is_pair = self.column == builder.pair();
            match builder.advance(self.column) {
                Some(manoeuvre) => return Some(self.line_stage(manoeuvre, is_pair)),
                None if is_pair => {
                    self.site.drop_top_row();
                    self.column = 0;
                    *(if self.is_transposed { &mut self.origin.x } else { &mut self.origin.y }) += 1;
                }
                None => self.column += 1,
            }
        }
        None
    }

    fn line_stage(&mut self, manoeuvre: Manoeuvre, is_pair: bool) -> Stage {
        let [first, second] = [0, 1].map(|offset| Spot::new(self.column + offset, 0));
        let (worked, partner) = match manoeuvre {
            Manoeuvre::Turn => (vec![first, second], None),
            Manoeuvre::Follow | Manoeuvre::Escape => (vec![second], Some(first)),
            _ => (vec![first], is_pair.then_some(second)),
        };
        let (x, y) = self.goal.size().position(self.cell(first));
        Stage {
            line: Some(if self.is_transposed { Line::Column(x) } else { Line::Row(y) }),
            partner: partner.map(|home| self.tile(home)),
            ..self.stage(manoeuvre, &worked, &[first, second][..1 + usize::from(is_pair)])
        }
    }

    fn last_square(&mut self) -> Stage {
        turn_last_square(&mut self.site);
        let homes = [Spot::new(0, 0), Spot::new(1, 0), Spot::new(0, 1)];
        self.stage(Manoeuvre::LastSquare, &homes, &homes)
    }

    /// The stage of the site's latest moves. The tiles of `together` are settled once all of them are home.
    fn stage(&mut self, manoeuvre: Manoeuvre, worked: &[Spot], together: &[Spot]) -> Stage {
        let are_home = together.iter().all(|&home| self.site.place_of(home) == home);
        let stays = |&&home: &&Spot| are_home && self.tile(home) == self.goal.tiles()[self.cell(home)];
        Stage {
            manoeuvre,
            line: None,
            tiles: worked.iter().map(|&home| self.tile(home)).collect(),
            cells: worked.iter().map(|&home| self.cell(self.site.place_of(home))).collect(),
            partner: None,
            settled: together.iter().filter(stays).map(|&home| self.tile(home)).collect(),
            moves: self.site.take_moves(),
        }
    }

    /// The end of the epilogue, if that is all that the board needs.
    #[inline]
    fn way_back(&self) -> Option<&[Direction]> {
        let epilogue = self.site.epilogue();
        let rest = &epilogue[epilogue.len().checked_sub(self.manhattan)?..];
        let solves = || {
            let mut end = self.position.clone();
            end.play(rest);
            end.manhattan() == 0
        };
        // The epilogue leads the blank from the corner to its home, so this tells whether it is on that path.
        let start_of_rest = rest.iter().rev().try_fold(self.position.blank_home(), |blank, direction| {
            blank.source(direction.opposite(), self.goal.size())
        });
        (start_of_rest == Some(self.position.blank) && solves()).then_some(rest)
    }

    fn slide_back(&mut self, moves: Vec<Direction>) -> Stage {
        let cells: Vec<_> =
            moves.iter().map(|&direction| self.slide(direction).cell(self.goal.size())).collect();
        let tiles: Vec<_> = cells.iter().map(|&cell| self.goal.tiles()[cell]).collect();
        let (line, partner, settled) = (None, None, tiles.clone());
        Stage { manoeuvre: Manoeuvre::SlideBack, line, tiles, cells, partner, settled, moves }
    }

    /// Plays a stage, and ends it early if it comes upon the way back.
    fn play(&mut self, mut stage: Stage) -> Stage {
        let played = stage.moves.iter().position(|&direction| {
            self.slide(direction);
            self.way_back().is_some()
        });
        if let Some(last) = played.filter(|last| last + 1 < stage.moves.len()) {
            let (homes, places, size) =
                (self.goal.cells_by_tile(), self.position.inverse().homes, self.goal.size());
            stage.moves.truncate(last + 1);
            stage.cells = stage
                .tiles
                .iter()
                .map(|&tile| places.values()[homes[usize::from(tile)]].cell(size))
                .collect();
        }
        stage
    }

    /// Returns the home of the tile that moved.
    #[inline]
    fn slide(&mut self, direction: Direction) -> Spot {
        let to = self.position.blank;
        let from = to.source(direction, self.position.size()).expect("a solver's own moves are legal");
        let home = self.position.homes[from];
        self.manhattan = self.manhattan + to.distance(home) - from.distance(home);
        self.position.slide_from(from);
        home
    }
}

impl Iterator for Stages {
    type Item = Stage;

    fn next(&mut self) -> Option<Stage> {
        match self.way_back() {
            Some([]) => None,
            Some(rest) => Some(self.slide_back(rest[..rest.len().min(MOST_TILES)].to_vec())),
            None => {
                let stage = self.build_line().unwrap_or_else(|| self.last_square());
                Some(self.play(stage))
            }
        }
    }
}

impl fmt::Debug for Stages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stages").field("goal", &self.goal).finish_non_exhaustive()
    }
}
