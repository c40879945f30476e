//! What the status line says of the game.

use puzzle_core::play::Plan;

use super::{Activity, Search, Session, State, Watch};
use crate::i18n::{Key, Phrase, phrase, units};
use crate::model::{Notice, strategies, variants::rules};

impl Session {
    pub fn status(&self) -> Notice {
        if let Some((watch, plan)) = self.watched() {
            return watching(watch, plan, self.state());
        }
        match &self.activity {
            Activity::Searching(search) => Notice::news(searching(search)),
            Activity::Finished(finish) => Notice::news(phrase!(
                FinishStatus,
                time = units::exact_clock(finish.time),
                moves = Phrase::moves(finish.moves)
            )),
            _ if self.is_covered() => Notice::prompt(Key::PromptPaused),
            Activity::ByHand(hint) if hint.search.is_some() && self.shown_hint().is_none() => {
                Notice::news(Key::HintLooking)
            }
            _ => self.by_hand(),
        }
    }

    fn by_hand(&self) -> Notice {
        if self.advice().is_some() {
            return Notice::prompt(Key::PromptExplaining);
        }
        match (self.state(), self.mending_swap) {
            (State::Ready, Some(swap)) => Notice::trouble(phrase!(PromptUnsolvable).with_swap(swap)),
            (State::Ready, None) if let Some(variant) = self.game().variant() => {
                Notice::prompt(rules(variant))
            }
            (State::Ready, None) => Notice::prompt(Key::PromptReady),
            (State::Solved, _) => Notice::prompt(Key::PromptSolved),
            (State::Paused, _) => Notice::prompt(Key::PromptPaused),
            _ => Notice::prompt(Key::PromptPlaying),
        }
    }
}

fn searching(search: &Search) -> Phrase {
    let (progress, stats) = (search.progress, search.progress.stats);
    let phrase = match (progress.building_tables, progress.best_length) {
        (Some(share), _) => return phrase!(BuildingForSearch, percent = (share * 100.0) as usize),
        (None, Some(best)) => phrase!(SearchingWithBest, best = best),
        (None, None) => phrase!(Searching),
    };
    phrase
        .with("strategy", strategies::name(search.strategy))
        .with("nodes", units::roughly(stats.nodes))
        .with("bound", stats.lower_bound)
        .with("time", stats.elapsed)
}

fn watching(watch: &Watch, plan: &Plan, state: State) -> Notice {
    let (moves, time) = (Phrase::moves(watch.stats.metric.length(plan.moves())), watch.stats.elapsed);
    match (watch.swap, state) {
        (Some(swap), _) if plan.remaining() == 0 => Notice::news(phrase!(PlayedToNearest).with_swap(swap)),
        (None, _) if plan.remaining() == 0 => Notice::news(phrase!(PlayedToGoal, moves = moves)),
        (Some(swap), _) => Notice::trouble(phrase!(FoundNearest, moves = moves, time = time).with_swap(swap)),
        (None, State::Found) if plan.is_shortest() => {
            Notice::news(phrase!(FoundShortest, moves = moves, time = time))
        }
        (None, State::Found) => {
            Notice::news(phrase!(FoundShort, moves = moves, time = time, bound = watch.stats.lower_bound))
        }
        (None, _) => Notice::prompt(Key::PromptWatching),
    }
}
