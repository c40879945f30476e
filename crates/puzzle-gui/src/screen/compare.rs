//! Every strategy's length, nodes, memory and time on one board, as bars.

use std::time::Duration;

use iced::widget::{Row, column, row, space, text};
use iced::{Center, Element, Fill};
use puzzle_core::{Puzzle, Size, Tile};
use puzzle_solvers::{SolveError, Stats};

use crate::i18n::{Key, phrase, units};
use crate::model::Env;
use crate::model::job::{Job, Reporter};
use crate::model::strategies::{self, OFFERED, reachable};
use crate::screen::parts::Look;
use crate::widget::controls::{self, GAP, Role};
use crate::widget::fonts::BOLD;

const NAME_WIDTH: f32 = 112.0;

pub struct Compare {
    /// Its last report has no trial.
    job: Job<Option<Trial>>,
    size: Size,
    swap: Option<[Tile; 2]>,
    time_limit: Duration,
    /// In the order of [`OFFERED`], as far as they have run.
    trials: Vec<Trial>,
}

/// A solution's length and cost, without its moves.
type Trial = Result<(usize, Stats), SolveError>;

/// A column of the table: its name, its value in a trial, and that value in words.
struct Measure(Key, fn(&Trial) -> Option<u64>, fn(u64) -> String);

const MEASURES: [Measure; 4] = [
    Measure(Key::Length, |trial| trial.as_ref().ok().map(|(length, _)| *length as u64), units::roughly),
    Measure(Key::Nodes, |trial| Some(stats(trial)?.nodes), units::roughly),
    Measure(Key::Memory, |trial| Some(stats(trial)?.peak_bytes as u64), |bytes| units::bytes(bytes as usize)),
    Measure(
        Key::Time,
        |trial| Some(stats(trial)?.elapsed.as_micros() as u64),
        |micros| units::span(Duration::from_micros(micros)),
    ),
];

fn stats(trial: &Trial) -> Option<Stats> {
    trial.as_ref().map_or_else(SolveError::stats, |(_, stats)| Some(*stats))
}

impl Compare {
    pub fn open(puzzle: Puzzle, env: Env<'_>) -> Self {
        let ((puzzle, swap), time_limit) = (reachable(puzzle), env.settings.time_limit());
        let (size, context) = (puzzle.size(), env.context().repeatable().with_time_limit(time_limit));
        let solvers = OFFERED.map(|(strategy, ..)| strategies::solver(strategy, env.settings));
        let job = env.spawn(move |reporter: &Reporter<Option<Trial>>| {
            let context = reporter.watch(context, |_| None);
            // One at a time, so that each has the whole machine and their times compare.
            for solver in solvers.iter().take_while(|_| !reporter.is_cancelled()) {
                let answer = solver.solve(&puzzle, &context);
                reporter.send(Some(answer.map(|solution| (solution.length(), solution.stats()))));
            }
            None
        });
        Self { job, size, swap, time_limit, trials: Vec::new() }
    }

    pub fn tick(&mut self) {
        self.trials.extend(self.job.reports().flatten());
    }

    pub fn view<'a, Message: 'a>(&'a self, look: Look) -> Element<'a, Message> {
        let about =
            controls::note(look.say(phrase!(CompareAbout, size = self.size, limit = self.time_limit)));
        let unsolvable =
            self.swap.map(|swap| controls::note(look.say(phrase!(CompareUnsolvable).with_swap(swap))));
        let names =
            MEASURES.iter().map(|&Measure(name, ..)| controls::note(look.say(name)).width(Fill).into());
        let heading = row![controls::note(look.say(Key::Strategy)).width(NAME_WIDTH)]
            .extend(names)
            .push(space().height(1));
        let rows = OFFERED.iter().enumerate().map(|(index, &(_, name, _))| self.row(index, name, look));
        controls::page(
            column![about, unsolvable, controls::table([heading].into_iter().chain(rows))].spacing(GAP),
            900.0,
        )
    }

    fn row<'a, Message: 'a>(&self, index: usize, name: Key, look: Look) -> Row<'a, Message> {
        let name =
            row![text(look.say(name)).font(BOLD).size(12).width(NAME_WIDTH).wrapping(text::Wrapping::None)];
        let waiting = if index == self.trials.len() { Key::Running } else { Key::Waiting };
        let cells = match self.trials.get(index) {
            Some(trial) => name.extend(MEASURES.iter().map(|measure| self.cell(measure, trial, look))),
            None => name.push(controls::note(look.say(waiting))),
        };
        // The same height before a trial as after it.
        cells.push(space().height(26)).align_y(Center)
    }

    fn cell<'a, Message: 'a>(
        &self,
        &Measure(name, value_in, in_words): &Measure,
        trial: &Trial,
        look: Look,
    ) -> Element<'a, Message> {
        let Some(value) = value_in(trial) else {
            let limit = match trial {
                Err(SolveError::OutOfTime { .. }) => Key::OutOfTime,
                Err(SolveError::OutOfMemory { .. }) => Key::OutOfMemory,
                _ => Key::Failed,
            };
            return controls::coloured(look.say(limit), |colours| colours.danger).size(12).width(Fill).into();
        };
        // The least has a short bar and the greatest a full one, unless they are too close to tell apart fairly.
        let logs = || self.trials.iter().filter_map(value_in).map(|value| (value as f32).ln_1p());
        let (least, greatest) = (logs().fold(f32::MAX, f32::min) - 1.0, logs().fold(0.0, f32::max));
        let share = ((value as f32).ln_1p() - least) / (greatest - least);
        let is_proven =
            name == Key::Length && trial.as_ref().is_ok_and(|(length, stats)| *length == stats.lower_bound);
        let label =
            text(in_words(value) + if is_proven { " ✓" } else { "" }).size(12).wrapping(text::Wrapping::None);
        let role: Role = if trial.is_ok() { |colours| colours.accent } else { |colours| colours.muted };
        column![label, controls::bar(share, role)].spacing(2).width(Fill).into()
    }
}
