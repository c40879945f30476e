//! A lesson's board on the left, and its words on the right.

use iced::widget::{Column, Row, column, container, grid, row, text};
use iced::{Center, Element, Fill};
use puzzle_core::BLANK;
use puzzle_core::play::{Lesson, Standing};

use super::{Help, Learn, Message, Outcome};
use crate::i18n::{Key, Phrase, phrase};
use crate::model::Command;
use crate::screen::parts::{Look, boards, layout};
use crate::store::Records;
use crate::widget::board::Scene;
use crate::widget::controls::{self, CONTROL, GAP, Kind, Role};
use crate::widget::fonts::BOLD;

/// A panel of this height has larger type, and the lessons' names.
const ROOMY: f32 = 540.0;

/// A lesson's name, what it teaches, and its task.
fn words(lesson: Lesson) -> [Key; 3] {
    match lesson {
        Lesson::Blank => [Key::LessonBlank, Key::LessonBlankText, Key::LessonBlankTask],
        Lesson::Walk => [Key::LessonWalk, Key::LessonWalkText, Key::LessonWalkTask],
        Lesson::RowStart => [Key::LessonRowStart, Key::LessonRowStartText, Key::LessonRowStartTask],
        Lesson::RowEnd => [Key::LessonRowEnd, Key::LessonRowEndText, Key::LessonRowEndTask],
        Lesson::Trap => [Key::LessonTrap, Key::LessonTrapText, Key::LessonRowEndTask],
        Lesson::SecondRow => [Key::LessonSecondRow, Key::LessonSecondRowText, Key::LessonSecondRowTask],
        Lesson::Columns => [Key::LessonColumns, Key::LessonColumnsText, Key::LessonColumnsTask],
        Lesson::LastSquare => [Key::LessonLastSquare, Key::LessonLastSquareText, Key::LessonWholeTask],
        Lesson::Parity => [Key::LessonParity, Key::LessonParityText, Key::LessonParityTask],
        _ => [Key::LessonWhole, Key::LessonWholeText, Key::LessonWholeTask],
    }
}

pub fn view<'a>(learn: &'a Learn, records: &'a Records, look: Look) -> Element<'a, Message> {
    layout::board_and_panel(0.53, CONTROL, move |height| {
        let ([name, teaching, _], size) = (words(learn.lesson()), if height < ROOMY { 13 } else { 16 });
        let panel = column![
            lessons(learn, records, height >= ROOMY, look),
            controls::title(look.say(name)),
            controls::scrolling(paragraphs(&look.say(teaching), size), iced::padding::right(12)),
            task(learn, size, look),
            choices(learn, look).spacing(4),
        ];
        let board = boards::playable(scene(learn, look)).map(Message::Command);
        [board, board_buttons(learn, look).spacing(4).into(), panel.spacing(GAP).into()]
    })
}

/// A line that begins with a step's number hangs from it. The number must not look like a tile's.
fn paragraphs<'a>(words: &str, size: u32) -> Column<'a, Message> {
    let paragraph = |line: &str| {
        let step = line.split_once(". ").filter(|(number, _)| number.parse::<u8>().is_ok());
        let number = step.map(|(number, _)| {
            controls::coloured(format!("{number}."), |it| it.muted).size(size).width(size + 5)
        });
        row![number, text(step.map_or(line, |(_, rest)| rest).to_owned()).size(size)].into()
    };
    Column::with_children(words.lines().map(paragraph)).spacing(size - 9)
}

fn scene<'a>(learn: &'a Learn, look: Look) -> Scene<'a> {
    let (lesson, scene) = (learn.lesson(), look.scene_of(&learn.player));
    let (homes, cells) = (scene.goal.cells_by_tile(), scene.board.cells_by_tile());
    let astray = match learn.exercise.check(scene.board) {
        Standing::Disturbed(tile) => vec![tile],
        _ if lesson == Lesson::Whole => Vec::new(),
        _ => lesson
            .tiles()
            .iter()
            .copied()
            .filter(|&tile| cells[usize::from(tile)] != homes[usize::from(tile)])
            .collect(),
    };
    let flags = astray.into_iter().map(|tile| (homes[usize::from(tile)], tile));
    let scene = Scene {
        bands: None,
        lit: Some([lesson.placed(), lesson.tiles()].concat()),
        flags: flags.chain(learn.exercise.blank_target().map(|cell| (cell, BLANK))).collect(),
        arrow: learn.advised_move(),
        ..scene
    };
    boards::advised(scene, learn.advice.as_ref())
}

fn lessons<'a>(learn: &Learn, records: &Records, has_names: bool, look: Look) -> Element<'a, Message> {
    let chips = (1_usize..).zip(Lesson::ALL).map(|(number, &lesson)| {
        let sign = if records.has_passed(lesson) { "✓".to_owned() } else { number.to_string() };
        let (is_chosen, choose) = (lesson == learn.lesson(), Message::Choose(lesson));
        if !has_names {
            return controls::chip(sign, Fill, is_chosen, choose);
        }
        let name = text(look.say(words(lesson)[0])).size(12).wrapping(text::Wrapping::None);
        let face =
            container(row![controls::note(sign).width(22), name]).padding([0, 10]).center_y(26).width(Fill);
        controls::pressable(face.clip(true), if is_chosen { Kind::Chosen } else { Kind::Card }, Some(choose))
    });
    match has_names {
        true => container(grid(chips).columns(2).spacing(4).height(iced::Shrink))
            .padding(iced::padding::bottom(GAP))
            .into(),
        false => Row::with_children(chips).spacing(3).into(),
    }
}

/// What to do now, or how it went.
fn task<'a>(learn: &Learn, size: u32, look: Look) -> Element<'a, Message> {
    let (lesson, game) = (learn.lesson(), learn.player.game());
    let [plain, good, bad]: [Role; 3] = [|it| it.panel, |it| it.tinted(it.accent), |it| it.tinted(it.mark)];
    let reason = if game.puzzle().is_solvable() { Key::QuizSolvable } else { Key::QuizUnsolvable };
    let is_quiz = lesson == Lesson::Parity && !game.is_solved();
    let (words, wash): (Phrase, Role) =
        match (learn.outcome, &learn.advice, learn.exercise.check(game.board())) {
            (Some(Outcome::WrongAnswer), ..) => (phrase!(QuizWrong, reason = reason), bad),
            (Some(Outcome::Helped), ..) => (phrase!(ExerciseHelped), plain),
            (Some(_), ..) if learn.is_passed() && learn.next_lesson().is_none() => {
                (phrase!(CoursePassed), good)
            }
            (Some(_), ..) if learn.is_passed() => (phrase!(LessonPassed), good),
            (Some(_), ..) if is_quiz => (phrase!(QuizRight, reason = reason), good),
            (Some(_), ..) => (phrase!(ExerciseDone, moves = look.length(game.length(look.metric))), good),
            (None, Some(advice), _) => (advice.words(), plain),
            (None, None, Standing::Disturbed(tile)) => (phrase!(ExerciseDisturbed, tile = tile), bad),
            (None, None, _) => {
                learn.trap_warning().map_or((words(lesson)[2].into(), plain), |trap| (trap, bad))
            }
        };
    let (done, count) = (learn.done.min(lesson.exercises()), lesson.exercises());
    let progress = row![
        controls::note(look.say(phrase!(ExerciseCount, done = done, count = count))),
        container(controls::bar(done as f32 / count as f32, |colours| colours.accent)).width(Fill)
    ];
    let words = text(look.say(words)).size(size);
    let card: Column<'a, Message> = column![
        if learn.advice.is_some() { words } else { words.font(BOLD) },
        progress.spacing(GAP).align_y(Center)
    ];
    controls::card(card.spacing(4), wash).padding([GAP, 10.0]).width(Fill).into()
}

fn choices<'a>(learn: &Learn, look: Look) -> Row<'a, Message> {
    let button =
        |name: Key, kind: Kind, message: Message| controls::button(look.say(name), kind, Some(message));
    let show = if learn.help == Help::Showing { Key::Pause } else { Key::ShowMe };
    match learn.outcome {
        Some(_) if learn.is_passed() => {
            let next = if learn.next_lesson().is_some() { Key::NextLesson } else { Key::PlayForReal };
            row![
                button(Key::PractiseMore, Kind::Plain, Message::Another),
                button(next, Kind::Primary, Message::Next)
            ]
        }
        Some(_) => row![button(Key::NextExercise, Kind::Primary, Message::Next)],
        None if learn.lesson() == Lesson::Parity => row![
            button(Key::QuizYes, Kind::Plain, Message::Answer { is_solvable: true }),
            button(Key::QuizNo, Kind::Plain, Message::Answer { is_solvable: false })
        ],
        None => row![
            button(show, Kind::Plain, Message::Command(Command::StartOrPause)),
            button(Key::Hint, Kind::Plain, Message::Command(Command::Explain))
        ],
    }
}

fn board_buttons<'a>(learn: &Learn, look: Look) -> Row<'a, Message> {
    let has_moved = learn.player.game().moves() > 0 && learn.outcome.is_none();
    let button = |name: Key, message: Option<Message>| controls::button(look.say(name), Kind::Plain, message);
    row![
        button(Key::Undo, has_moved.then_some(Message::Command(Command::Undo))),
        button(Key::Restart, has_moved.then_some(Message::Command(Command::Restart))),
        button(Key::AnotherBoard, Some(Message::Another)),
    ]
}
