//! The default strategy: a proven shortest solution if there is time, otherwise the best that a beam finds.

use std::time::Duration;

use puzzle_core::Direction;

use crate::beam::AnytimeBeam;
use crate::ida::Ida;
use crate::pdb::LoadPolicy;
use crate::{Search, Solution, SolveError, is_provable};

/// The share of the time for a first try at a proof, on provable boards and on larger ones.
const SHARE_WHEN_PROVABLE: f64 = 0.85;
const SHARE_FOR_A_GLANCE: f64 = 0.03;
/// With less time than this, the rest would be too little for a beam, which then comes first on any board.
const LEAST_TIME_FOR_PROOF_FIRST: Duration = Duration::from_millis(50);
/// The shares of the time left for a first beam, which shows how far off a proof is, and for that proof.
const SHARE_FOR_FIRST_BEAM: f64 = 0.05;
const SHARE_FOR_LATE_PROOF: f64 = 0.7;
/// However long the limit is, a glance and a first beam are short, so that a proof gets its turn soon.
const LONGEST_GLANCE: Duration = Duration::from_millis(100);
const LONGEST_FIRST_BEAM: Duration = Duration::from_millis(300);

pub(crate) fn search(search: &Search<'_>) -> Result<Solution, SolveError> {
    let mut ida = Ida::new(search);
    if is_provable(search.puzzle().size())
        && search.time_left().is_none_or(|left| left >= LEAST_TIME_FOR_PROOF_FIRST)
        && let Some(moves) =
            try_proof(&mut ida, &search.for_share(SHARE_WHEN_PROVABLE), LoadPolicy::LoadOrBuild)?
    {
        return search.finish(moves);
    }
    let beam = AnytimeBeam::new(search)?;
    // Which small tables there are to load depends on the searches that came before.
    let policy = if search.context().is_repeatable { LoadPolicy::InMemory } else { LoadPolicy::Load };
    if let Some(moves) = try_proof(&mut ida, &brief(search, SHARE_FOR_A_GLANCE, LONGEST_GLANCE), policy)? {
        return search.finish(moves);
    }
    let hopeful_length: usize = search.lower_bound() + search.lower_bound() / 16;
    if ida.may_succeed(search, hopeful_length) {
        beam.improve(&brief(search, SHARE_FOR_FIRST_BEAM, LONGEST_FIRST_BEAM))?;
        if ida.may_succeed(search, search.best_length().unwrap_or(0))
            && let Some(moves) =
                try_proof(&mut ida, &search.for_share(SHARE_FOR_LATE_PROOF), LoadPolicy::LoadOrBuild)?
        {
            return search.finish(moves);
        }
    }
    beam.improve(search)?;
    beam.finish(search)
}

/// A phase with a share of the effort. Under a node limit, no clock cuts it shorter.
fn brief<'a>(search: &Search<'a>, share: f64, longest: Duration) -> Search<'a> {
    let phase = search.for_share(share);
    if search.nodes_left().is_some() { phase } else { phase.for_at_most(longest) }
}

/// A shortest solution, unless a limit comes first or the solution in hand turns out to be one.
fn try_proof(
    ida: &mut Ida,
    phase: &Search<'_>,
    policy: LoadPolicy,
) -> Result<Option<Vec<Direction>>, SolveError> {
    match ida.run(phase, policy) {
        Err(error) if error.is_limit() => Ok(None),
        ended => ended,
    }
}
