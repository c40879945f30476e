//! The summary of a game that the player has finished.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use puzzle_core::play::{Game, Origin, Record, Recording, Unranked};
use puzzle_core::{Level, Metric, Puzzle};

use super::{Activity, Session};
use crate::model::job::Job;
use crate::model::strategies::Problem;
use crate::model::{Answer, Env, calendar};
use crate::store::{Feat, Records, Solve, Source};

pub struct Finish {
    pub time: Duration,
    pub moves: usize,
    /// `None` while it is being looked for, and for a series.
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
        self.par_search =
            (self.par.is_none() && game.boards() == 1).then(|| env.look_for_solution(Problem::whole(game)));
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
        let (category, is_new) = (self.game_mut().score(), self.game_mut().log().is_some());
        let solve = self.solve();
        let time = solve.time();
        let earlier = category.clone().map(|category| {
            Metric::ALL.iter().map(|&metric| (metric, records.get(&category, metric))).collect()
        });
        let level_par =
            level.and_then(|level| Some(Par { moves: level.par()?, is_shortest: level.is_par_optimal() }));
        let mut finish = Finish { time, moves: 0, par: None, earlier, level_par, par_search: None };
        finish.count(self.game(), env);
        self.turn_to(Activity::Finished(finish));
        let feat = match (category, self.game().origin()) {
            (Ok(_), _) => solve.score().map(Feat::Score),
            (Err(Unranked::DailyBoard), &Origin::Daily(day)) => Some(Feat::Daily(day)),
            _ => None,
        };
        (is_new.then_some(solve), feat)
    }

    /// The game as the log will have it: in whole milliseconds, so that a tie with a record is no loss.
    fn solve(&self) -> Solve {
        let (game, last) = (self.game(), self.game().recording());
        let stored = |board: &Recording| {
            let times = board.times().iter().map(|time| Duration::from_millis(time.as_millis() as u64));
            // Of all the boards that meet a pattern of the player's own, the log has the one that was reached.
            let goal = if game.own_pattern().is_some() { game.board() } else { board.puzzle().goal() };
            let puzzle = Puzzle::new(board.puzzle().start().clone(), goal.clone()).ok()?;
            Recording::new(puzzle, board.moves().to_vec(), times.collect()).map(Arc::new)
        };
        let boards = game
            .earlier_boards()
            .iter()
            .chain([&last])
            .map(|board| stored(board).expect("the game was played"));
        Solve {
            date: calendar::now(),
            source: Source::of(game.origin()),
            variant: game.variant(),
            is_helped: game.is_assisted(),
            boards: boards.collect(),
        }
    }
}
