//! Reads numbered tiles: finds words, then lattices of numbers among them, and gives each number one cell.

mod components;
pub mod grey;
mod lattice;
pub mod network;
pub mod patch;
mod words;

use puzzle_core::Size;

use self::grey::Grey;
use self::words::Word;
use crate::assignment::Evidence;
use crate::geometry::{Point, Rect, extent, ratio};
use crate::{Grid, Image, Kind, Reading};

/// Brightness comes first. The others show ink that differs from its tile only in colour.
const CHANNELS: [[u16; 3]; 3] = [[77, 150, 29], [0, 0, 256], [256, 0, 0]];

// Costs are in nats: minus the logarithm of a probability.
/// A cell is sure if every other reading of it costs this much more.
const SURE: f32 = 5.0;
/// The network is not believed when it calls something less likely than this.
const LEAST_PROBABILITY: f32 = 1e-5;
/// The cost of a number in a cell where none was seen.
const UNSEEN: f32 = 5.0;
/// A cell whose number costs more than this agrees with the board only by elimination.
const AGREES: f32 = 2.0;
/// A cell whose number costs more than this speaks against the board.
const CONTRADICTS: f32 = 7.0;
/// The cost of a game leaving out its first number, or any other but the last.
const MISSING_FIRST: f32 = 1.5;
const MISSING_OTHER: f32 = 5.0;

/// A reading, and how strongly the image speaks for it.
struct Candidate {
    reading: Reading,
    support: f32,
}

/// The most prominent numbered board in the image, of this size if one is given.
pub fn read(image: &Image, size: Option<Size>) -> Option<Reading> {
    let mut best: Option<Candidate> = None;
    for channel in CHANNELS {
        let words = words::find(&Grey::of(image, channel));
        let numbers: Vec<Rect> =
            words.iter().filter(|word| word.is_number()).map(|word| word.bounds).collect();
        for lattice in lattice::find(&numbers) {
            let grids = lattice.grids().into_iter().filter(|grid| size.is_none_or(|size| size == grid.size));
            for candidate in
                grids.filter_map(|grid| read_grid(&words, grid, lattice.height(), image.bounds()))
            {
                if best.as_ref().is_none_or(|best| candidate.support > best.support) {
                    best = Some(candidate);
                }
            }
        }
        if best.as_ref().is_some_and(|best| best.reading.is_sure()) {
            break;
        }
    }
    best.map(|best| best.reading)
}

fn read_grid(words: &[Word], grid: Grid, height: f32, screen: Rect) -> Option<Candidate> {
    let (size, cells) = (grid.size, grid.size.cells());
    let at = |cell: usize| {
        let (column, row) = size.position(cell);
        word_at(words, &grid, height, column as i32, row as i32)
    };
    let seen: Vec<Option<&Word>> = (0..cells).map(at).collect();
    let mut assignment = evidence(&seen, size).assign();

    let (mut agreeing, mut surprise) = (0, 0.0);
    for (cell, &word) in seen.iter().enumerate() {
        let is_blank = cell == assignment.blank;
        let cost = if is_blank { blank_cost(word) } else { number_cost(word, assignment.homes[cell] + 1) };
        agreeing += usize::from(cost < AGREES);
        surprise += cost;
        // A tile with nothing on it may be the blank, in a game that numbers its tiles from 0.
        let is_amiss = if is_blank { cost > AGREES } else { cost > CONTRADICTS || word.is_none() };
        if is_amiss {
            assignment.distrust(cell);
        }
    }
    let (across, down) = extent(grid.corners);
    let share = (across / screen.width()).max(down / screen.height());
    // A few stray numbers make a board of few cells by chance, so that must agree in every cell, and stand out.
    let is_slight = cells < 8;
    if 3 * (cells - agreeing) > cells.saturating_sub(4) || (is_slight && share < 0.15) {
        return None;
    }
    // A small, solved board is likely a preview of the goal, beside a board that is hidden or was not read.
    let is_aside = share < 0.5 && (is_slight || assignment.is_solved());
    if is_aside || goes_on(words, &grid, height) {
        assignment.distrust_all();
    }
    // Larger tiles count for more, so that a board beats the small picture of its goal beside it.
    let support = (cells as f32 - surprise / UNSEEN * 1.5) * grid.pitch().0;
    Some(Candidate { reading: assignment.into_reading(grid, Kind::Numbers), support })
}

/// The word that best stands for a cell: a whole number rather than one of its digits, or the hole in one.
fn word_at<'a>(words: &'a [Word], grid: &Grid, height: f32, column: i32, row: i32) -> Option<&'a Word> {
    let (centre, (across, down)) =
        (grid.place(Point::new(column as f32 + 0.5, row as f32 + 0.5)), grid.pitch());
    let fits = |word: &&Word| {
        let offset = word.bounds.centre() - centre;
        offset.x.abs() < lattice::TOLERANCE * across
            && offset.y.abs() < (lattice::TOLERANCE * down).min(0.6 * height)
            && word.bounds.width() < across
            && ratio(word.bounds.height(), height) < lattice::HEIGHTS
    };
    let merit = |word: &Word| {
        let likeness = ratio(word.bounds.height(), height).powi(-2);
        (1.01 - word.digits.other()) * word.bounds.width() * likeness * (word.stability as f32).powf(0.25)
    };
    words.iter().filter(fits).max_by(|a, b| merit(a).total_cmp(&merit(b)))
}

fn cost(probability: f32) -> f32 {
    -(probability + LEAST_PROBABILITY).ln()
}

fn number_cost(word: Option<&Word>, number: usize) -> f32 {
    word.map_or(UNSEEN, |word| cost(word.digits.probability(number) + word.digits.other() * (-UNSEEN).exp()))
}

/// Some games print 0 in the blank, and some a logo.
fn blank_cost(word: Option<&Word>) -> f32 {
    word.map_or(0.0, |word| cost(word.digits.probability(0) + word.digits.other() * 0.5))
}

fn evidence(seen: &[Option<&Word>], size: Size) -> Evidence {
    let numbers = 1..=size.cells();
    let missing = |number: usize| match number {
        _ if number == size.cells() => 0.0,
        1 => MISSING_FIRST,
        _ => MISSING_OTHER,
    };
    let costs =
        |&word: &Option<&Word>| numbers.clone().map(|number| number_cost(word, number) / SURE).collect();
    Evidence {
        size,
        tiles: seen.iter().map(costs).collect(),
        blank: seen.iter().map(|&word| blank_cost(word) / SURE).collect(),
        missing: numbers.clone().map(|number| missing(number) / SURE).collect(),
        faces: (0..size.cells()).collect(),
    }
}

/// Whether the next numbers stand just outside the grid, which is then only a part of the board.
fn goes_on(words: &[Word], grid: &Grid, height: f32) -> bool {
    let (columns, rows, cells) = (grid.size.width() as i32, grid.size.height() as i32, grid.size.cells());
    let next = cells..cells + 2 * grid.size.width().max(grid.size.height());
    let is_next = |&(column, row): &(i32, i32)| {
        let word = word_at(words, grid, height, column, row);
        word.is_some_and(|word| next.clone().any(|number| word.digits.probability(number) > 0.5))
    };
    let beside = (0..rows).flat_map(|row| [(-1, row), (columns, row)]);
    beside.chain((0..columns).flat_map(|column| [(column, -1), (column, rows)])).filter(is_next).count() >= 2
}
