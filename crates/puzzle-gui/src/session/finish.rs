//! The summary of a game that the player has finished.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use puzzle_core::Metric;
use puzzle_core::play::{Game, Origin, Record, Unranked};

use super::hint::look_for_solution;
use super::{Activity, Answer, Message, Session};
use crate::action::{Action, Reply};
use crate::calendar;
use crate::job::{Job, Report};
use crate::shared::Shared;
use crate::store::{Feat, Score, Solve, Source};

pub struct Finish {
    pub time: Duration,
    pub moves: usize,
    /// `None` while it is being looked for.
    pub par: Option<Par>,
    /// The record in each metric as it stood before this game, or why the game sets none.
    pub earlier: Result<BTreeMap<Metric, Record>, Unranked>,
    par_search: Option<Job>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: usize,
    pub is_shortest: bool,
}

impl Finish {
    /// Counts the moves and par in the player's metric.
    pub(super) fn count(&mut self, game: &Game, shared: &Shared) -> Reply<Message> {
        self.moves = game.length(shared.settings.metric());
        self.par = shared
            .level(game)
            .and_then(|level| Some(Par { moves: shared.par(level)?, is_shortest: level.is_par_optimal() }));
        let (search, answers) =
            self.par.is_none().then(|| look_for_solution(game.puzzle().clone(), shared)).unzip();
        self.par_search = search;
        answers.map_or_else(Reply::none, |answers| Reply::run(answers.map(Message::ParFound)))
    }
}

impl Session {
    pub(super) fn finish(&mut self, shared: &Shared) -> Reply<Message> {
        // Records keep whole milliseconds, and a tie with one must not look like a loss.
        let time = Duration::from_millis(self.game().elapsed(self.now).as_millis() as u64);
        let category = self.game_mut().score();
        let [tiles, slides] = [Metric::Single, Metric::Multi].map(|metric| self.game().length(metric));
        let earlier = category.clone().map(|category| {
            Metric::ALL.iter().map(|&metric| (metric, shared.records.get(&category, metric))).collect()
        });
        let mut finish = Finish { time, moves: 0, par: None, earlier, par_search: None };
        let reply = finish.count(self.game(), shared);
        self.activity = Activity::Finished(finish);
        let feat = match (category, self.game().origin()) {
            (Ok(category), _) => Some(Feat::Score(Score { category, time, moves: tiles, slides })),
            (Err(Unranked::DailyBoard), &Origin::Daily(day)) => Some(Feat::Daily(day)),
            _ => None,
        };
        reply.and(self.log().map(Action::Log)).and(feat.map(Action::Keep))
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

    pub(super) fn take_par(&mut self, report: Report<Answer>) {
        if let Activity::Finished(finish) = &mut self.activity
            && let Some(Ok(solution)) = finish.par_search.as_ref().and_then(|job| report.open(job))
        {
            let moves = solution.length().min(finish.moves);
            finish.par = Some(Par { moves, is_shortest: moves == solution.stats().lower_bound });
        }
    }
}
