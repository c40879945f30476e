//! The column beside the board: what it is, how it goes, and how to get another.

use iced::widget::{Column, Row, column, container, row, space, text};
use iced::{Center, Element, Fill, Size};
use puzzle_core::play::{Origin, Unranked};
use puzzle_core::{Board, Goal};

use super::{finish, goal};
use crate::action::Action;
use crate::calendar;
use crate::i18n::{Key, Phrase, phrase, units};
use crate::screen::{Place, levels};
use crate::session::{Activity, Command, Session, State, Transport};
use crate::shared::Shared;
use crate::widget::controls::{self, GAP, Kind};

const QUICK_SIDES: [usize; 3] = [3, 4, 5];
/// The height of all but the card in the middle.
const AROUND_CARD: f32 = 256.0;
const TALLEST_CARD: f32 = 380.0;

pub fn view<'a>(
    session: &'a Session,
    shared: &'a Shared,
    room: Size,
    needs_close_up: bool,
) -> Element<'a, Action> {
    let card_room = Size::new(room.width, (room.height - AROUND_CARD).clamp(96.0, TALLEST_CARD));
    let middle = match session.activity() {
        Activity::Finished(finish) => finish::view(finish, shared),
        _ => column![goal::view(session, shared, card_room, needs_close_up), standing(session, shared)]
            .spacing(GAP)
            .into(),
    };
    let top = column![heading(session, shared), figures(session, shared), middle].spacing(GAP);
    column![container(top).height(Fill).clip(true), next_game(session, shared)]
        .width(room.width)
        .height(room.height)
        .into()
}

fn heading<'a>(session: &Session, shared: &Shared) -> Row<'a, Action> {
    let (game, size) = (session.game(), session.game().puzzle().size());
    let (name, details) = match (shared.level(game), game.origin()) {
        (Some(level), _) => (shared.language().level_name(level), levels::size_and_par(level, shared)),
        (None, Origin::Random(seed) | Origin::Seeded(seed)) => (
            shared.say(phrase!(RandomBoard, size = size)),
            shared.say(phrase!(SeedShown, seed = seed.to_string())),
        ),
        (None, &Origin::Daily(day)) => (shared.say(Key::DailyBoard), calendar::date_of(day)),
        _ => {
            let goal = Phrase::goal(Goal::identify(game.puzzle().goal()));
            (shared.say(phrase!(CustomBoard, size = size)), shared.say(phrase!(GoalShown, goal = goal)))
        }
    };
    let details = match session.is_solvable() {
        true => controls::note(details),
        false => controls::note(shared.say(phrase!(UnsolvableBoard, details = details)))
            .style(controls::ink(|colours| colours.danger)),
    };
    let names = column![
        controls::title(name).line_height(iced::Pixels(24.0)),
        details.wrapping(text::Wrapping::None)
    ];
    let step = |sign: &'static str, places: isize| {
        let level = shared.level_after(game, places).map(|level| Action::PlayLevel(level.id().to_owned()));
        shared.level(game).map(|_| controls::square(sign, level))
    };
    row![container(names).width(Fill).height(40).clip(true), step("←", -1), step("→", 1)]
        .spacing(4)
        .align_y(Center)
}

fn figures<'a>(session: &Session, shared: &Shared) -> Row<'a, Action> {
    let game = session.game();
    let (name, value) = match (session.watched(), session.activity()) {
        (Some((watch, plan)), _) => {
            (Key::Remaining, units::number(watch.stats.metric.length(&plan.moves()[plan.position()..])))
        }
        (None, Activity::Finished(finish)) => (Key::Time, units::exact_clock(finish.time)),
        _ => (Key::Time, units::clock(game.elapsed(session.now()))),
    };
    let figure = |name: Key, value: String| controls::figure(shared.say(name), value, 24).width(Fill);
    let count = if shared.settings.multi_tile { Key::MovesAsSlides } else { Key::Moves };
    row![figure(name, value), figure(count, units::number(game.length(shared.settings.metric())))]
}

/// One line under the goal: the solution being watched, the record to beat, or where a beginner should start.
fn standing<'a>(session: &Session, shared: &Shared) -> Element<'a, Action> {
    let game = session.game();
    if let Some((watch, plan)) = session.watched() {
        let moves = Phrase::moves(watch.stats.metric.length(plan.moves()));
        let summary = match watch.swap {
            Some(swap) => phrase!(SolutionNearest, moves = moves).with_swap(swap),
            None => phrase!(SolutionSummary, moves = moves, proof = Phrase::proof(plan.is_shortest())),
        };
        let copy = Command::Transport(Transport::CopyMoves).into();
        let copy = controls::snug_button(shared.say(Key::CopyMoves), Kind::Plain, copy);
        return row![controls::note(shared.say(summary)).width(Fill), copy].spacing(4).align_y(Center).into();
    }
    if shared.records.is_empty() && shared.level(game).is_none() && !matches!(game.origin(), Origin::Daily(_))
    {
        let first = shared.levels.all().first().map(|level| Action::PlayLevel(level.id().to_owned()));
        return controls::button(shared.say(Key::Beginner), Kind::Chosen, first);
    }
    let record = game.category().map(|category| shared.records.get(&category, shared.settings.metric()));
    let best = record.and_then(|record| Some((record.best_time?, record.fewest_moves)));
    let line = match (game.ranking(), best) {
        (Err(Unranked::DailyBoard), _) => phrase!(Streak, count = shared.records.streak(calendar::today())),
        (Err(reason), _) => phrase!(SetsNoRecord, reason = reason),
        // Release 1.0.0 kept no count of slides.
        (Ok(_), Some((time, None))) => phrase!(BestTimeStands, time = units::exact_clock(time)),
        (Ok(_), Some((time, Some(moves)))) => {
            phrase!(Standing, time = units::exact_clock(time), moves = Phrase::moves(moves))
        }
        (Ok(_), None) => return space().into(),
    };
    controls::note(shared.say(line)).into()
}

fn next_game<'a>(session: &Session, shared: &Shared) -> Column<'a, Action> {
    let game = session.game();
    let is_random = matches!(game.origin(), Origin::Random(_) | Origin::Seeded(_));
    let sizes =
        QUICK_SIDES.into_iter().filter_map(|side| puzzle_core::Size::new(side, side).ok()).map(|size| {
            let shuffle = Action::Shuffle { goal: Board::standard(size), seed: None };
            controls::chip(units::size(size), Fill, is_random && size == game.puzzle().size(), shuffle)
        });
    let more = controls::chip(shared.say(Key::More), Fill, false, Action::Open(Place::NewGame));
    let (name, next) = match shared.level_after(game, 1).filter(|_| game.is_solved()) {
        Some(level) => (Key::NextLevel, Action::PlayLevel(level.id().to_owned())),
        None => (Key::NewGame, Action::NewGame),
    };
    let button = |name: Key, action: Option<Action>| controls::button(shared.say(name), Kind::Plain, action);
    let restart = (session.state() != State::Ready || game.moves() > 0).then_some(Command::Restart.into());
    let review = (game.moves() > 0).then_some(Action::Open(Place::Review));
    let daily = if shared.records.has_solved_day(calendar::today()) { Key::DailyDone } else { Key::Daily };
    let next =
        container(controls::button(shared.say(name), Kind::Primary, Some(next))).width(iced::FillPortion(2));
    column![
        Row::with_children(sizes).push(more).spacing(4),
        row![
            button(Key::Restart, restart),
            button(Key::Edit, Some(Action::Edit)),
            button(Key::PageReview, review)
        ]
        .spacing(4),
        row![button(daily, Some(Action::PlayDaily)), next].spacing(4),
    ]
    .spacing(6)
}
