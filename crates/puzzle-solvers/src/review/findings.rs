//! What a review has found, and what follows from it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use puzzle_core::{Direction, Metric};

use super::Shortcut;
use super::slide::Slide;

/// Bad moves are one mistake while no more good ones than this lie between them.
const LONGEST_PAUSE: usize = 2;
/// A longer mistake is too much to take in, and is cut.
const LONGEST_MISTAKE: usize = 12;

/// What is known about a game. A *place* in it is the number of moves played, from 0 to its length.
///
/// Places, distances and losses are counted in the [metric](Self::metric).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    moves: Vec<Direction>,
    metric: Metric,
    pub(super) slides: Vec<Slide>,
    /// Ways to the goal from some places, and always from the last.
    pub(super) ways: BTreeMap<usize, Vec<Direction>>,
    pub(super) shortcuts: Vec<Shortcut>,
    pub(super) has_all_shortcuts: bool,
    pub(super) proven_from: usize,
    /// What the ways and the shortcuts gave at the last [`recount`](Self::recount).
    distances: Vec<usize>,
}

/// A stretch of a game in which moves led away from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The place before its first move. [`Review::best_from`] has what to play there instead.
    pub from: usize,
    /// The place after its last move.
    pub to: usize,
    /// By how many moves it lengthened the game: two for each that led away, and one for each that led no nearer.
    pub lost: usize,
}

impl Review {
    pub(super) fn new(moves: &[Direction], metric: Metric, way_from_end: Vec<Direction>) -> Self {
        let slides = Slide::all(moves, metric);
        Self {
            moves: moves.to_vec(),
            metric,
            proven_from: slides.len() + usize::from(!way_from_end.is_empty()),
            ways: BTreeMap::from([(slides.len(), way_from_end)]),
            slides,
            shortcuts: Vec::new(),
            has_all_shortcuts: false,
            distances: Vec::new(),
        }
    }

    /// The moves that were reviewed.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The number of moves in the metric, which is the last place.
    pub fn length(&self) -> usize {
        self.slides.len()
    }

    /// The moves between two places, a direction for each tile. Places past the last count as that.
    pub fn moves_between(&self, places: Range<usize>) -> &[Direction] {
        let offset = |place: usize| self.metric.split(&self.moves).take(place).map(<[_]>::len).sum::<usize>();
        &self.moves[offset(places.start.min(places.end))..offset(places.end)]
    }

    /// Whether they end at the goal.
    pub fn is_solved(&self) -> bool {
        self.distances.last() == Some(&0)
    }

    /// For each place, the fewest moves known to the goal. Neighbours differ by one, or in slides by at most one.
    pub fn distances(&self) -> &[usize] {
        &self.distances
    }

    /// The distances from this place on are proven. Proofs go back from the end, and until the first this is
    /// one past the last place.
    pub fn proven_from(&self) -> usize {
        self.proven_from
    }

    /// Whether every distance is proven.
    pub fn is_exact(&self) -> bool {
        self.proven_from == 0
    }

    /// The stretches that fewer moves can replace, in order and without overlap.
    pub fn shortcuts(&self) -> &[Shortcut] {
        &self.shortcuts
    }

    /// Whether the search for shortcuts is finished, so that no stretch of [`shorter`](Self::shorter) that
    /// fits the window can be shortened.
    pub fn has_all_shortcuts(&self) -> bool {
        self.has_all_shortcuts
    }

    /// The moves with every shortcut taken. They end on the same board.
    pub fn shorter(&self) -> Vec<Direction> {
        let (mut moves, mut at) = (Vec::new(), 0);
        for shortcut in &self.shortcuts {
            moves.extend(self.slides[at..shortcut.from].iter().flat_map(|slide| slide.moves()));
            moves.extend(&shortcut.moves);
            at = shortcut.to;
        }
        moves.extend(self.slides[at..].iter().flat_map(|slide| slide.moves()));
        moves
    }

    /// The best way known from a place to the goal, whose length is its distance. `None` past the last place.
    pub fn best_from(&self, mut place: usize) -> Option<Vec<Direction>> {
        let mut moves = Vec::new();
        loop {
            let distance = *self.distances.get(place)?;
            if let Some(way) = self.ways.get(&place).filter(|way| self.metric.length(way) == distance) {
                moves.extend(way);
                return Some(moves);
            }
            let shortcut =
                self.shortcuts.binary_search_by_key(&place, |cut| cut.from).map(|at| &self.shortcuts[at]);
            place = match shortcut {
                Ok(cut) if self.metric.length(&cut.moves) + self.distances[cut.to] == distance => {
                    moves.extend(&cut.moves);
                    cut.to
                }
                _ if self.distances.get(place + 1).is_some_and(|&next| next < distance) => {
                    moves.extend(self.slides[place].moves());
                    place + 1
                }
                _ => {
                    moves.extend(self.slides[place - 1].opposite().moves());
                    place - 1
                }
            };
        }
    }

    /// The stretches that lost moves, the costliest first. They are as sure as the distances are.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes: Vec<Mistake> = Vec::new();
        for at in (0..self.length()).filter(|&at| self.distances[at + 1] >= self.distances[at]) {
            let lost = 1 + self.distances[at + 1] - self.distances[at];
            match mistakes.last_mut() {
                Some(last) if at - last.to <= LONGEST_PAUSE && at - last.from < LONGEST_MISTAKE => {
                    (last.to, last.lost) = (at + 1, last.lost + lost);
                }
                _ => mistakes.push(Mistake { from: at, to: at + 1, lost }),
            }
        }
        mistakes.sort_by_key(|mistake| Reverse(mistake.lost));
        mistakes
    }

    /// Works out the distances: from each place one may take a known way or a shortcut, or a move either way.
    pub(super) fn recount(&mut self) {
        let (distances, metric) = (&mut self.distances, self.metric);
        distances.clear();
        distances.resize(self.slides.len() + 1, usize::MAX / 2);
        self.ways.iter().for_each(|(&at, way)| distances[at] = metric.length(way));
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            let mut shortcuts = self.shortcuts.iter().rev().peekable();
            for at in (0..self.slides.len()).rev() {
                let by_shortcut = shortcuts
                    .next_if(|cut| cut.from == at)
                    .map(|cut| metric.length(&cut.moves) + distances[cut.to]);
                distances[at] =
                    distances[at].min(distances[at + 1] + 1).min(by_shortcut.unwrap_or(usize::MAX));
            }
            for at in 1..distances.len() {
                if distances[at - 1] + 1 < distances[at] {
                    (distances[at], has_changed) = (distances[at - 1] + 1, true);
                }
            }
        }
    }
}
