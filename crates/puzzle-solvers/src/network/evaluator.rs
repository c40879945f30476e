//! The network on one board, which it follows move by move.

use puzzle_core::{Direction, Size};

use super::changes::Effect;
use super::lanes::{Kernel, Lanes, Processor, Vector};
use super::layout::{self, AROUND, BANKS, BLANK_ROWS, Offset, WALL, site};
use super::sites::{Change, Place, Site, Sites};
use super::{COST_SCALE, MOVE, Network};
use crate::beam::{Outlook, Route, Scoring, key};
use crate::board::{Position, Spot};
use crate::tables::members;

/// The cells around the board, so that nothing that looks near a cell need ask where the edge is.
const MARGIN: usize = 2;
const COST_TO_SCORE: i32 = MOVE / COST_SCALE as i32;

/// Its lists are by cell, with the margin.
pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    processor: Processor,
    size: Size,
    /// The cells of a row.
    stride: usize,
    /// By direction, the cells that a tile's step passes, and those to the next line across.
    steps: [(i32, i32); 4],
    blank: usize,
    cells: Vec<Cell>,
    bearings: Vec<u8>,
    /// The outputs are zero in the margin.
    sites: Sites,
    traits: Vec<[Lanes; site::ROWS]>,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    spot: Spot,
    /// The home of the tile that is here.
    home: Spot,
    /// While the blank is here: its cost, and a bit for each legal move.
    blank_cost: i16,
    moves: u8,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn bytes(size: Size) -> usize {
        padded_cells(size)
            * (size_of::<Cell>() + 1 + BANKS * size_of::<Site>() + site::ROWS * size_of::<Lanes>())
    }

    pub(crate) fn new(network: &'a Network, position: &Position, processor: Processor) -> Self {
        let (size, blank_home) = (position.size(), position.blank_home());
        let (stride, cells) = (size.width() + 2 * MARGIN, padded_cells(size));
        let in_cells = |(x, y): Offset| y * stride as i32 + x;
        let mut evaluator = Self {
            network,
            processor,
            size,
            stride,
            steps: Direction::ALL
                .map(layout::step)
                .map(|(x, y)| (in_cells((x, y)), in_cells((y.abs(), x.abs())))),
            blank: 0,
            cells: vec![Cell::default(); cells],
            bearings: vec![WALL; cells],
            sites: Sites { banks: [(); BANKS].map(|()| vec![Site::default(); cells]), stride },
            traits: vec![Default::default(); cells],
        };
        for spot in Spot::all(size) {
            let cell = evaluator.cell(spot);
            let rows = &mut evaluator.traits[cell];
            for first in layout::traits(size, blank_home, spot) {
                rows.iter_mut()
                    .zip(&network.rows[first..])
                    .for_each(|(row, part)| *row = row.saturating_plus(*part));
            }
            for (bank, sites) in evaluator.sites.banks.iter_mut().enumerate() {
                sites[cell].outputs = rows[site::OUTPUT + bank];
            }
        }
        for spot in Spot::all(size) {
            let (cell, blank_cost) = (evaluator.cell(spot), evaluator.own_cost(spot, blank_home) as i16);
            let moves = spot.moves(size).map(|(direction, _)| 1 << direction as u8).sum();
            evaluator.cells[cell] = Cell { spot, home: spot, blank_cost, moves };
        }
        evaluator.set(position);
        evaluator
    }

    /// Turns to another position of the same size and goal.
    pub(crate) fn set(&mut self, position: &Position) {
        self.blank = self.cell(position.blank);
        for (bank, sites) in self.sites.banks.iter_mut().enumerate() {
            sites.iter_mut().zip(&self.traits).for_each(|(site, rows)| site.inputs = rows[site::BIAS + bank]);
        }
        for spot in Spot::all(self.size) {
            let (cell, home) = (self.cell(spot), position.homes[spot]);
            (self.cells[cell].home, self.bearings[cell]) =
                (home, layout::bearing(layout::offset(spot, home)));
            layout::each_input(
                self.size,
                spot,
                (spot != position.blank).then_some(home),
                |site, bank, row| {
                    let cell = self.cell(site);
                    let site = &mut self.sites.banks[bank as usize][cell];
                    site.inputs = site.inputs.plus(self.network.rows[row]);
                },
            );
        }
    }

    /// The score of the whole board, counted afresh: what the changes of its moves add up to.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn score(&self) -> i64 {
        let zero = super::lanes::Portable::default();
        let score_at = |spot: Spot| {
            let cell = self.cell(spot);
            let Cell { home, blank_cost, .. } = self.cells[cell];
            let cost = match cell == self.blank {
                true => i32::from(blank_cost),
                false => {
                    super::changes::way_cost(&self.network.rows, layout::offset(spot, home))
                        + self.own_cost(spot, home)
                }
            };
            let sites = self.sites.banks.iter().map(|sites| &sites[cell]);
            let outputs =
                sites.fold(zero, |sum, site| sum.plus_outputs(zero.load(&site.inputs), &site.outputs));
            i64::from(outputs.total()) + i64::from(cost * COST_TO_SCORE)
        };
        Spot::all(self.size).map(score_at).sum()
    }

    /// The prospect of the board as it stands, had this move led to it.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn prospect(&self, last_move: Direction) -> i32 {
        self.around_blank(self.blank, last_move, super::lanes::Portable::default())
    }

    #[inline(always)]
    fn cell(&self, spot: Spot) -> usize {
        (usize::from(spot.y) + MARGIN) * self.stride + usize::from(spot.x) + MARGIN
    }

    fn own_cost(&self, spot: Spot, home: Spot) -> i32 {
        let (rows, (x, y)) = (&self.traits[self.cell(home)], layout::offset(spot, home));
        i32::from(rows[site::COSTS].0[layout::cost_lane(x)])
            + i32::from(rows[site::COSTS + 1].0[layout::cost_lane(y)])
    }

    /// The cell of the tile that a legal move slides, and what the move does.
    #[inline(always)]
    fn plan(&self, direction: Direction) -> (Cell, Effect, Change<'a>) {
        let (along, across) = self.steps[direction as usize];
        let tile = self.blank.wrapping_add_signed(-along as isize);
        let from = self.cells[tile];
        let way = layout::offset(from.spot, from.home);
        let (effect, strip) = self.network.changes.of(direction, way);
        let to_home = if across == 1 { way.0 } else { way.1 };
        let (place, tidings) = (Place { tile, along, across, to_home }, self.network.changes.tidings(effect));
        (from, effect, Change { place, strip, home: self.cell(from.home), tidings })
    }

    #[inline(always)]
    fn slide(&mut self, direction: Direction, zero: impl Vector) {
        let (from, effect, change) = self.plan(direction);
        (self.cells[self.blank].home, self.bearings[self.blank]) = (from.home, effect.bearing);
        self.blank = change.place.tile;
        self.sites.apply(change, zero);
    }

    #[inline(always)]
    fn outlook(&mut self, direction: Direction, zero: impl Vector) -> Outlook {
        let (from, effect, change @ Change { place, .. }) = self.plan(direction);
        let own_costs = &self.traits[change.home][site::COSTS + usize::from(place.across == 1)].0;
        let own_cost = |lane: u8| i32::from(own_costs[usize::from(lane) % own_costs.len()]);
        let costs = i32::from(effect.cost) + own_cost(effect.lanes[1]) - own_cost(effect.lanes[0])
            + i32::from(from.blank_cost)
            - i32::from(self.cells[self.blank].blank_cost);
        // Nothing else reads the bearing of the blank's own cell.
        self.bearings[self.blank] = effect.bearing;
        Outlook {
            direction,
            prospect: self.around_blank(place.tile, direction, zero),
            change: self.sites.foresee(change, zero).wrapping_add(costs * COST_TO_SCORE),
            farther: effect.farther,
            key: key(from.home, place.along),
        }
    }

    /// The output of the blank's own units, once a move has brought it to this cell.
    #[inline(always)]
    fn around_blank(&self, cell: usize, last_move: Direction, zero: impl Vector) -> i32 {
        const SIDE: usize = 2 * MARGIN + 1;
        let (rows, own) = (&self.network.rows[..layout::ROWS], &self.traits[cell]);
        let mut inputs = [zero; BLANK_ROWS];
        for (row, inputs) in inputs.iter_mut().enumerate() {
            *inputs = zero.load(&own[site::BLANK_BIAS + row]).plus(&rows[layout::last_move(last_move) + row]);
        }
        let corner = cell - MARGIN * self.stride - MARGIN;
        // A loop over lines, and one within each, are short enough for the compiler to unroll.
        for (y, places) in PLACES.iter().enumerate() {
            let line = &self.bearings[corner + y * self.stride..][..SIDE];
            for (&place, &bearing) in places.iter().zip(line) {
                let Some(place) = place else { continue };
                for (row, inputs) in inputs.iter_mut().enumerate() {
                    *inputs = inputs.plus(&rows[layout::around_blank(place, bearing) + row]);
                }
            }
        }
        let mut total = zero;
        for (row, &inputs) in inputs.iter().enumerate() {
            total = total.plus_outputs(inputs, &own[site::BLANK_OUTPUT + row]);
        }
        total.total()
    }
}

/// By row and column around the blank, each cell's place in [`AROUND`].
const PLACES: [[Option<usize>; 2 * MARGIN + 1]; 2 * MARGIN + 1] = {
    let (mut places, mut place) = ([[None; _]; _], 0);
    while place < AROUND.len() {
        let (x, y) = AROUND[place];
        places[(y + MARGIN as i32) as usize][(x + MARGIN as i32) as usize] = Some(place);
        place += 1;
    }
    places
};

fn padded_cells(size: Size) -> usize {
    (size.width() + 2 * MARGIN) * (size.height() + 2 * MARGIN)
}

impl Scoring for Evaluator<'_> {
    fn move_worth(&self) -> i32 {
        MOVE
    }

    fn falls_steadily(&self) -> bool {
        true
    }

    fn visit(&mut self, route: Route<'_>, hear: impl FnMut(Outlook)) {
        self.processor.run(Visit { evaluator: self, route, hear });
    }
}

struct Visit<'a, 'b, F> {
    evaluator: &'a mut Evaluator<'b>,
    route: Route<'a>,
    hear: F,
}

impl<F: FnMut(Outlook)> Kernel for Visit<'_, '_, F> {
    type Output = ();

    #[inline(always)]
    fn run(self, zero: impl Vector) {
        let Self { evaluator, route, mut hear } = self;
        for direction in route.back.iter().rev() {
            evaluator.slide(direction.opposite(), zero);
        }
        for &direction in route.onward {
            evaluator.slide(direction, zero);
        }
        for way in members(evaluator.cells[evaluator.blank].moves & route.open) {
            hear(evaluator.outlook(Direction::ALL[way % 4], zero));
        }
    }
}
