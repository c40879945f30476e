//! Bringing every tile of a large board near its home, by long sweeps of the blank.
//!
//! A sweep advances line by line and runs freely along each line, so it never crosses itself, and one pass
//! of dynamic programming finds the one that lowers the sum of squared distances most. Each move pays a
//! toll of the recent mean gain, so a sweep is taken only as far as it beats that mean.

mod best_sweep;

use std::time::Duration;

use self::best_sweep::{Sweep, Terms, UNIT};
use crate::beam::params;
use crate::board::{Spot, Symmetry};
use crate::human::Worksite;
use crate::{Search, SolveError};

/// Sweeps until little is gained. The toll is the mean gain times a keenness, which differs with the
/// attempt's `number`.
///
/// Sweeps are late by as much as the share of the work that is left exceeds that of the time. Lateness lowers the toll
/// and the leeway, which gives quicker and poorer sweeps. Work that is left over would cost far more.
///
/// It leaves time to finish by the human method, which would take `human_time` from the start.
pub(super) fn sort_roughly(
    search: &Search<'_>,
    site: &mut Worksite,
    human_time: Duration,
    number: u64,
) -> Result<(), SolveError> {
    let (size, time) = (site.position().size(), search.time_left());
    let keenest = 1.0 + params::KEENNESS_STEP * (number % 4) as f64;
    let disorder_of_random = (size.cells() * (size.width().pow(2) + size.height().pow(2))) as f64 / 6.0;
    let first_disorder: f64 = site.position().tiles().map(|(spot, home)| squared_distance(spot, home)).sum();
    let (mut disorder, mut lateness) = (first_disorder, 0.0);
    // Fading sums over the latest sweeps. The first guess is what a random board yields, in proportion.
    // It weighs as much as a sweep along the board, since the way out of an end is a loss.
    let mut moves = size.width().max(size.height()) as f64;
    let mut gained = moves * (disorder / size.cells() as f64).sqrt();
    let least_gain =
        params::LEAST_GAIN.min(params::LEAST_GAIN_PER_SIDE * size.width().min(size.height()) as f64);
    // Sweeps read a board by its rows.
    let mut transposed = Symmetry::TRANSPOSE.apply(site.position());
    while gained / moves >= least_gain {
        let keenness = (keenest - lateness).max(params::LEAST_KEENNESS);
        let terms = Terms {
            toll: (keenness * gained / moves * f64::from(UNIT)) as i32,
            outward_toll: (disorder / disorder_of_random) as f32 * UNIT as f32,
            leeway: (params::WIDEST_LEEWAY as f64 - lateness * params::LEEWAY_PER_LATENESS)
                .max(params::NARROWEST_LEEWAY) as usize,
        };
        let headings = [(false, 1), (false, -1), (true, 1), (true, -1)];
        let sweeps = headings.into_iter().filter_map(|(is_sideways, heading)| {
            let position = if is_sideways { &transposed } else { site.position() };
            Some((is_sideways, Sweep::best(position, heading, terms)?))
        });
        let Some((is_sideways, sweep)) = sweeps.max_by_key(|(_, sweep)| sweep.profit) else { break };
        let (before, mut path) = (disorder, sweep.path());
        if is_sideways {
            path.iter_mut().for_each(|spot| *spot = spot.transposed());
        }
        for &from in &path {
            let (home, to) = (site.position().homes[from], transposed.blank.transposed());
            disorder += squared_distance(to, home) - squared_distance(from, home);
            transposed.slide_from(from.transposed());
        }
        site.slide_along(&path);
        (gained, moves) =
            (params::FADING * gained + before - disorder, params::FADING * moves + path.len() as f64);
        let work_left = (disorder / first_disorder).sqrt();
        match search.ending_sooner(human_time.mul_f64(work_left)).checkpoint(path.len() as u64) {
            Err(error) if error.is_limit() => break,
            checked => checked?,
        }
        if let Some((left, all)) = search.time_left().zip(time) {
            lateness = (work_left / left.div_duration_f64(all) - 1.0).max(0.0);
        }
    }
    Ok(())
}

fn squared_distance(a: Spot, b: Spot) -> f64 {
    f64::from(a.x.abs_diff(b.x)).powi(2) + f64::from(a.y.abs_diff(b.y)).powi(2)
}
