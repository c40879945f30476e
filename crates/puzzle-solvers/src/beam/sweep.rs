//! Bringing every tile of a large board near its home, by long sweeps of the blank.
//!
//! A sweep advances line by line and runs freely along each line, so it never crosses itself, and one pass
//! of dynamic programming finds the one that lowers the sum of squared distances most. Each move pays a
//! toll of the recent mean gain, so a sweep is taken only as far as it beats that mean.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::time::Duration;

use puzzle_core::Direction;

use crate::board::{Position, Spot};
use crate::human::Worksite;
use crate::{Search, SolveError};

/// Gains are counted in this fraction of a squared step, so that a toll can be fine.
const UNIT: i32 = 64;
const UNREACHED: i32 = i32::MIN / 2;
/// Below this mean gain for a move, in squared steps, a beam does better. On a narrow board it takes less.
const LEAST_GAIN: f64 = 3.5;
const LEAST_GAIN_PER_SIDE: f64 = 0.6;
/// A sweep crosses at least one in so many lines, or the blank would dither in a sorted patch.
const LEAST_CROSSING: usize = 8;
/// With a lower toll than this, the extra moves cost more time than the fewer sweeps save.
const LEAST_KEENNESS: f64 = 0.6;

/// A sweep strays at most so many cells to either side. The best one seldom would, and it saves planning.
const WIDEST_LEEWAY: f64 = 16.0;
/// Less leeway saves time more cheaply than a lower toll does, so it goes first.
const NARROWEST_LEEWAY: f64 = 2.0;
const LEEWAY_PER_KEENNESS: f64 = 400.0;
/// The share of its last value that a sum over the latest sweeps keeps.
const FADING: f64 = 0.9;
/// Sweeps are late when the share of the work that is left exceeds that of the effort by this much.
const GRACE: f64 = 0.05;
/// By this much the keenness is lowered after a sweep that is late, or raised after one that is not.
const KEENNESS_STEP: f64 = 0.01;

/// Sweeps until little is gained. The toll is the mean gain times a keenness, which differs with the
/// attempt's `number`. When the effort runs short it is lowered, which gives narrower, longer and poorer sweeps.
///
/// It leaves time to finish by the human method, which would take `human_time` from the start.
pub(super) fn sort_roughly(
    search: &Search<'_>,
    site: &mut Worksite,
    human_time: Duration,
    number: u64,
) -> Result<(), SolveError> {
    let (size, time, nodes) = (site.position().size(), search.time_left(), search.nodes_left());
    let keenest = 1.0 + KEENNESS_STEP * (number % 4) as f64;
    let disorder_of_random = (size.cells() * (size.width().pow(2) + size.height().pow(2))) as f64 / 6.0;
    let first_disorder: f64 = site.position().tiles().map(|(spot, home)| squared_distance(spot, home)).sum();
    let (mut disorder, mut keenness) = (first_disorder, keenest);
    // Fading sums over the latest sweeps. The first guess is what a random board yields, in proportion.
    let (mut gained, mut moves) = (10.0 * (disorder / size.cells() as f64).sqrt(), 10.0);
    let least_gain = LEAST_GAIN.min(LEAST_GAIN_PER_SIDE * size.width().min(size.height()) as f64);
    while gained / moves >= least_gain {
        let terms = Terms {
            toll: (keenness * gained / moves * f64::from(UNIT)) as i32,
            outward_toll: (disorder / disorder_of_random) as f32 * UNIT as f32,
            leeway: (WIDEST_LEEWAY - (keenest - keenness) * LEEWAY_PER_KEENNESS).max(NARROWEST_LEEWAY)
                as usize,
        };
        let sweeps = Direction::ALL
            .into_iter()
            .filter_map(|heading| Planner::new(site.position(), heading, terms).best_sweep());
        let Some((_, path)) = sweeps.max_by_key(|&(profit, _)| profit) else { break };
        let before = disorder;
        for &from in &path {
            let home = site.position().homes[from];
            disorder += squared_distance(site.blank(), home) - squared_distance(from, home);
            site.slide_from(from);
        }
        (gained, moves) = (FADING * gained + before - disorder, FADING * moves + path.len() as f64);
        let work_left = (disorder / first_disorder).sqrt();
        match search.ending_sooner(human_time.mul_f64(work_left)).checkpoint(path.len() as u64) {
            Err(error) if error.is_limit() => break,
            checked => checked?,
        }
        let time_share = search.time_left().zip(time).map(|(left, all)| left.div_duration_f64(all));
        let node_share = search.nodes_left().zip(nodes).map(|(left, all)| left as f64 / all as f64);
        let is_late =
            time_share.into_iter().chain(node_share).any(|share_left| share_left + GRACE < work_left);
        keenness =
            (keenness + if is_late { -KEENNESS_STEP } else { KEENNESS_STEP }).clamp(LEAST_KEENNESS, keenest);
    }
    Ok(())
}

fn squared_distance(a: Spot, b: Spot) -> f64 {
    f64::from(a.x.abs_diff(b.x)).powi(2) + f64::from(a.y.abs_diff(b.y)).powi(2)
}

#[derive(Clone, Copy)]
struct Terms {
    /// For each move.
    toll: i32,
    /// For the squared distance of the sweep's end from the middle. Tiles near an edge mostly belong
    /// farther in, so without this the blank would drift into a corner for a gain that it must give back.
    outward_toll: f32,
    /// The most cells that the sweep strays to either side.
    leeway: usize,
}

/// The best sweeps in one heading. Its own coordinates have `x` along the lines and `y` across them.
struct Planner<'a> {
    position: &'a Position,
    transposed: bool,
    /// 1 if the sweep goes toward higher `y`, or else -1.
    stride: i32,
    terms: Terms,
    /// The cells of each line that a sweep may visit.
    band: Range<usize>,
    /// For each cell of the latest line, the most that a sweep to it makes.
    profits: Vec<i32>,
    /// The same for the sweeps that enter the line at that cell.
    entered: Vec<i32>,
    /// For each line and cell, where the best sweep to that cell enters the line.
    entrances: Vec<u8>,
}

impl<'a> Planner<'a> {
    fn new(position: &'a Position, heading: Direction, terms: Terms) -> Self {
        let transposed: bool = matches!(heading, Direction::Left | Direction::Right);
        let stride: i32 = if matches!(heading, Direction::Down | Direction::Right) { 1 } else { -1 };
        let (size, blank) = if transposed {
            (position.size().transposed(), position.blank.transposed())
        } else {
            (position.size(), position.blank)
        };
        let span = size.width().min(2 * terms.leeway + 1);
        let first = usize::from(blank.x).saturating_sub(terms.leeway).min(size.width() - span);
        Self {
            position,
            transposed,
            stride,
            terms,
            band: first..first + span,
            profits: Vec::new(),
            entered: Vec::new(),
            entrances: Vec::new(),
        }
    }

    #[inline]
    fn turn(&self, spot: Spot) -> Spot {
        if self.transposed { spot.transposed() } else { spot }
    }

    /// The profit and path of the best sweep, if there is room for one.
    fn best_sweep(mut self) -> Option<(i32, Vec<Spot>)> {
        let (start, last) = (self.turn(self.position.blank), self.turn(Spot::last(self.position.size())));
        let outward = |at: u8, last: u8| {
            (self.terms.outward_toll * (f32::from(at) - f32::from(last) / 2.0).powi(2)) as i32
        };
        let (along, across): (Vec<i32>, Vec<i32>) = (
            self.band.clone().map(|x| outward(x as u8, last.x)).collect(),
            (0..=last.y).map(|y| outward(y, last.y)).collect(),
        );
        let mut homes: Vec<Spot> = Vec::new();
        let mut best: Option<(i32, Spot)> = None;
        self.profits = vec![UNREACHED; along.len()];
        self.profits[usize::from(start.x) - self.band.start] = 0;
        let lines = std::iter::successors(Some(start.y), |y| {
            y.checked_add_signed(self.stride as i8).filter(|&y| y <= last.y)
        });
        for (crossed, y) in lines.collect::<Vec<u8>>().into_iter().enumerate() {
            homes.clear();
            homes.extend(
                self.band.clone().map(|x| self.turn(self.position.homes[self.turn(Spot { x: x as u8, y })])),
            );
            if crossed > 0 {
                for (profit, home) in self.profits.iter_mut().zip(&homes) {
                    *profit += step_profit(self.terms, y.into(), home.y, self.stride);
                }
            }
            self.run_along(&homes);
            let ends = || {
                self.profits.iter().zip(&along).map(|(profit, toll)| profit - toll - across[usize::from(y)])
            };
            let most: i32 = ends().max()?;
            if crossed * LEAST_CROSSING >= across.len() && best.is_none_or(|(profit, _)| most > profit) {
                best = Some((
                    most,
                    Spot { x: (self.band.start + ends().position(|profit| profit == most)?) as u8, y },
                ));
            }
        }
        best.map(|(profit, end)| (profit, self.path(start, end)))
    }

    /// Extends the sweeps that enter a line, both ways along it.
    fn run_along(&mut self, homes: &[Spot]) {
        self.entered.clone_from(&self.profits);
        let entered = &self.entered[..homes.len()];
        let first: usize = self.entrances.len();
        self.entrances.extend((0..homes.len()).map(|x| x as u8));
        let entrances: &mut [u8] = &mut self.entrances[first..];
        for stride in [1, -1] {
            // The profit and entrance of the best sweep that is running this way.
            let mut run: (i32, u8) = (UNREACHED, 0);
            for step in 0..homes.len() {
                let x: usize = if stride == 1 { step } else { homes.len() - 1 - step };
                run.0 += step_profit(self.terms, (self.band.start + x) as i32, homes[x].x, stride);
                run = select_unpredictable(run.0 > entered[x], run, (entered[x], x as u8));
                let best: (i32, u8) = (self.profits[x], entrances[x]);
                (self.profits[x], entrances[x]) = select_unpredictable(run.0 > best.0, run, best);
            }
        }
    }

    /// The cells that the blank visits after `start`.
    fn path(&self, start: Spot, end: Spot) -> Vec<Spot> {
        let mut path: Vec<Spot> = Vec::new();
        let mut here: Spot = end;
        let mut entrance: u8 = 0;
        while here != start {
            if path.last().is_none_or(|&before| self.turn(before).y != here.y) {
                let line = usize::from(here.y.abs_diff(start.y)) * self.band.len();
                entrance =
                    self.band.start as u8 + self.entrances[line + usize::from(here.x) - self.band.start];
            }
            path.push(self.turn(here));
            here = here
                .steps_toward(Spot { x: entrance, y: start.y })
                .next()
                .expect("the start is not reached yet");
        }
        path.reverse();
        path
    }
}

/// The profit when the blank comes to `at` by a step of `stride`, which sends the tile there one back.
#[inline]
fn step_profit(terms: Terms, at: i32, home: u8, stride: i32) -> i32 {
    (2 * stride * (at - i32::from(home)) - 1) * UNIT - terms.toll
}
