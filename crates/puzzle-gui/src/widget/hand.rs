//! What a mouse or a finger does to a board: hovering, clicking and dragging.

use iced::{Event, Point, Vector, mouse, touch};
use puzzle_core::Board;
use puzzle_core::play::Run;

use super::grid::Grid;

/// A press is a click until it strays this far: a share of a tile, or some units of the layout if that is more.
const SLOP: (f32, f32) = (0.2, 6.0);
/// A run that is let go beyond this share of its way slides on.
const POINT_OF_NO_RETURN: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    /// It came over this cell, or left the board.
    Over(Option<usize>),
    /// A run was clicked, or dragged far enough.
    Slid(Run),
    /// A run was dragged, but not far enough.
    Released(Run),
    /// While rearranging, a cell was pressed.
    Pressed(usize),
    /// While rearranging, a tile was dragged to another cell.
    Dropped { from: usize, to: usize },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    Sliding,
    Rearranging,
}

/// A board as it lies under the hand.
pub struct Table<'a> {
    pub board: &'a Board,
    pub grid: Grid,
    pub rules: Rules,
}

/// What follows the pointer.
#[derive(Clone, Copy)]
pub enum Held {
    Run(Run),
    /// The tile of a cell, and how far it is from there in physical pixels.
    Tile(usize, Vector),
}

#[derive(Default)]
pub struct Hand {
    hovered: Option<usize>,
    grip: Option<Grip>,
}

#[derive(Clone, Copy)]
struct Grip {
    cell: usize,
    /// Where the blank was. A key or the playback may move it while a tile is held.
    blank: usize,
    from: Point,
    to: Point,
    is_drag: bool,
}

/// How far a run has moved the tile of a cell, in cells.
pub fn offset(run: Run, board: &Board, cell: usize) -> Vector {
    let reach = |cell: usize| board.size().distance(cell, board.blank());
    match toward_blank(board, cell) {
        Some(way) if toward_blank(board, run.end) == Some(way) && reach(cell) <= reach(run.end) => {
            way * run.share
        }
        _ => Vector::ZERO,
    }
}

/// A step from a cell toward the blank, if they are in line.
fn toward_blank(board: &Board, cell: usize) -> Option<Vector> {
    let ((x, y), (blank_x, blank_y)) = (board.size().position(cell), board.size().position(board.blank()));
    let step = Vector::new(f32::from(blank_x.cmp(&x) as i8), f32::from(blank_y.cmp(&y) as i8));
    ((x == blank_x) != (y == blank_y)).then_some(step)
}

impl Hand {
    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    pub fn held(&self, table: &Table<'_>) -> Option<Held> {
        let grip = self.grip?;
        let by = (grip.to - grip.from) * table.grid.scale();
        match table.rules {
            Rules::Rearranging => Some(Held::Tile(grip.cell, by)),
            Rules::Sliding => {
                let way =
                    toward_blank(table.board, grip.cell).filter(|_| grip.blank == table.board.blank())?;
                let share = ((by.x * way.x + by.y * way.y) / table.grid.side()).clamp(0.0, 1.0);
                Some(Held::Run(Run { end: grip.cell, share }))
            }
        }
    }

    pub fn hear(&mut self, event: &Event, point: Option<Point>, table: &Table<'_>) -> Option<Pointer> {
        let cell = point.and_then(|point| table.grid.cell_at(point));
        match event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                let (cell, from) = cell.zip(point)?;
                self.grip = Some(Grip { cell, blank: table.board.blank(), from, to: from, is_drag: false });
                (table.rules == Rules::Rearranging).then_some(Pointer::Pressed(cell))
            }
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerLifted { .. }) => self.let_go(cell, table),
            Event::Touch(touch::Event::FingerLost { .. }) => self.grip.take().and(None),
            Event::Mouse(mouse::Event::CursorMoved { .. })
            | Event::Touch(touch::Event::FingerMoved { .. }) => {
                if let Some((grip, point)) = self.grip.as_mut().zip(point) {
                    let slop = (SLOP.0 * table.grid.side() / table.grid.scale()).max(SLOP.1);
                    (grip.to, grip.is_drag) = (point, grip.is_drag || point.distance(grip.from) > slop);
                    return None;
                }
                (std::mem::replace(&mut self.hovered, cell) != cell).then_some(Pointer::Over(cell))
            }
            _ => None,
        }
    }

    fn let_go(&mut self, over: Option<usize>, table: &Table<'_>) -> Option<Pointer> {
        let (held, grip) = (self.held(table), self.grip.take()?);
        match held {
            Some(Held::Tile(from, _)) => {
                over.filter(|&to| to != from).map(|to| Pointer::Dropped { from, to })
            }
            Some(Held::Run(run)) if grip.is_drag && run.share < POINT_OF_NO_RETURN => {
                Some(Pointer::Released(run))
            }
            Some(Held::Run(run)) => Some(Pointer::Slid(run)),
            // Clicks that come faster than frames are judged by the game, whose board is ahead of this one.
            None => (!grip.is_drag).then_some(Pointer::Slid(Run::at_rest(grip.cell))),
        }
    }
}
