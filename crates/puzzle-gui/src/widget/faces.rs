//! A picture cut into tiles of exactly the size that they are drawn at.

use std::sync::Arc;

use iced::advanced::image::Handle;
use puzzle_core::Board;
use puzzle_core::picture::Picture;

use super::board::Scene;
use super::print;

/// On smaller tiles, edges would leave too little of the picture.
const SMALLEST_EDGED: u32 = 6;

#[derive(Default)]
pub struct Faces(Option<Cut>);

struct Cut {
    picture: Arc<Picture>,
    goal: Board,
    side: u32,
    pieces: Vec<Picture>,
    /// For the game, and for the finished picture. Each is made when it is first drawn.
    edged: Option<Vec<Handle>>,
    seamless: Option<Vec<Handle>>,
}

impl Faces {
    /// Each tile's face, if the scene has a picture.
    pub fn of(&mut self, scene: &Scene<'_>, side: u32) -> Option<&[Handle]> {
        self.0.take_if(|cut| {
            !scene.picture.is_some_and(|picture| Arc::ptr_eq(picture, &cut.picture))
                || (cut.side, &cut.goal) != (side, scene.goal)
        });
        let picture = scene.picture?;
        let Cut { pieces, edged, seamless, .. } = self.0.get_or_insert_with(|| Cut {
            picture: picture.clone(),
            goal: scene.goal.clone(),
            side,
            pieces: picture.cut(scene.goal, side),
            edged: None,
            seamless: None,
        });
        Some(if scene.missing_piece > 0.0 || side < SMALLEST_EDGED {
            seamless.get_or_insert_with(|| pieces.iter().map(print::handle).collect())
        } else {
            edged.get_or_insert_with(|| pieces.iter().map(with_edges).collect())
        })
    }
}

/// Lit from the top left and shaded at the bottom right, so that one of the two shows on any colour.
fn with_edges(piece: &Picture) -> Handle {
    let (side, mut rgba) = (piece.width() as usize, piece.rgba().to_vec());
    let edge = 1 + side / 120;
    for (index, pixel) in rgba.chunks_exact_mut(4).enumerate() {
        let (x, y) = (index % side, index / side);
        if x.max(y) >= side - edge {
            pixel[..3].iter_mut().for_each(|channel| *channel -= *channel / 3);
        } else if x.min(y) < edge {
            pixel[..3].iter_mut().for_each(|channel| *channel += (255 - *channel) / 4);
        }
    }
    Handle::from_rgba(piece.width(), piece.height(), rgba)
}
