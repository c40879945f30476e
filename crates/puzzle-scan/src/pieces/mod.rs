//! Reads picture tiles by matching them to the pieces of the finished picture.

mod alignment;
mod candidates;
mod extent;
mod matching;
mod thumbnails;

use puzzle_core::Size;

use self::alignment::Images;
use self::candidates::Finished;
use self::matching::Match;
use self::thumbnails::{Colour, Sums, mean_and_spread};
use crate::geometry::{Rect, ratio};
use crate::seams::{MOST_OBLONG, Seams, Tiling};
use crate::view::View;
use crate::{Image, Kind, MAX_SIDE, Reading};

/// How many guesses of each round are refined.
const MOST_REFINED: usize = 4;
/// How many of the image's rectangles are tried as a board with no seams.
const MOST_FRAMES: usize = 16;

pub fn read(view: &View<'_>, seams: &Seams, picture: &Image, size: Option<Size>) -> Option<Reading> {
    let picture = View::whole(picture).image;
    let images = Images { board: &Sums::of(&view.image), picture: &Sums::of(&picture) };
    let mut finished = Finished::new(&picture, &view.image);
    // A board that is nearly solved, and has no lines, shows only its frame.
    let unlined = || {
        let frames = view.board.into_iter().chain(seams.rectangles());
        let divisions = |frame: Rect| sizes(frame, size).map(move |size| Tiling::plain(frame, size));
        candidates::distinct(frames, MOST_FRAMES).into_iter().flat_map(divisions).collect()
    };
    let rounds: [&dyn Fn() -> Vec<Tiling>; 2] = [&|| seams.tilings(size), &unlined];
    let mut best: Option<(f32, Reading)> = None;
    for boards in rounds {
        let boards: Vec<Tiling> = boards().into_iter().filter(|board| view.admits(board.bounds)).collect();
        let guesses = candidates::rank(images, &boards, view.image.bounds(), &mut finished);
        for found in
            guesses.into_iter().take(MOST_REFINED).filter_map(|guess| matching::refine(images, guess))
        {
            let is_alone = finished.is_filled_by(found.alignment.pieces.grid, view.image.bounds());
            let found = if is_alone { found } else { to_its_borders(found, images, &finished.seams) };
            let (misfit, reading) = judge(found);
            if size.is_some_and(|size| size != reading.size()) {
                continue;
            }
            // Trying until some match is sure would find one that is sure by luck.
            let is_gainsaid =
                |(least, other): &(f32, Reading)| *least < 1.3 * misfit && other.tiles != reading.tiles;
            if best.as_ref().is_some_and(is_gainsaid) {
                continue;
            }
            if reading.is_sure() {
                return Some(reading);
            }
            if best.as_ref().is_none_or(|&(least, _)| misfit < least) {
                best = Some((misfit, reading));
            }
        }
    }
    best.map(|(_, reading)| reading)
}

/// The match of the whole board and no more, if the picture has other things around it.
fn to_its_borders(mut found: Match, images: Images<'_>, seams: &Seams) -> Match {
    // The second look checks the first, now that the missing piece is sought among the right ones.
    for _ in 0..2 {
        let (extent, size) = (extent::find(&found, seams), found.alignment.tiles.grid.size);
        if !extent.is_clear {
            break;
        }
        if extent.block == [0..size.width() as i32, 0..size.height() as i32] {
            return found;
        }
        let Some(part) = found.alignment.part(&extent.block).and_then(|part| matching::refine(images, part))
        else {
            break;
        };
        found = part;
    }
    found.assignment.distrust_all();
    found
}

/// The reading of a match, and a figure that is less for a better one.
fn judge(Match { alignment, mut assignment, mut misfit }: Match) -> (f32, Reading) {
    let grid = alignment.tiles.grid;
    // Any copy of the picture, such as a preview, matches as a solved board of any size.
    if assignment.is_solved() {
        assignment.distrust_all();
        misfit += 1.0;
    }
    (misfit, assignment.into_reading(grid, Kind::Picture))
}

/// The sizes that a board in this frame may have: as many rows as columns, or square tiles.
pub fn sizes(frame: Rect, given: Option<Size>) -> impl Iterator<Item = Size> {
    let all = (2..=MAX_SIDE)
        .flat_map(|width| (2..=MAX_SIDE).filter_map(move |height| Size::new(width, height).ok()));
    all.filter(move |&size| {
        let (across, down) = (frame.width() / size.width() as f32, frame.height() / size.height() as f32);
        let most_oblong = if size.width() == size.height() { MOST_OBLONG } else { 1.08 };
        given.map_or(ratio(across, down) < most_oblong && across >= 16.0, |given| given == size)
    })
}

/// The cell that is plainest, and least like the colours of the others.
pub fn likely_blank(cells: &[Image]) -> usize {
    let middle = |cell: &Image| {
        let inner =
            Rect::around(cell.bounds().centre(), 0.6 * cell.width() as f32, 0.6 * cell.height() as f32);
        let small = cell.straightened(inner.corners(), 8, 8);
        small.pixels().iter().map(|pixel| [0, 1, 2].map(|channel| f32::from(pixel[channel]))).collect()
    };
    let middles: Vec<Vec<Colour>> = cells.iter().map(middle).collect();
    let oddness = |cell: usize| {
        let (mean, spread) = mean_and_spread(&middles[cell]);
        let others =
            middles.iter().enumerate().filter(|&(other, _)| other != cell).flat_map(|(_, colours)| colours);
        let nearest =
            others.map(|colour| (0..3).map(|c| (colour[c] - mean[c]).abs()).sum()).fold(f32::MAX, f32::min);
        (nearest + 3.0) / (spread + 2.0)
    };
    (0..cells.len()).max_by(|&a, &b| oddness(a).total_cmp(&oddness(b))).unwrap_or(0)
}
