//! The summary of a game that the player has finished.

use std::time::Duration;

use puzzle_core::play::{Record, Unranked};

use super::hint::look_for_solution;
use super::{Activity, Answer, Message, Session};
use crate::action::{Action, Reply};
use crate::job::{Job, Report};
use crate::shared::Shared;
use crate::store::Score;

pub struct Finish {
    pub time: Duration,
    pub moves: usize,
    /// `None` while it is being looked for.
    pub par: Option<Par>,
    /// The record as it stood before this game, or why the game sets none.
    pub earlier: Result<Record, Unranked>,
    par_search: Option<Job>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: usize,
    pub is_shortest: bool,
}

impl Session {
    pub(super) fn finish(&mut self, shared: &Shared) -> Reply<Message> {
        // Records keep whole milliseconds, and a tie with one must not look like a loss.
        let time = Duration::from_millis(self.game().elapsed(self.now).as_millis() as u64);
        let (moves, category) = (self.game().moves(), self.game_mut().score());
        let earlier = category.clone().map(|category| shared.records.get(&category));
        let par = shared
            .level(self.game())
            .and_then(|level| Some(Par { moves: level.par()?, is_shortest: level.is_par_optimal() }));
        let look = par.is_none().then(|| look_for_solution(self.game().puzzle().clone(), shared));
        let (par_search, answers) = look.unzip();
        self.activity = Activity::Finished(Finish { time, moves, par, earlier, par_search });
        answers
            .map_or_else(Reply::none, |answers| Reply::run(answers.map(Message::ParFound)))
            .and(category.ok().map(|category| Action::AddScore(Score { category, time, moves })))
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
