//! The images on tiles, at exactly the size that they are drawn at.

use std::sync::Arc;

use iced::advanced::image::Handle;
use puzzle_core::Board;
use puzzle_core::picture::Picture;
use puzzle_guide::Bitmap;

use super::board::Scene;
use super::print;

/// On smaller tiles, edges would leave too little of the picture.
const SMALLEST_EDGED: u32 = 6;

#[derive(Default)]
pub struct Faces(Option<Cut>);

struct Cut {
    source: Source,
    side: u32,
    /// Each tile's pixels.
    pieces: Vec<Vec<u8>>,
    /// For the game, and for the finished picture. Each is made when it is first drawn.
    edged: Option<Vec<Handle>>,
    seamless: Option<Vec<Handle>>,
}

enum Source {
    /// A picture, and the goal that shows it.
    Whole(Arc<Picture>, Board),
    Pieces(Vec<Bitmap>),
}

impl Faces {
    /// Each tile's face, if the scene has a picture or pieces of one.
    pub fn of(&mut self, scene: &Scene<'_>, side: u32) -> Option<&[Handle]> {
        self.0.take_if(|cut| cut.side != side || !cut.source.is_of(scene));
        if self.0.is_none() {
            self.0 = Source::of(scene).map(|source| Cut {
                pieces: source.cut(side),
                source,
                side,
                edged: None,
                seamless: None,
            });
        }
        let Cut { pieces, edged, seamless, .. } = self.0.as_mut()?;
        let handle = |rgba: Vec<u8>| Handle::from_rgba(side, side, rgba);
        Some(if scene.missing_piece > 0.0 || side < SMALLEST_EDGED {
            seamless.get_or_insert_with(|| pieces.iter().cloned().map(handle).collect())
        } else {
            edged.get_or_insert_with(|| {
                pieces.iter().map(|piece| handle(with_edges(piece, side as usize))).collect()
            })
        })
    }
}

impl Source {
    fn of(scene: &Scene<'_>) -> Option<Self> {
        let whole = scene.picture.map(|picture| Self::Whole(picture.clone(), scene.goal.clone()));
        whole.or_else(|| (!scene.pieces.is_empty()).then(|| Self::Pieces(scene.pieces.to_vec())))
    }

    fn is_of(&self, scene: &Scene<'_>) -> bool {
        match self {
            Self::Whole(cut, goal) => {
                scene.picture.is_some_and(|picture| Arc::ptr_eq(picture, cut)) && goal == scene.goal
            }
            Self::Pieces(pieces) => pieces == scene.pieces,
        }
    }

    fn cut(&self, side: u32) -> Vec<Vec<u8>> {
        match self {
            Self::Whole(picture, goal) => {
                picture.cut(goal, side).iter().map(|piece| piece.rgba().to_vec()).collect()
            }
            Self::Pieces(pieces) => pieces.iter().map(|piece| print::scaled(piece, side, side)).collect(),
        }
    }
}

/// Lit from the top left and shaded at the bottom right, so that one of the two shows on any colour.
fn with_edges(piece: &[u8], side: usize) -> Vec<u8> {
    let (edge, mut rgba) = (1 + side / 120, piece.to_vec());
    for (index, pixel) in rgba.chunks_exact_mut(4).enumerate() {
        let (x, y) = (index % side, index / side);
        if x.max(y) >= side - edge {
            pixel[..3].iter_mut().for_each(|channel| *channel -= *channel / 3);
        } else if x.min(y) < edge {
            pixel[..3].iter_mut().for_each(|channel| *channel += (255 - *channel) / 4);
        }
    }
    rgba
}
