//! Which strategy solves a board, within what limits, and with which tables.

use iced::widget::{Column, Row, column, container, grid, row, text};
use iced::{Center, Element, Fill};
use puzzle_core::play::Game;
use puzzle_solvers::Strategy;

use crate::i18n::{Key, phrase, units};
use crate::model::{Engine, SettingsChange, strategies};
use crate::screen::parts::Look;
use crate::store::{MEMORY_LIMITS, Settings, TIME_LIMITS, WEIGHTS};
use crate::widget::controls::{self, GAP, Kind};
use crate::widget::fonts::BOLD;

const STEPPER: f32 = 148.0;

#[derive(Clone)]
pub enum Event {
    Solve,
    Search,
    Compare,
    Changed(SettingsChange),
    BuildTables,
    CancelTables,
}

fn set(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Event {
    Event::Changed(SettingsChange::new(change))
}

pub fn view<'a>(game: &Game, settings: &Settings, engine: &Engine, look: Look) -> Element<'a, Event> {
    let button = |name: Key, kind: Kind, event: Event| {
        controls::button(look.say(name), kind, (!game.is_solved()).then_some(event))
    };
    let buttons = row![
        button(Key::SolveNow, Kind::Primary, Event::Solve),
        button(Key::SearchOnly, Kind::Plain, Event::Search),
        button(Key::Compare, Kind::Plain, Event::Compare),
    ];
    let cards = strategies::OFFERED.map(|(strategy, name, when)| {
        let face = column![text(look.say(name)).font(BOLD), controls::note(look.say(when)).height(32)];
        let kind = if strategy == settings.strategy() { Kind::Chosen } else { Kind::Card };
        let choose = set(move |settings| settings.strategy = strategy.to_string());
        controls::pressable(face.spacing(2).padding([GAP, 12.0]).width(Fill), kind, Some(choose))
    });
    let limits = column![
        stepper(
            look.say(Key::TimeLimit),
            units::span(settings.time_limit()),
            &TIME_LIMITS,
            settings.time_limit_ms,
            |to, step| to.time_limit_ms = step
        ),
        stepper(
            look.say(Key::MemoryLimit),
            units::bytes(settings.memory_limit()),
            &MEMORY_LIMITS,
            settings.memory_limit_mib,
            |to, step| to.memory_limit_mib = step
        ),
    ];
    let page = column![
        buttons.spacing(GAP),
        controls::section(look.say(Key::Strategy))
            .push(grid(cards).columns(2).spacing(GAP).height(iced::Shrink)),
        (settings.strategy() == Strategy::WeightedAStar).then(|| weights(settings, look)),
        controls::group(look.say(Key::Limits), limits),
        tables(game, settings, engine, look),
    ];
    controls::page(page.spacing(GAP * 2.0), 720.0)
}

fn tables<'a>(game: &Game, settings: &Settings, engine: &Engine, look: Look) -> Option<Column<'a, Event>> {
    let (words, name, event) = match engine.building() {
        Some(done) => {
            let share = controls::note(look.say(phrase!(TablesBuilding, percent = (done * 100.0) as usize)));
            (
                column![share, controls::bar(done, |colours| colours.accent)],
                Key::TablesCancel,
                Event::CancelTables,
            )
        }
        None if engine.lacks_tables(game.puzzle().goal(), settings) => {
            (column![controls::note(look.say(Key::TablesNote))], Key::TablesBuild, Event::BuildTables)
        }
        None => return None,
    };
    let button = container(controls::button(look.say(name), Kind::Plain, Some(event))).width(STEPPER);
    let line = row![words.spacing(4).width(Fill), button].spacing(GAP * 2.0).align_y(Center);
    Some(controls::group(look.say(Key::Tables), column![line]))
}

fn weights<'a>(settings: &Settings, look: Look) -> Column<'a, Event> {
    let weights = settings.weights();
    let names = [Key::WeightDepth, Key::WeightEstimate, Key::WeightAdjacency];
    let steppers = names.into_iter().enumerate().map(|(index, name)| {
        // They cannot all be zero.
        let is_only = weights.iter().sum::<u32>() == weights[index];
        let value = format!("{:.1}", f64::from(weights[index]) / 10.0);
        let set =
            move |settings: &mut Settings, step: u32| settings.weights.get_or_insert(weights)[index] = step;
        stepper(look.say(name), value, &WEIGHTS[usize::from(is_only)..], weights[index], set).into()
    });
    controls::group(look.say(Key::StrategyWeighted), Column::with_children(steppers))
}

fn stepper<'a>(
    name: String,
    value: String,
    steps: &[u32],
    now: u32,
    set: impl Fn(&mut Settings, u32) + Copy + Send + Sync + 'static,
) -> Row<'a, Event> {
    let to = |&step: &u32| self::set(move |settings| set(settings, step));
    let (less, more) = (steps.iter().rfind(|&&step| step < now), steps.iter().find(|&&step| step > now));
    row![text(name).width(Fill), controls::stepper(less.map(to), text(value), more.map(to)).width(STEPPER)]
        .align_y(Center)
}
