//! Every strategy's length, nodes, memory and time on one board, as bars.

use std::time::Duration;

use iced::widget::{Row, column, container, row, space, text};
use iced::{Center, Element, Fill};
use puzzle_core::{Board, Metric, Puzzle, Tile};
use puzzle_solvers::{SolveError, Stats};

use crate::i18n::{Key, phrase, units};
use crate::model::Env;
use crate::model::job::{Job, Reporter};
use crate::model::strategies::{self, OFFERED, reachable};
use crate::screen::parts::Look;
use crate::widget::board::BoardView;
use crate::widget::controls::{self, GAP, Role};
use crate::widget::fonts::BOLD;

const NAME_WIDTH: f32 = 112.0;

pub struct Compare {
    /// Its last report has no trial.
    job: Job<Option<Trial>>,
    puzzle: Puzzle,
    /// The board of a game in hand is not drawn, since its timer is stopped.
    shows_board: bool,
    swap: Option<[Tile; 2]>,
    time_limit: Duration,
    /// In the order of [`OFFERED`], as far as they have run.
    trials: Vec<Trial>,
}

/// A solution's cost, and its length in tiles and in slides.
type Trial = Result<([usize; 2], Stats), SolveError>;

/// A column of the table: its name, its value in a trial, and that value in words.
struct Measure(Key, fn(&Trial) -> Option<u64>, fn(u64) -> String);

const MOVES: Measure = Measure(Key::Moves, |trial| Some(trial.as_ref().ok()?.0[0] as u64), exactly);
const TILES: Measure = Measure(Key::TilesMoved, MOVES.1, exactly);
const SLIDES: Measure = Measure(Key::Slides, |trial| Some(trial.as_ref().ok()?.0[1] as u64), exactly);
const COSTS: [Measure; 3] = [
    Measure(Key::Nodes, |trial| Some(stats(trial)?.nodes), exactly),
    Measure(Key::Memory, |trial| Some(stats(trial)?.peak_bytes as u64), |bytes| units::bytes(bytes as usize)),
    Measure(
        Key::Time,
        |trial| Some(stats(trial)?.elapsed.as_micros() as u64),
        |micros| units::span(Duration::from_micros(micros)),
    ),
];

/// The length in the player's metric is first.
fn measures(metric: Metric) -> impl Iterator<Item = &'static Measure> {
    let lengths: &[Measure] = if metric == Metric::Single { &[MOVES] } else { &[SLIDES, TILES] };
    lengths.iter().chain(&COSTS)
}

fn exactly(count: u64) -> String {
    units::number(count as usize)
}

/// How full the bar of a value is among the others, on a log scale. Values that read the same have the same bar.
fn share(value: u64, all: &[u64], in_words: fn(u64) -> String) -> f32 {
    let log = |value: u64| {
        let alike = all.iter().copied().filter(|&other| in_words(other) == in_words(value));
        (alike.min().unwrap_or(value) as f32).ln_1p()
    };
    // The least has a short bar and the greatest a full one, unless they are too close to tell apart fairly.
    let logs = || all.iter().copied().map(log);
    let (least, greatest) = (logs().fold(f32::MAX, f32::min) - 1.0, logs().fold(0.0, f32::max));
    (log(value) - least) / (greatest - least)
}

fn stats(trial: &Trial) -> Option<Stats> {
    trial.as_ref().map_or_else(SolveError::stats, |(_, stats)| Some(*stats))
}

impl Compare {
    pub fn open(puzzle: Puzzle, shows_board: bool, env: Env<'_>) -> Self {
        let ((puzzle, swap), time_limit) = (reachable(puzzle), env.settings.time_limit());
        let (searched, context) = (puzzle.clone(), env.context().repeatable().with_time_limit(time_limit));
        let solvers = OFFERED.map(|(strategy, ..)| strategies::solver(strategy, env.settings));
        let job = env.spawn(move |reporter: &Reporter<Option<Trial>>| {
            let context = reporter.watch(context, |_| None);
            // One at a time, so that each has the whole machine and their times compare.
            for solver in solvers.iter().take_while(|_| !reporter.is_cancelled()) {
                let answer = solver.solve(&searched, &context);
                reporter.send(Some(answer.map(|solution| {
                    ([Metric::Single, Metric::Multi].map(|it| it.length(solution.moves())), solution.stats())
                })));
            }
            None
        });
        Self { job, puzzle, shows_board, swap, time_limit, trials: Vec::new() }
    }

    pub fn board(&self) -> Option<&Board> {
        self.shows_board.then(|| self.puzzle.start())
    }

    pub fn tick(&mut self) {
        self.trials.extend(self.job.reports().flatten());
    }

    pub fn view<'a, Message: 'a>(&'a self, look: Look) -> Element<'a, Message> {
        let about = controls::note(look.say(phrase!(
            CompareAbout,
            size = self.puzzle.size(),
            limit = self.time_limit
        )));
        let unsolvable =
            self.swap.map(|swap| controls::note(look.say(phrase!(CompareUnsolvable).with_swap(swap))));
        let names =
            measures(look.metric).map(|&Measure(name, ..)| controls::note(look.say(name)).width(Fill).into());
        let heading = row![controls::note(look.say(Key::Strategy)).width(NAME_WIDTH)]
            .extend(names)
            .push(space().height(1));
        let rows = OFFERED.iter().enumerate().map(|(index, &(_, name, _))| self.row(index, name, look));
        let slides = (look.metric == Metric::Multi).then(|| controls::note(look.say(Key::CompareSlides)));
        let board = self.shows_board.then(|| {
            container(BoardView::new(look.scene(self.puzzle.start(), self.puzzle.goal())))
                .width(96)
                .height(96)
        });
        let title = look.say(if self.shows_board { Key::CompareThis } else { Key::CompareGame });
        let top = row![board, column![controls::title(title), about, slides, unsolvable].spacing(2)];
        controls::page(
            column![
                top.spacing(GAP * 2.0).align_y(Center),
                controls::table([heading].into_iter().chain(rows))
            ]
            .spacing(GAP),
            900.0,
        )
    }

    fn row<'a, Message: 'a>(&self, index: usize, name: Key, look: Look) -> Row<'a, Message> {
        let name =
            row![text(look.say(name)).font(BOLD).size(12).width(NAME_WIDTH).wrapping(text::Wrapping::None)];
        let waiting = if index == self.trials.len() { Key::Running } else { Key::Waiting };
        let cells = match self.trials.get(index) {
            Some(trial) => name.extend(measures(look.metric).map(|measure| self.cell(measure, trial, look))),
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
        let share = share(value, &self.trials.iter().filter_map(value_in).collect::<Vec<_>>(), in_words);
        let is_proven = measures(look.metric).next().is_some_and(|length| length.0 == name)
            && trial.as_ref().is_ok_and(|(_, stats)| value == stats.lower_bound as u64);
        let label =
            text(in_words(value) + if is_proven { " ✓" } else { "" }).size(12).wrapping(text::Wrapping::None);
        let role: Role = if trial.is_ok() { |colours| colours.accent } else { |colours| colours.muted };
        column![label, controls::bar(share, role)].spacing(2).width(Fill).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_that_read_the_same_have_the_same_bar() {
        let micros = [11, 14, 156, 164, 9000];
        let bars = micros.map(|time| share(time, &micros, COSTS[2].2));
        assert_eq!(micros.map(COSTS[2].2), ["0.01 ms", "0.01 ms", "0.16 ms", "0.16 ms", "9.0 ms"]);
        assert!(bars[0] == bars[1] && bars[1] < bars[2] && bars[2] == bars[3] && bars[4] == 1.0, "{bars:?}");
    }
}
