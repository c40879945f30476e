//! The beam search itself: layer by layer, it keeps the best so many boards.

use puzzle_core::{Direction, Size};

use super::pace::Pace;
use super::seen::Seen;
use crate::board::{Position, Spot};
use crate::tables::members;
use crate::{Search, SolveError};

/// Judges boards for a beam. Nothing else in the search knows what makes a board good.
pub(super) trait Scoring {
    /// What the scoring keeps of a board, to rate its children without a recount.
    type Rating: Rating;

    fn rate(&self, position: &Position) -> Self::Rating;

    /// The rating after a step on a board that is rated `before`.
    fn rate_step(&self, homes: &[Spot], step: Step, before: &Self::Rating) -> Self::Rating;
}

/// A legal move: the tile at `from` slides into the `blank`.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) direction: Direction,
    pub(super) from: Spot,
    pub(super) blank: Spot,
}

pub(super) trait Rating: Copy {
    /// Lower is better.
    fn score(&self) -> i32;

    /// A lower bound on the moves to the scoring's aim, which is zero exactly there.
    fn distance(&self) -> usize;
}

/// A search gives up after so many layers without a new best score.
const PATIENCE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Reached,
    /// The moves lead to the best board that was met.
    Stalled,
    /// No board is left within the allowed moves.
    Exhausted,
}

#[derive(Clone, Copy)]
struct Entry<R> {
    hash: u64,
    rating: R,
    parent: u32,
    blank: Spot,
    /// Where the blank was before.
    trail: Spot,
}

/// A board that the search has met, by its layer and its place there.
#[derive(Clone, Copy)]
struct Record {
    score: i32,
    depth: usize,
    place: usize,
}

/// A search of one board with one scoring.
pub(super) struct Beam<'a, S: Scoring> {
    scoring: &'a S,
    size: Size,
    entries: Vec<Entry<S::Rating>>,
    /// The boards of the entries, one after another.
    boards: Vec<Spot>,
    children: Vec<Entry<S::Rating>>,
    next_boards: Vec<Spot>,
    scores: Vec<i32>,
    /// For each past layer and entry, a bit for each move whose child was kept. Children keep their
    /// parents' order, so counting bits leads back from any entry.
    history: Vec<Box<[u8]>>,
}

impl<'a, S: Scoring> Beam<'a, S> {
    /// The memory for each board of the width, besides a byte for each layer.
    fn bytes_per_entry(size: Size) -> usize {
        2 * size.cells() * size_of::<Spot>()
            + 4 * (size_of::<Entry<S::Rating>>() + size_of::<i32>())
            + Seen::BYTES_PER_ENTRY
    }

    pub(super) fn new(scoring: &'a S, start: &Position) -> Self {
        let root =
            Entry { hash: 0, rating: scoring.rate(start), parent: 0, blank: start.blank, trail: start.blank };
        Self {
            scoring,
            size: start.size(),
            entries: vec![root],
            boards: start.homes.values().to_vec(),
            children: Vec::new(),
            next_boards: Vec::new(),
            scores: Vec::new(),
            history: Vec::new(),
        }
    }

    /// Searches for the scoring's aim, dropping boards that cannot reach it within `most_moves`.
    pub(super) fn run(
        mut self,
        search: &Search<'_>,
        pace: &mut Pace,
        most_moves: usize,
    ) -> Result<(Vec<Direction>, Ending), SolveError> {
        let entry_bytes: usize = Self::bytes_per_entry(self.size);
        let mut memory = search.reserve(0)?;
        let (mut seen, mut history_bytes, mut width_so_far) = (Seen::default(), 0, 1);
        let mut record = Record { score: i32::MAX, depth: 0, place: 0 };
        loop {
            let depth: usize = self.history.len();
            if let Some(arrival) = self.best(|rating| rating.distance() == 0) {
                return Ok((self.path_to(arrival), Ending::Reached));
            }
            match self.best(|_| true) {
                None => return Ok((self.path_to(record), Ending::Exhausted)),
                Some(best) if best.score < record.score => record = best,
                Some(_) if depth >= record.depth + PATIENCE => {
                    return Ok((self.path_to(record), Ending::Stalled));
                }
                Some(_) => {}
            }
            let width: usize = pace.next_width(self.entries.len(), entry_bytes);
            width_so_far = width.min(4 * self.entries.len()).max(width_so_far);
            history_bytes += self.entries.len() + size_of::<Box<[u8]>>();
            memory.resize(width_so_far * entry_bytes + history_bytes)?;
            self.generate(search, most_moves.saturating_sub(depth))?;
            seen.make_room(width_so_far);
            seen.retain_new(&mut self.children, |child| child.hash);
            if self.children.len() > width {
                self.keep_best(width);
            }
            self.advance();
        }
    }

    /// The entry of the latest layer with the best score, among those that qualify.
    fn best(&self, qualifies: impl Fn(&S::Rating) -> bool) -> Option<Record> {
        let entries = self.entries.iter().enumerate().filter(|(_, entry)| qualifies(&entry.rating));
        let (score, place) = entries.map(|(place, entry)| (entry.rating.score(), place)).min()?;
        Some(Record { score, depth: self.history.len(), place })
    }

    /// Lists the children that may reach the aim, if their parents have `moves_left`.
    fn generate(&mut self, search: &Search<'_>, moves_left: usize) -> Result<(), SolveError> {
        const ENTRIES_PER_CHECKPOINT: usize = 1 << 14;
        self.children.clear();
        let size: Size = self.size;
        for (parent, (entry, homes)) in
            self.entries.iter().zip(self.boards.chunks_exact(size.cells())).enumerate()
        {
            if parent % ENTRIES_PER_CHECKPOINT == 0 {
                search.checkpoint((self.entries.len() - parent).min(ENTRIES_PER_CHECKPOINT) as u64)?;
            }
            for direction in Direction::ALL {
                let Some(from) = entry.blank.source(direction, size).filter(|&from| from != entry.trail)
                else {
                    continue;
                };
                let rating: S::Rating = self.scoring.rate_step(
                    homes,
                    Step { direction, from, blank: entry.blank },
                    &entry.rating,
                );
                let home: Spot = homes[from.cell(size)];
                let hash: u64 = entry.hash ^ key(home, from) ^ key(home, entry.blank);
                if rating.distance() < moves_left {
                    self.children.push(Entry {
                        hash,
                        rating,
                        parent: parent as u32,
                        blank: from,
                        trail: entry.blank,
                    });
                }
            }
        }
        Ok(())
    }

    /// Keeps the children's order. One that has reached the aim stays, whatever its score.
    fn keep_best(&mut self, width: usize) {
        self.scores.clear();
        self.scores.extend(self.children.iter().map(|child| child.rating.score()));
        let (better, &mut cut, _) = self.scores.select_nth_unstable(width - 1);
        let mut ties: usize = width - better.iter().filter(|&&score| score < cut).count();
        let mut kept: usize = 0;
        // Whether a child stays is a coin toss, so they are sifted without a branch.
        for place in 0..self.children.len() {
            let child = self.children[place];
            let wins_tie: bool = (child.rating.score() == cut) & (ties > 0);
            ties -= usize::from(wins_tie);
            self.children[kept] = child;
            kept += usize::from((child.rating.score() < cut) | wins_tie | (child.rating.distance() == 0));
        }
        self.children.truncate(kept);
    }

    /// Makes the children the next layer.
    fn advance(&mut self) {
        let cells: usize = self.size.cells();
        let mut kept_moves: Box<[u8]> = vec![0; self.entries.len()].into();
        self.next_boards.resize(self.children.len() * cells, Spot::default());
        for (child, board) in self.children.iter().zip(self.next_boards.chunks_exact_mut(cells)) {
            let parent = child.parent as usize;
            kept_moves[parent] |= 1 << child.trail.move_to(child.blank) as u8;
            board.copy_from_slice(&self.boards[parent * cells..][..cells]);
            board.swap(child.trail.cell(self.size), child.blank.cell(self.size));
        }
        self.history.push(kept_moves);
        std::mem::swap(&mut self.entries, &mut self.children);
        std::mem::swap(&mut self.boards, &mut self.next_boards);
    }

    fn path_to(&self, Record { depth, mut place, .. }: Record) -> Vec<Direction> {
        let step_back = |kept_moves: &[u8]| {
            let mut parent: usize = 0;
            while let Some(rest) = place.checked_sub(kept_moves[parent].count_ones() as usize) {
                (place, parent) = (rest, parent + 1);
            }
            let way: Option<usize> = members(kept_moves[parent]).nth(std::mem::replace(&mut place, parent));
            Direction::ALL[way.expect("the count stopped within this parent's children")]
        };
        let mut moves: Vec<Direction> =
            self.history[..depth].iter().map(AsRef::as_ref).rev().map(step_back).collect();
        moves.reverse();
        moves
    }
}

/// A board's hash is the XOR of these over its tiles, relative to the start.
#[inline]
fn key(home: Spot, spot: Spot) -> u64 {
    let packed = u64::from(u32::from_le_bytes([home.x, home.y, spot.x, spot.y]));
    let mixed: u64 = (packed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
}
