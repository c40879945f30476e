//! The summary of a game that the player has finished.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use puzzle_core::play::{Game, Origin, Record, Unranked};
use puzzle_core::{Level, Metric};

use super::{Activity, Session};
use crate::model::job::Job;
use crate::model::{Answer, Env, calendar};
use crate::store::{Feat, Records, Score, Solve, Source};

pub struct Finish {
    pub time: Duration,
    pub moves: usize,
    /// `None` while it is being looked for.
    pub par: Option<Par>,
    /// The record in each metric as it stood before this game, or why the game sets none.
    pub earlier: Result<BTreeMap<Metric, Record>, Unranked>,
    /// A level's own, which counts single tiles.
    level_par: Option<Par>,
    par_search: Option<Job<Answer>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: usize,
    pub is_shortest: bool,
}

impl Finish {
    /// Counts the moves and par in the player's metric.
    pub(super) fn count(&mut self, game: &Game, env: Env<'_>) {
        self.moves = game.length(env.settings.metric());
        self.par = self.level_par.filter(|_| env.settings.metric() == Metric::Single);
        self.par_search = self.par.is_none().then(|| env.look_for_solution(game.puzzle().clone()));
    }

    pub(super) fn hear_par(&mut self) {
        if let Some(Ok(solution)) = self.par_search.as_ref().and_then(Job::latest) {
            let moves = solution.length().min(self.moves);
            self.par = Some(Par { moves, is_shortest: moves == solution.stats().lower_bound });
        }
    }
}

impl Session {
    /// Sums up the game. Returns what goes into the log, and what into the records.
    pub fn finish(
        &mut self,
        records: &Records,
        level: Option<&Level>,
        env: Env<'_>,
    ) -> (Option<Solve>, Option<Feat>) {
        // Records keep whole milliseconds, and a tie with one must not look like a loss.
        let time = Duration::from_millis(self.game().elapsed(env.now).as_millis() as u64);
        let category = self.game_mut().score();
        let [tiles, slides] = [Metric::Single, Metric::Multi].map(|metric| self.game().length(metric));
        let earlier = category.clone().map(|category| {
            Metric::ALL.iter().map(|&metric| (metric, records.get(&category, metric))).collect()
        });
        let level_par =
            level.and_then(|level| Some(Par { moves: level.par()?, is_shortest: level.is_par_optimal() }));
        let mut finish = Finish { time, moves: 0, par: None, earlier, level_par, par_search: None };
        finish.count(self.game(), env);
        self.turn_to(Activity::Finished(finish));
        let feat = match (category, self.game().origin()) {
            (Ok(category), _) => Some(Feat::Score(Score { category, time, moves: tiles, slides })),
            (Err(Unranked::DailyBoard), &Origin::Daily(day)) => Some(Feat::Daily(day)),
            _ => None,
        };
        (self.log(), feat)
    }

    fn log(&mut self) -> Option<Solve> {
        let (recording, game) = (Arc::new(self.game_mut().log()?), self.game());
        Some(Solve {
            date: calendar::now(),
            source: Source::of(game.origin()),
            is_helped: game.is_assisted(),
            recording,
        })
    }
}
