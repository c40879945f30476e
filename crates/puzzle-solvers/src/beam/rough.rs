//! Bringing every tile of a large board near its home, by one long beam that lowers the sum of squared distances.

use puzzle_core::{Direction, Size};

use super::engine::Beam;
use super::pace::Pace;
use super::pressure::Pressure;
use super::scoring::{Outlook, Route, Scoring, key};
use crate::board::{Position, Spot};
use crate::human::Worksite;
use crate::network::layout::{offset, step};
use crate::tables::members;
use crate::{Search, SolveError};

/// A score of one squared step. It is fine enough for the pressure's fractions.
const UNIT: i32 = 16;
/// At this mean distance of a tile from home, placing lines does as well.
const NEAR_ENOUGH: f64 = 3.0;
const MOVES_PER_STEP: f64 = 1.35;
/// After each leg the pressure is mended near the blank. If it goes stale, the blank digs itself in.
const LEG: usize = 32;
const MENDED_REACH: usize = 8;
const MENDING_ROUNDS: usize = 4;
/// The whole of it is mended once the blank has made a move for so many of the board's cells.
const CELLS_PER_MOVE: usize = 4;
const ROUNDS_FOR_WHOLE: usize = 16;
/// The beam gives up if so many legs bring it no nearer.
const PATIENCE: usize = 16;
/// With fewer nodes than this for a move, sweeps do better.
const NARROWEST: f64 = 12.0;
/// So many legs show the beam's speed, which is at most so many times what the pace has seen or guessed before.
const TRIAL_LEGS: usize = 128;
const MOST_SPEED_UP: f64 = 16.0;

/// Along such a board the pressure goes stale, and the beam stalls.
fn is_long_strip(size: Size) -> bool {
    let (breadth, length) = (size.width().min(size.height()), size.width().max(size.height()));
    length > 3 * breadth && length > (10 * breadth).min(60)
}

/// The Manhattan distance that the beam leaves.
fn last_distance(position: &Position) -> usize {
    (NEAR_ENOUGH * position.size().cells() as f64) as usize
}

pub(super) fn expected_moves(position: &Position) -> usize {
    (position.manhattan().saturating_sub(last_distance(position)) as f64 * MOVES_PER_STEP) as usize
}

/// Plays what it has found, even if a limit cuts it short. `false` if it leaves work for sweeps.
pub(super) fn sort_roughly(
    search: &Search<'_>,
    site: &mut Worksite,
    pace: &mut Pace,
) -> Result<bool, SolveError> {
    let moves = expected_moves(site.position()) as f64;
    let mean_width = |pace: &Pace| pace.nodes_left(search) as f64 / moves.max(1.0);
    if is_long_strip(site.position().size()) || mean_width(pace) * MOST_SPEED_UP < NARROWEST {
        return Ok(false);
    }
    let (cells, last_distance) = (site.position().size().cells(), last_distance(site.position()));
    let _memory = search.reserve(cells * Pressure::BYTES_PER_CELL + 4 * expected_moves(site.position()))?;
    let first_distance = site.position().manhattan();
    let mut distance = first_distance;
    let mut scoring = RoughScoring {
        position: site.position().clone(),
        pressure: Pressure::new(site.position()),
        worth: 0,
    };
    let mut beam = Beam::start(search, distance)?;
    let (mut nearest, mut patience) = (distance, PATIENCE);
    for legs in 1.. {
        if distance <= last_distance || patience == 0 {
            break;
        }
        if legs == TRIAL_LEGS && 10 * distance > 9 * first_distance && mean_width(pace) < NARROWEST {
            site.play(&beam.leading_path());
            return Ok(false);
        }
        pace.expect(((distance - last_distance) as f64 * MOVES_PER_STEP) as usize + 2 * LEG);
        scoring.worth = (2 * distance * UNIT as usize / cells) as i32;
        match (0..LEG).try_fold(None, |_, _| beam.advance(pace, &mut scoring, usize::MAX)) {
            Ok(Some(leader)) => distance = leader.distance,
            Err(error) if !error.is_limit() => return Err(error),
            _ => break,
        }
        (nearest, patience) = if distance < nearest { (distance, PATIENCE) } else { (nearest, patience - 1) };
        match legs % cells.div_ceil(CELLS_PER_MOVE * LEG) {
            0 => scoring.pressure.relax(&scoring.position, usize::MAX, ROUNDS_FOR_WHOLE),
            _ => scoring.pressure.relax(&scoring.position, MENDED_REACH, MENDING_ROUNDS),
        }
    }
    site.play(&beam.leading_path());
    Ok(distance <= last_distance)
}

struct RoughScoring {
    position: Position,
    pressure: Pressure,
    worth: i32,
}

impl RoughScoring {
    #[inline(always)]
    fn slide(&mut self, direction: Direction) {
        let ((x, y), blank) = (step(direction), self.position.blank);
        self.position.slide_from(Spot { x: blank.x.wrapping_sub(x as u8), y: blank.y.wrapping_sub(y as u8) });
    }
}

impl Scoring for RoughScoring {
    fn move_worth(&self) -> i32 {
        self.worth
    }

    #[inline(always)]
    fn visit(&mut self, route: Route<'_>, mut hear: impl FnMut(Outlook)) {
        route.back.iter().rev().for_each(|direction| self.slide(direction.opposite()));
        route.onward.iter().for_each(|&direction| self.slide(direction));
        let (size, blank) = (self.position.size(), self.position.blank);
        for way in members(route.open & 0xf) {
            let direction = Direction::ALL[way % 4];
            let (x, y) = step(direction);
            let (from_x, from_y) = ((i32::from(blank.x) - x) as usize, (i32::from(blank.y) - y) as usize);
            if from_x >= size.width() || from_y >= size.height() {
                continue;
            }
            let from = Spot::new(from_x, from_y);
            let home = self.position.homes[from];
            let (to_x, to_y) = offset(from, home);
            let ahead = to_x * x + to_y * y;
            hear(Outlook {
                direction,
                change: UNIT * (1 - 2 * ahead),
                prospect: (self.pressure.at(from) * UNIT as f32) as i32,
                farther: if ahead > 0 { -1 } else { 1 },
                key: key(home, x + y * size.width() as i32),
            });
        }
    }
}
