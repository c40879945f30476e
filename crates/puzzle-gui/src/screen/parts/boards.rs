//! Boards that are played on.

use iced::Element;
use puzzle_core::{PatternPuzzle, Tile};

use crate::model::{Advice, Command};
use crate::widget::board::{BoardView, Pointer, Scene};

/// A board whose tiles can be clicked and dragged.
pub fn playable<'a>(scene: Scene<'a>) -> Element<'a, Command> {
    BoardView::new(scene).on_pointer(command_of).into()
}

pub fn command_of(pointer: Pointer) -> Option<Command> {
    match pointer {
        Pointer::Slid(run) => Some(Command::Slide(run)),
        Pointer::Released(run) => Some(Command::Release(run)),
        _ => None,
    }
}

/// Washes the tiles to work on, flags the cells that they go to, and points out the next move.
pub fn advised<'a>(scene: Scene<'a>, advice: Option<&Advice>) -> Scene<'a> {
    let Some(advice) = advice else { return scene };
    let washed = advice.targets().map(|(_, tile)| tile).collect();
    Scene { washed, flags: advice.targets().collect(), arrow: Some(advice.next_move()), ..scene }
}

/// Shows the tiles' faces, and as at home each tile that stands where the goal wants its face.
pub fn with_faces<'a>(scene: Scene<'a>, puzzle: &'a PatternPuzzle) -> Scene<'a> {
    let is_wanted =
        |&(cell, &tile): &(usize, &Tile)| puzzle.goal().wants()[cell].is_some() && puzzle.accepts(cell, tile);
    let mut at_home: Vec<Tile> =
        scene.board.tiles().iter().enumerate().filter(is_wanted).map(|(_, &tile)| tile).collect();
    at_home.sort_unstable();
    Scene { labels: Some(puzzle.faces_by_tile()), at_home: Some(at_home), ..scene }
}
