//! Which strategy solves a board, within what limits, and with which tables.

use iced::widget::{Column, Row, column, container, grid, row, text};
use iced::{Center, Element, Fill, Task};
use puzzle_core::Board;
use puzzle_core::play::Game;
use puzzle_solvers::Strategy;

use super::Page;
use crate::action::{Action, Reply};
use crate::assets::BOLD;
use crate::i18n::{Key, phrase, units};
use crate::session::Command;
use crate::shared::Shared;
use crate::store::{MEMORY_LIMITS, Settings, TIME_LIMITS, WEIGHTS};
use crate::strategies;
use crate::widget::controls::{self, GAP, Kind};

const STEPPER: f32 = 148.0;

pub struct Solver {
    goal: Board,
    is_solved: bool,
}

impl Page for Solver {
    type Message = Action;

    fn open(game: &Game, _: &Shared) -> (Self, Task<Action>) {
        (Self { goal: game.puzzle().goal().clone(), is_solved: game.is_solved() }, Task::none())
    }

    fn update(&mut self, action: Action, _: &Shared) -> Reply<Action> {
        Reply::act(action)
    }

    fn view<'a>(&'a self, shared: &'a Shared) -> Element<'a, Action> {
        let settings = &shared.settings;
        let button = |name: Key, kind: Kind, action: Action| {
            controls::button(shared.say(name), kind, (!self.is_solved).then_some(action))
        };
        let buttons = row![
            button(Key::SolveNow, Kind::Primary, Command::Solve.into()),
            button(Key::SearchOnly, Kind::Plain, Command::Search.into()),
        ];
        let cards = strategies::OFFERED.map(|(strategy, name, when)| {
            let face =
                column![text(shared.say(name)).font(BOLD), controls::note(shared.say(when)).height(32)];
            let kind = if strategy == settings.strategy() { Kind::Chosen } else { Kind::Card };
            let choose = Action::set(move |settings| settings.strategy = strategy.to_string());
            controls::pressable(face.spacing(2).padding([GAP, 12.0]).width(Fill), kind, Some(choose))
        });
        let limits = column![
            stepper(
                shared.say(Key::TimeLimit),
                units::span(settings.time_limit()),
                &TIME_LIMITS,
                settings.time_limit_ms,
                |to, step| to.time_limit_ms = step
            ),
            stepper(
                shared.say(Key::MemoryLimit),
                units::bytes(settings.memory_limit()),
                &MEMORY_LIMITS,
                settings.memory_limit_mib,
                |to, step| to.memory_limit_mib = step
            ),
        ];
        let page = column![
            buttons.spacing(GAP),
            controls::section(shared.say(Key::Strategy))
                .push(grid(cards).columns(2).spacing(GAP).height(iced::Shrink)),
            (settings.strategy() == Strategy::WeightedAStar).then(|| weights(shared)),
            controls::group(shared.say(Key::Limits), limits),
            self.tables(shared),
        ];
        controls::page(page.spacing(GAP * 2.0), 720.0)
    }
}

impl Solver {
    fn tables<'a>(&self, shared: &Shared) -> Option<Column<'a, Action>> {
        let (words, name, action) = match shared.engine.building() {
            Some(done) => {
                let share =
                    controls::note(shared.say(phrase!(TablesBuilding, percent = (done * 100.0) as usize)));
                (
                    column![share, controls::bar(done, |colours| colours.accent)],
                    Key::TablesCancel,
                    Action::CancelTables,
                )
            }
            None if shared.engine.lacks_tables(&self.goal, &shared.settings) => {
                (column![controls::note(shared.say(Key::TablesNote))], Key::TablesBuild, Action::BuildTables)
            }
            None => return None,
        };
        let button = container(controls::button(shared.say(name), Kind::Plain, Some(action))).width(STEPPER);
        let line = row![words.spacing(4).width(Fill), button].spacing(GAP * 2.0).align_y(Center);
        Some(controls::group(shared.say(Key::Tables), column![line]))
    }
}

fn weights<'a>(shared: &Shared) -> Column<'a, Action> {
    let weights = shared.settings.weights();
    let names = [Key::WeightDepth, Key::WeightEstimate, Key::WeightAdjacency];
    let steppers = names.into_iter().enumerate().map(|(index, name)| {
        // They cannot all be zero.
        let is_only = weights.iter().sum::<u32>() == weights[index];
        let value = format!("{:.1}", f64::from(weights[index]) / 10.0);
        let set =
            move |settings: &mut Settings, step: u32| settings.weights.get_or_insert(weights)[index] = step;
        stepper(shared.say(name), value, &WEIGHTS[usize::from(is_only)..], weights[index], set).into()
    });
    controls::group(shared.say(Key::StrategyWeighted), Column::with_children(steppers))
}

fn stepper<'a>(
    name: String,
    value: String,
    steps: &[u32],
    now: u32,
    set: impl Fn(&mut Settings, u32) + Copy + Send + Sync + 'static,
) -> Row<'a, Action> {
    let to = |&step: &u32| Action::set(move |settings| set(settings, step));
    let (less, more) = (steps.iter().rfind(|&&step| step < now), steps.iter().find(|&&step| step > now));
    row![text(name).width(Fill), controls::stepper(less.map(to), text(value), more.map(to)).width(STEPPER)]
        .align_y(Center)
}
