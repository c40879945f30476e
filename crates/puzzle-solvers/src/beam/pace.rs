//! Choosing a beam's width, layer by layer, so that an attempt ends just as its nodes or its time do.

use std::time::Instant;

use puzzle_core::Metric;

use super::layers::Layers;
use super::taper::Taper;
use crate::Search;

/// Narrower beams stall so often that they save no time.
const NARROWEST: usize = 8;
/// The speed until it has been measured, with room for a slow machine, and the boards that this guess counts for.
const FIRST_GUESS_SECONDS: f64 = 1e-6;
const FIRST_GUESS_BOARDS: f64 = 1000.0;
/// The speed is measured over about so many of the latest boards.
const SAMPLE_BOARDS: f64 = 100_000.0;
/// The share of what is left that is planned on, since an attempt that is cut short is wasted.
const PLANNED_SHARE: f64 = 0.97;
/// An attempt that runs long narrows down, by always expecting this share of its layers to be left.
const LEAST_SHARE_LEFT: usize = 12;
/// A way with fewer slides has about so many times the moves.
const DETOUR_FOR_SLIDES: f64 = 1.5;

/// What limits a beam's width. Effort ranks higher, as more of it is what the next attempt can offer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shortage {
    Memory,
    Effort,
}

/// The pace of one thread, through its attempts.
pub(super) struct Pace {
    widest: usize,
    /// The layers for each move that is expected.
    detour: f64,
    /// What the attempt may still spend, unless the search's limits come first.
    nodes: u64,
    /// More, which a later part of it may spend.
    held_back: u64,
    expected_layers: usize,
    layers: usize,
    last_layer: Instant,
    /// Fading sums, whose ratio is the time for a board.
    seconds: f64,
    boards: f64,
    shortage: Option<Shortage>,
}

impl Pace {
    pub(super) fn new(memory: usize, metric: Metric) -> Self {
        Self {
            detour: if metric == Metric::Multi { DETOUR_FOR_SLIDES } else { 1.0 },
            widest: memory / Layers::BYTES_PER_LEAF,
            nodes: 0,
            held_back: 0,
            expected_layers: 0,
            layers: 0,
            last_layer: Instant::now(),
            seconds: FIRST_GUESS_BOARDS * FIRST_GUESS_SECONDS,
            boards: FIRST_GUESS_BOARDS,
            shortage: None,
        }
    }

    pub(super) fn begin_attempt(&mut self, nodes: u64) {
        (self.nodes, self.shortage) = (nodes, None);
    }

    /// Keeps a share of the attempt's nodes until they are [released](Self::release).
    pub(super) fn hold_back(&mut self, share: f64) {
        self.held_back = (self.nodes as f64 * share) as u64;
        self.nodes -= self.held_back;
    }

    pub(super) fn release(&mut self) {
        self.nodes += std::mem::take(&mut self.held_back);
    }

    /// Spreads what is left of the attempt over about so many more moves.
    pub(super) fn expect(&mut self, moves: usize) {
        let layers = (moves as f64 * self.detour) as usize;
        (self.expected_layers, self.layers, self.last_layer) = (layers, 0, Instant::now());
    }

    pub(super) fn shortage(&self) -> Option<Shortage> {
        self.shortage
    }

    /// The nodes that a search has room for. Without a time limit, no clock affects it.
    pub(super) fn affordable(&self, search: &Search<'_>) -> u64 {
        let by_time = search.time_left().map(|left| left.as_secs_f64() * self.boards / self.seconds);
        let by_nodes = search.nodes_left().map(|left| left as f64);
        (by_time.into_iter().chain(by_nodes).fold(f64::INFINITY, f64::min) * PLANNED_SHARE) as u64
    }

    /// The nodes that the attempt has left, within these limits.
    pub(super) fn nodes_left(&self, search: &Search<'_>) -> u64 {
        self.nodes.min(self.affordable(search))
    }

    /// Counts the layers and the boards that a stride passed on its way.
    pub(super) fn count_passed(&mut self, layers: usize, boards: usize) {
        self.boards += boards as f64;
        (self.layers, self.nodes) = (self.layers + layers, self.nodes.saturating_sub(boards as u64));
    }

    /// Counts a layer of `boards`, and gives the width that the effort now allows where there is no taper.
    pub(super) fn next_full_width(
        &mut self,
        search: &Search<'_>,
        boards: usize,
        taper: Option<Taper>,
    ) -> u64 {
        let now = Instant::now();
        let fading = SAMPLE_BOARDS / (SAMPLE_BOARDS + boards as f64);
        self.seconds = self.seconds * fading + (now - self.last_layer).as_secs_f64();
        self.boards = self.boards * fading + boards as f64;
        (self.last_layer, self.layers, self.nodes) =
            (now, self.layers + 1, self.nodes.saturating_sub(boards as u64));

        let layers_left =
            self.expected_layers.saturating_sub(self.layers).max(self.expected_layers / LEAST_SHARE_LEFT + 4);
        let nodes = self.nodes_left(search);
        let full_layers = taper.map_or(usize::MAX, |taper| taper.full_layers(nodes / layers_left as u64));
        nodes / layers_left.min(full_layers) as u64
    }

    /// The width of a layer that comes after one of `boards`.
    pub(super) fn width(&mut self, full_width: u64, boards: usize, taper: Option<Taper>) -> usize {
        let widest = self.widest as u64;
        let width =
            (taper.map_or(full_width, |taper| taper.width(full_width)).min(widest) as usize).max(NARROWEST);
        // A board has three children at most, so a layer of fewer than a third of the width loses none.
        if 3 * boards >= width {
            self.shortage = self.shortage.max(Some(if full_width < widest {
                Shortage::Effort
            } else {
                Shortage::Memory
            }));
        }
        width
    }
}
