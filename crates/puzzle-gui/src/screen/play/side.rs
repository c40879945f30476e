//! The column beside the board: what it is, how it goes and the next game; then the goal or a hint; then the rest.

use iced::widget::{Column, Row, column, container, row, text};
use iced::{Center, Element, Fill, Size};
use puzzle_core::play::{Origin, Unranked};
use puzzle_core::{Board, Goal};

use super::{Event, finish, goal, help, times};
use crate::i18n::{Key, Phrase, phrase, units};
use crate::model::session::{Activity, State};
use crate::model::{Command, Model, calendar, variants};
use crate::screen::parts::{Look, levels};
use crate::widget::controls::{self, GAP, Kind};

const QUICK_SIDES: [usize; 3] = [3, 4, 5];
/// The height of the heading, the figures, the buttons and the links, with the gaps between them.
const AROUND_CARDS: f32 = 226.0;
/// The heights of what may stand with the goal or the times.
const STANDING: f32 = 48.0;
const WELCOME: f32 = 80.0;
const HELP: f32 = 150.0;
const FINISH: f32 = 116.0;
/// The goal's card is no shorter than the first, and no taller than the second.
const GOAL: (f32, f32) = (96.0, 300.0);

pub fn view<'a>(model: &'a Model, look: Look, room: Size, needs_close_up: bool) -> Element<'a, Event> {
    let cards = cards(model, look, Size::new(room.width, room.height - AROUND_CARDS), needs_close_up);
    column![
        heading(model, look),
        figures(model, look),
        next_game(model, look),
        container(cards.spacing(GAP)).height(Fill).clip(true),
        links(model, look)
    ]
    .spacing(GAP)
    .width(room.width)
    .height(room.height)
    .into()
}

/// The most urgent first, and the goal in the room that is left.
fn cards<'a>(model: &'a Model, look: Look, room: Size, needs_close_up: bool) -> Column<'a, Event> {
    let fits_times = |beside: f32| room.height >= times::HEIGHT + beside;
    if let Activity::Finished(finish) = model.session.activity() {
        let times = times::view(model, look).filter(|_| fits_times(FINISH));
        return column![finish::view(finish, model.game(), &model.records, look), times];
    }
    let goal = |taken: f32| {
        goal::view(
            model,
            look,
            Size::new(room.width, (room.height - taken).clamp(GOAL.0, GOAL.1)),
            needs_close_up,
        )
    };
    if let Some(help) = help::view(model, look) {
        let solution = model.session.watched().and_then(|_| standing(model, look));
        return column![help, solution, (room.height >= HELP + GOAL.0).then(|| goal(HELP))];
    }
    // One who has a record knows the ordinary goal.
    let needs_goal = needs_close_up || model.picture_on_tiles().is_some() || !goal::is_ordinary(model);
    let is_racing = model.game().ranking().is_ok() && model.session.watched().is_none();
    match times::view(model, look).filter(|_| is_racing && (fits_times(GOAL.0) || !needs_goal)) {
        Some(times) => column![times, fits_times(GOAL.0).then(|| goal(times::HEIGHT))],
        None if is_newcomer(model) && (room.height >= WELCOME + GOAL.0 || !needs_goal) => {
            column![welcome(look), (room.height >= WELCOME + GOAL.0).then(|| goal(WELCOME))]
        }
        None => column![goal(STANDING), standing(model, look)],
    }
}

fn is_newcomer(model: &Model) -> bool {
    model.records.is_empty()
        && matches!(model.game().origin(), Origin::Random(_))
        && model.game().variant().is_none()
        && !model.game().has_begun()
        && !model.game().is_assisted()
        && model.session.watched().is_none()
}

fn welcome<'a>(look: Look) -> Element<'a, Event> {
    let button = |name: Key, event: Event| controls::button(look.say(name), Kind::Chosen, Some(event));
    column![button(Key::Stuck, Event::Guide), button(Key::Beginner, Event::Learn)].spacing(4).into()
}

fn heading<'a>(model: &Model, look: Look) -> Row<'a, Event> {
    let (game, size) = (model.game(), model.game().puzzle().size());
    let (name, details) = match (model.level(), game.origin()) {
        (Some(level), _) => (look.language.level_name(level), levels::size_and_par(level, look)),
        (None, Origin::Random(seed) | Origin::Seeded(seed)) if let Some(variant) = game.variant() => (
            look.say(phrase!(
                VariantOfSize,
                name = variants::name(variant),
                size = game.first_puzzle().size()
            )),
            look.say(match game.boards() {
                1 => phrase!(SeedShown, seed = seed.to_string()),
                count => phrase!(
                    SeriesPlace,
                    number = game.earlier_boards().len() + 1,
                    count = count,
                    seed = seed.to_string()
                ),
            }),
        ),
        (None, Origin::Random(seed) | Origin::Seeded(seed)) => (
            look.say(phrase!(RandomBoard, size = size)),
            look.say(phrase!(SeedShown, seed = seed.to_string())),
        ),
        (None, &Origin::Daily(day)) => (look.say(Key::DailyBoard), calendar::date_of(day)),
        _ => {
            let goal =
                Phrase::goal(Goal::identify(game.puzzle().goal()).filter(|_| game.pattern().is_none()));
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

/// One line under the goal: the solution being watched, or the record to beat.
fn standing<'a>(model: &Model, look: Look) -> Option<Element<'a, Event>> {
    let game = model.game();
    if let Some((watch, plan)) = model.session.watched() {
        let moves = Phrase::moves(watch.stats.metric.length(plan.moves()));
        let summary = match watch.swap {
            Some(swap) => phrase!(SolutionNearest, moves = moves).with_swap(swap),
            None => phrase!(SolutionSummary, moves = moves, proof = Phrase::proof(plan.is_shortest())),
        };
        let copy = controls::snug_button(look.say(Key::CopyMoves), Kind::Plain, Event::CopyMoves);
        return Some(
            row![controls::note(look.say(summary)).width(Fill), copy].spacing(4).align_y(Center).into(),
        );
    }
    let record = game.category().map(|category| model.records.get(&category, look.metric));
    let best = record.and_then(|record| Some((record.best_time?, record.fewest_moves)));
    let line = match (game.ranking(), best) {
        (Err(Unranked::DailyBoard), _) => phrase!(Streak, count = model.records.streak(calendar::today())),
        (Err(reason), _) => phrase!(SetsNoRecord, reason = reason),
        // Release 1.0.0 kept no count of slides.
        (Ok(_), Some((time, None))) => phrase!(BestTimeStands, time = units::exact_clock(time)),
        (Ok(_), Some((time, Some(moves)))) => {
            phrase!(Standing, time = units::exact_clock(time), moves = look.length(moves))
        }
        (Ok(_), None) => return None,
    };
    Some(controls::note(look.say(line)).into())
}

fn next_game<'a>(model: &Model, look: Look) -> Column<'a, Event> {
    let game = model.game();
    let (name, next) = match model.level_after(1).filter(|_| game.is_solved()) {
        Some(level) => (Key::NextLevel, Event::PlayLevel(level.id().to_owned())),
        None => (Key::NewGame, Event::NewGame),
    };
    let next =
        container(controls::button(look.say(name), Kind::Primary, Some(next))).width(iced::FillPortion(2));
    let restart =
        (model.session.state() != State::Ready || game.moves() > 0).then_some(Command::Restart.into());
    let sizes = QUICK_SIDES.into_iter().filter_map(|side| puzzle_core::Size::new(side, side).ok());
    let sizes = sizes.map(|size| (units::size(size), Some(size))).chain([(look.say(Key::More), None)]);
    let is_random =
        matches!(game.origin(), Origin::Random(_) | Origin::Seeded(_)) && game.variant().is_none();
    let sizes = controls::segments(
        sizes.map(|(name, size)| (name, Some(size))),
        is_random.then_some(Some(game.puzzle().size())),
        |size| size.flatten().map_or(Event::ChooseGame, |size| Event::Shuffle(Board::standard(size))),
    );
    column![row![next, controls::button(look.say(Key::Restart), Kind::Plain, restart)].spacing(4), sizes]
        .spacing(4)
}

/// What is done now and then.
fn links<'a>(model: &Model, look: Look) -> Row<'a, Event> {
    let link = |name: Key, event: Option<Event>| controls::button(look.say(name), Kind::Quiet, event);
    let daily = if model.records.has_solved_day(calendar::today()) { Key::DailyDone } else { Key::Daily };
    row![
        link(daily, Some(Event::PlayDaily)),
        link(Key::Edit, Some(Event::Edit)),
        link(
            Key::PageReview,
            (model.game().moves() > 0 && model.game().pattern().is_none()).then_some(Event::Review)
        )
    ]
}
