//! Finds what may be numbers: short rows of marks that keep their shape from one threshold to the next, as
//! maximally stable extremal regions do (Matas and others, 2002).

use super::components::{Component, components};
use super::grey::Grey;
use super::network::Digits;
use super::patch::patch;
use crate::geometry::{Rect, ratio};

/// The height in pixels below which nothing is legible.
const SMALLEST: f32 = 6.0;
/// The widest gaps within a word, as shares of its height. A tight board needs the first, and "11" the last.
const SPACINGS: [f32; 3] = [0.3, 0.46, 0.72];
/// The width of three wide digits over their height.
const WIDEST: f32 = 3.2;
/// Only so many words are read, and so many marks joined at a threshold, which bounds the time on any image.
const MOST_WORDS: usize = 1500;
const MOST_MARKS: usize = 6000;

#[derive(Clone)]
pub struct Word {
    pub bounds: Rect,
    /// The thresholds at which it has this shape: a measure of its contrast.
    pub stability: u32,
    pub digits: Digits,
}

impl Word {
    pub fn is_number(&self) -> bool {
        self.digits.other() < 0.5
    }
}

/// One shape, and its bounds at each threshold where it was seen.
struct Sightings {
    is_dark: bool,
    bounds: Vec<Rect>,
    threshold: usize,
}

impl Sightings {
    fn typical(&self) -> Rect {
        self.bounds[self.bounds.len() / 2]
    }

    fn latest(&self) -> Rect {
        self.bounds[self.bounds.len() - 1]
    }
}

pub fn find(grey: &Grey) -> Vec<Word> {
    let (mut open, mut stable) = (Vec::<Sightings>::new(), Vec::new());
    for (threshold, mut marks) in components(grey, could_be_digits).into_iter().enumerate() {
        marks.sort_by(|a, b| b.bounds.height().total_cmp(&a.bounds.height()));
        marks.truncate(MOST_MARKS);
        marks.sort_by(|a, b| a.bounds.left.total_cmp(&b.bounds.left));
        open.sort_by(|a, b| a.latest().left.total_cmp(&b.latest().left));
        let lefts: Vec<f32> = open.iter().map(|seen| seen.latest().left).collect();
        for (bounds, is_dark) in rows(&marks) {
            let slack = 1.0 + 0.06 * bounds.height();
            let mut near = lefts.partition_point(|&left| left < bounds.left - slack)
                ..lefts.partition_point(|&left| left <= bounds.left + slack);
            let is_same = |seen: &Sightings| {
                seen.is_dark == is_dark
                    && seen.threshold < threshold
                    && seen.latest().distance(bounds) <= slack
            };
            if let Some(same) = near.find(|&index| is_same(&open[index])) {
                open[same].bounds.push(bounds);
                open[same].threshold = threshold;
            } else {
                open.push(Sightings { is_dark, bounds: vec![bounds], threshold });
            }
        }
        stable.extend(open.extract_if(.., |seen| seen.threshold < threshold));
    }
    stable.append(&mut open);
    stable.retain(|seen| seen.bounds.len() >= 2);
    let prominence = |seen: &Sightings| seen.bounds.len() as f32 * seen.typical().height().min(40.0);
    stable.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
    let read = |seen: &Sightings| Word {
        bounds: seen.typical(),
        stability: seen.bounds.len() as u32,
        digits: Digits::of(patch(grey, seen.typical(), seen.is_dark)),
    };
    stable.iter().take(MOST_WORDS).map(read).collect()
}

fn could_be_digits(mark: &Component) -> bool {
    let (width, height) = (mark.bounds.width(), mark.bounds.height());
    let fill = mark.area / mark.bounds.area();
    height >= SMALLEST
        && (0.04 * height..WIDEST * height).contains(&width)
        && fill > 0.06
        && (fill < 0.92 || width < 0.5 * height)
}

/// The rows of one to three marks, at each spacing. The marks are sorted from the left.
fn rows(marks: &[Component]) -> Vec<(Rect, bool)> {
    let next: Vec<Option<(usize, f32)>> = (0..marks.len()).map(|mark| next_in_row(marks, mark)).collect();
    let mut gaps_before = vec![f32::MAX; marks.len()];
    for &(mark, gap) in next.iter().flatten() {
        gaps_before[mark] = gaps_before[mark].min(gap);
    }
    let mut rows = Vec::new();
    for (first, mark) in marks.iter().enumerate() {
        for spacing in SPACINGS.into_iter().filter(|&spacing| gaps_before[first] > spacing) {
            let onward = |&mark: &usize| next[mark].filter(|&(_, gap)| gap <= spacing).map(|(next, _)| next);
            let row = std::iter::successors(Some(first), onward).take(4);
            let bounds = row.clone().fold(mark.bounds, |bounds, mark| bounds.union(marks[mark].bounds));
            let word = (bounds, mark.is_dark);
            if row.count() <= 3 && bounds.width() < WIDEST * bounds.height() && rows.last() != Some(&word) {
                rows.push(word);
            }
        }
    }
    rows
}

/// The mark that follows this one on its line, and the gap to it as a share of their height.
fn next_in_row(marks: &[Component], mark: usize) -> Option<(usize, f32)> {
    let Component { bounds: this, is_dark, .. } = marks[mark];
    let near = marks.iter().enumerate().skip(mark + 1);
    near.take_while(|(_, other)| other.bounds.left < this.right + 1.2 * this.height()).find_map(
        |(index, other)| {
            let that = other.bounds;
            let shared = this.bottom.min(that.bottom) - this.top.max(that.top);
            // Old-style figures differ this much in height and in where they stand.
            let is_in_line =
                shared > 0.55 * this.height().min(that.height()) && ratio(this.height(), that.height()) < 1.7;
            (is_in_line && other.is_dark == is_dark && that.right > this.right)
                .then(|| (index, (that.left - this.right) / this.height().max(that.height())))
        },
    )
}
