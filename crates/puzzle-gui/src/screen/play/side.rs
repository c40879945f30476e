//! The column beside the board: what it is, how it goes, and how to get another.

use iced::widget::{Column, Row, column, container, row, space, text};
use iced::{Center, Element, Fill, Size};
use puzzle_core::play::{Origin, Unranked};
use puzzle_core::{Board, Goal};

use super::{Event, finish, goal};
use crate::i18n::{Key, Phrase, phrase, units};
use crate::model::session::{Activity, State};
use crate::model::{Command, Model, calendar};
use crate::screen::parts::{Look, levels};
use crate::widget::controls::{self, GAP, Kind};

const QUICK_SIDES: [usize; 3] = [3, 4, 5];
/// The height of all but the card in the middle.
const AROUND_CARD: f32 = 256.0;
const TALLEST_CARD: f32 = 380.0;

pub fn view<'a>(model: &'a Model, look: Look, room: Size, needs_close_up: bool) -> Element<'a, Event> {
    let card_room = Size::new(room.width, (room.height - AROUND_CARD).clamp(96.0, TALLEST_CARD));
    let middle = match model.session.activity() {
        Activity::Finished(finish) => finish::view(finish, &model.records, look),
        _ => column![goal::view(model, look, card_room, needs_close_up), standing(model, look)]
            .spacing(GAP)
            .into(),
    };
    let top = column![heading(model, look), figures(model, look), middle].spacing(GAP);
    column![container(top).height(Fill).clip(true), next_game(model, look)]
        .width(room.width)
        .height(room.height)
        .into()
}

fn heading<'a>(model: &Model, look: Look) -> Row<'a, Event> {
    let (game, size) = (model.game(), model.game().puzzle().size());
    let (name, details) = match (model.level(), game.origin()) {
        (Some(level), _) => (look.language.level_name(level), levels::size_and_par(level, look)),
        (None, Origin::Random(seed) | Origin::Seeded(seed)) => (
            look.say(phrase!(RandomBoard, size = size)),
            look.say(phrase!(SeedShown, seed = seed.to_string())),
        ),
        (None, &Origin::Daily(day)) => (look.say(Key::DailyBoard), calendar::date_of(day)),
        _ => {
            let goal = Phrase::goal(Goal::identify(game.puzzle().goal()));
            (look.say(phrase!(CustomBoard, size = size)), look.say(phrase!(GoalShown, goal = goal)))
        }
    };
    let details = match model.session.is_solvable() {
        true => controls::note(details),
        false => controls::note(look.say(phrase!(UnsolvableBoard, details = details)))
            .style(controls::ink(|colours| colours.danger)),
    };
    let names = column![
        controls::title(name).line_height(iced::Pixels(24.0)),
        details.wrapping(text::Wrapping::None)
    ];
    let step = |sign: &'static str, places: isize| {
        let level = model.level_after(places).map(|level| Event::PlayLevel(level.id().to_owned()));
        model.level().map(|_| controls::square(sign, level))
    };
    row![container(names).width(Fill).height(40).clip(true), step("←", -1), step("→", 1)]
        .spacing(4)
        .align_y(Center)
}

fn figures<'a>(model: &Model, look: Look) -> Row<'a, Event> {
    let game = model.game();
    let (name, value) = match (model.session.watched(), model.session.activity()) {
        (Some((watch, plan)), _) => {
            (Key::Remaining, units::number(watch.stats.metric.length(&plan.moves()[plan.position()..])))
        }
        (None, Activity::Finished(finish)) => (Key::Time, units::exact_clock(finish.time)),
        _ => (Key::Time, units::clock(game.elapsed(model.session.now()))),
    };
    let figure = |name: Key, value: String| controls::figure(look.say(name), value, 24).width(Fill);
    let count = if model.settings.multi_tile { Key::MovesAsSlides } else { Key::Moves };
    row![figure(name, value), figure(count, units::number(game.length(look.metric)))]
}

/// One line under the goal: the solution being watched, the record to beat, or where a beginner should start.
fn standing<'a>(model: &Model, look: Look) -> Element<'a, Event> {
    let game = model.game();
    if let Some((watch, plan)) = model.session.watched() {
        let moves = Phrase::moves(watch.stats.metric.length(plan.moves()));
        let summary = match watch.swap {
            Some(swap) => phrase!(SolutionNearest, moves = moves).with_swap(swap),
            None => phrase!(SolutionSummary, moves = moves, proof = Phrase::proof(plan.is_shortest())),
        };
        let copy = controls::snug_button(look.say(Key::CopyMoves), Kind::Plain, Event::CopyMoves);
        return row![controls::note(look.say(summary)).width(Fill), copy].spacing(4).align_y(Center).into();
    }
    if model.records.is_empty() && model.level().is_none() && !matches!(game.origin(), Origin::Daily(_)) {
        let first = model.levels.all().first().map(|level| Event::PlayLevel(level.id().to_owned()));
        return controls::button(look.say(Key::Beginner), Kind::Chosen, first);
    }
    let record = game.category().map(|category| model.records.get(&category, look.metric));
    let best = record.and_then(|record| Some((record.best_time?, record.fewest_moves)));
    let line = match (game.ranking(), best) {
        (Err(Unranked::DailyBoard), _) => phrase!(Streak, count = model.records.streak(calendar::today())),
        (Err(reason), _) => phrase!(SetsNoRecord, reason = reason),
        // Release 1.0.0 kept no count of slides.
        (Ok(_), Some((time, None))) => phrase!(BestTimeStands, time = units::exact_clock(time)),
        (Ok(_), Some((time, Some(moves)))) => {
            phrase!(Standing, time = units::exact_clock(time), moves = Phrase::moves(moves))
        }
        (Ok(_), None) => return space().into(),
    };
    controls::note(look.say(line)).into()
}

fn next_game<'a>(model: &Model, look: Look) -> Column<'a, Event> {
    let game = model.game();
    let is_random = matches!(game.origin(), Origin::Random(_) | Origin::Seeded(_));
    let sizes =
        QUICK_SIDES.into_iter().filter_map(|side| puzzle_core::Size::new(side, side).ok()).map(|size| {
            let shuffle = Event::Shuffle(Board::standard(size));
            controls::chip(units::size(size), Fill, is_random && size == game.puzzle().size(), shuffle)
        });
    let more = controls::chip(look.say(Key::More), Fill, false, Event::ChooseGame);
    let (name, next) = match model.level_after(1).filter(|_| game.is_solved()) {
        Some(level) => (Key::NextLevel, Event::PlayLevel(level.id().to_owned())),
        None => (Key::NewGame, Event::NewGame),
    };
    let button = |name: Key, event: Option<Event>| controls::button(look.say(name), Kind::Plain, event);
    let restart =
        (model.session.state() != State::Ready || game.moves() > 0).then_some(Command::Restart.into());
    let review = (game.moves() > 0).then_some(Event::Review);
    let daily = if model.records.has_solved_day(calendar::today()) { Key::DailyDone } else { Key::Daily };
    let next =
        container(controls::button(look.say(name), Kind::Primary, Some(next))).width(iced::FillPortion(2));
    column![
        Row::with_children(sizes).push(more).spacing(4),
        row![
            button(Key::Restart, restart),
            button(Key::Edit, Some(Event::Edit)),
            button(Key::PageReview, review)
        ]
        .spacing(4),
        row![button(daily, Some(Event::PlayDaily)), next].spacing(4),
    ]
    .spacing(6)
}
