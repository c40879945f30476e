//! The beam-width schedule: choosing the width layer by layer, so that an attempt ends just as its nodes or its
//! time do.

mod taper;

use puzzle_core::Metric;

pub(super) use self::taper::Taper;
use super::layers::Layers;
use crate::Search;
use crate::beam::params;
use crate::platform::Instant;

/// What limits a beam's width. Effort ranks higher, as more of it is what the next attempt can offer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shortage {
    Memory,
    Effort,
}

/// The schedule of one thread, through its attempts.
pub(crate) struct WidthSchedule {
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

impl WidthSchedule {
    pub(crate) fn new(memory: usize, metric: Metric) -> Self {
        Self {
            detour: if metric == Metric::Multi { params::DETOUR_FOR_SLIDES } else { 1.0 },
            widest: memory / Layers::BYTES_PER_LEAF,
            nodes: 0,
            held_back: 0,
            expected_layers: 0,
            layers: 0,
            last_layer: Instant::now(),
            seconds: params::FIRST_GUESS_BOARDS * params::FIRST_GUESS_SECONDS,
            boards: params::FIRST_GUESS_BOARDS,
            shortage: None,
        }
    }

    pub(crate) fn begin_attempt(&mut self, nodes: u64) {
        (self.nodes, self.shortage) = (nodes, None);
    }

    /// Lets the attempt spend at least so many more nodes.
    pub(crate) fn grant(&mut self, nodes: u64) {
        self.nodes = self.nodes.max(nodes);
    }

    /// Keeps a share of the attempt's nodes until they are [released](Self::release).
    pub(crate) fn hold_back(&mut self, share: f64) {
        self.held_back = (self.nodes as f64 * share) as u64;
        self.nodes -= self.held_back;
    }

    pub(crate) fn release(&mut self) {
        self.nodes += std::mem::take(&mut self.held_back);
    }

    /// Spreads what is left of the attempt over about so many more moves.
    pub(crate) fn expect(&mut self, moves: usize) {
        let layers = (moves as f64 * self.detour) as usize;
        (self.expected_layers, self.layers, self.last_layer) = (layers, 0, Instant::now());
    }

    pub(crate) fn shortage(&self) -> Option<Shortage> {
        self.shortage
    }

    /// The nodes that a search has room for. Without a time limit, no clock affects it.
    pub(crate) fn affordable(&self, search: &Search<'_>) -> u64 {
        let by_time = search.time_left().map(|left| left.as_secs_f64() * self.boards / self.seconds);
        let by_nodes = search.nodes_left().map(|left| left as f64);
        (by_time.into_iter().chain(by_nodes).fold(f64::INFINITY, f64::min) * params::PLANNED_SHARE) as u64
    }

    /// The nodes that the attempt has left, within these limits.
    pub(crate) fn nodes_left(&self, search: &Search<'_>) -> u64 {
        self.nodes.min(self.affordable(search))
    }

    /// Counts the layers and the boards that a multi-ply expansion passed on its way.
    pub(crate) fn count_passed(&mut self, layers: usize, boards: usize) {
        self.boards += boards as f64;
        (self.layers, self.nodes) = (self.layers + layers, self.nodes.saturating_sub(boards as u64));
    }

    /// Counts a layer of `boards`, and gives the width that the effort now allows where there is no taper.
    pub(crate) fn next_full_width(
        &mut self,
        search: &Search<'_>,
        boards: usize,
        taper: Option<Taper>,
    ) -> u64 {
        let now = Instant::now();
        let fading = params::SAMPLE_BOARDS / (params::SAMPLE_BOARDS + boards as f64);
        self.seconds = self.seconds * fading + (now - self.last_layer).as_secs_f64();
        self.boards = self.boards * fading + boards as f64;
        (self.last_layer, self.layers, self.nodes) =
            (now, self.layers + 1, self.nodes.saturating_sub(boards as u64));

        let layers_left = self
            .expected_layers
            .saturating_sub(self.layers)
            .max(self.expected_layers / params::LEAST_SHARE_LEFT + 4);
        let nodes = self.nodes_left(search);
        let full_layers = taper.map_or(usize::MAX, |taper| taper.full_layers(nodes / layers_left as u64));
        nodes / layers_left.min(full_layers) as u64
    }

    /// The width of a layer that comes after one of `boards`.
    pub(crate) fn width(&mut self, full_width: u64, boards: usize, taper: Option<Taper>) -> usize {
        let widest = self.widest as u64;
        let width = (taper.map_or(full_width, |taper| taper.width(full_width)).min(widest) as usize)
            .max(params::NARROWEST);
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
