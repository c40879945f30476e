//! The levels, each with its board, grouped by size.

use std::collections::BTreeMap;
use std::sync::Arc;

use iced::widget::{Column, Text, column, container, grid, row, text};
use iced::{Center, Element, Fill, Shrink, Task};
use puzzle_core::play::{Category, Game, Origin, Record};
use puzzle_core::{Level, Metric, files};

use super::Page;
use crate::action::{Action, Reply};
use crate::assets::BOLD;
use crate::i18n::{Key, Phrase, phrase, units};
use crate::job::{Job, Report};
use crate::shared::Shared;
use crate::widget::board::{BoardView, Scene};
use crate::widget::controls::{self, GAP, Kind};
use crate::widget::grid::Region;

/// The cards of a group, and the broken files, that are shown at first and added at a time.
const HELPING: usize = 48;
const THUMBNAIL: f32 = 72.0;
/// A thumbnail shows at most so many cells across, or they would be smaller than a pixel.
const THUMBNAIL_SPAN: usize = 16;

/// A group has the boards with no more cells than a square of one of these sides.
const GROUP_SIDES: [usize; 4] = [3, 4, 5, 10];

/// A place in [`GROUP_SIDES`], or the one after for larger boards.
type Group = usize;

pub struct Levels {
    current: Option<String>,
    /// How many helpings of each group are shown, beyond the first.
    more: BTreeMap<Group, usize>,
    /// Reads the folder again, for files that were added since.
    reading: Job,
}

#[derive(Clone)]
pub enum Message {
    Play(String),
    More(Group),
    Read(Report<Arc<files::Levels>>),
}

impl Page for Levels {
    type Message = Message;

    fn open(game: &Game, shared: &Shared) -> (Self, Task<Message>) {
        let current = if let Origin::Level(id) = game.origin() { Some(id.clone()) } else { None };
        let folder = shared.data_dir.clone();
        let (reading, read) = Job::spawn(move |_| Arc::new(files::Levels::load(Some(&folder))));
        (Self { current, more: BTreeMap::new(), reading }, read.map(Message::Read))
    }

    fn update(&mut self, message: Message, _: &Shared) -> Reply<Message> {
        match message {
            Message::Play(id) => Reply::act(Action::PlayLevel(id)),
            Message::Read(report) => Reply::none().and(report.open(&self.reading).map(Action::ReplaceLevels)),
            Message::More(group) => {
                *self.more.entry(group).or_default() += 1;
                Reply::none()
            }
        }
    }

    fn view<'a>(&'a self, shared: &'a Shared) -> Element<'a, Message> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, level) in shared.levels.all().iter().enumerate() {
            let group = GROUP_SIDES.partition_point(|side| side * side < level.puzzle().size().cells());
            groups.entry(group).or_default().push((index + 1, level));
        }
        let groups = groups.into_iter().map(|(group, levels)| self.group(group, &levels, shared).into());
        let broken =
            shared.levels.errors().iter().chain(shared.levels.warnings()).take(HELPING).map(|error| {
                let error = controls::coloured(shared.say(error), |colours| colours.danger);
                error.size(12).wrapping(text::Wrapping::WordOrGlyph).into()
            });
        controls::page(column![progress(shared)].extend(groups).extend(broken).spacing(GAP * 2.0), 1100.0)
    }
}

impl Levels {
    fn group<'a>(
        &self,
        group: Group,
        levels: &[(usize, &'a Level)],
        shared: &'a Shared,
    ) -> Column<'a, Message> {
        let shown = HELPING * (1 + self.more.get(&group).unwrap_or(&0));
        let cards = levels.iter().take(shown).map(|&(number, level)| self.card(number, level, shared));
        let more = (levels.len() > shown)
            .then(|| controls::snug_button(shared.say(Key::LevelsMore), Kind::Plain, Message::More(group)));
        let name = match GROUP_SIDES.get(group) {
            Some(&side) => phrase!(LevelsUpTo, side = side, tiles = side * side - 1),
            None => phrase!(LevelsLarger),
        };
        controls::section(shared.say(name))
            .push(grid(cards).fluid(300).spacing(GAP).height(Shrink))
            .push(more)
    }

    fn card<'a>(&self, number: usize, level: &'a Level, shared: &'a Shared) -> Element<'a, Message> {
        let (puzzle, record) = (level.puzzle(), record(level, shared.settings.metric(), shared));
        let best = match record.best_time {
            Some(time) => {
                let sign = if is_at_par(level, shared) { '★' } else { '✓' };
                let moves = record.fewest_moves.map(|moves| shared.say(Phrase::moves(moves)) + " · ");
                let best = format!("{sign} {}{}", moves.unwrap_or_default(), units::exact_clock(time));
                controls::note(best).style(controls::ink(|colours| colours.accent))
            }
            None => controls::note(shared.say(Key::NotSolved)),
        };
        let name = text(shared.language().level_name(level)).font(BOLD).wrapping(text::Wrapping::None);
        let par = text(size_and_par(level, shared)).size(12);
        let name = row![controls::note(number.to_string()), name].spacing(6).align_y(Center);
        let lines = column![name, par, best.wrapping(text::Wrapping::None)].spacing(2);
        let region = Region::around(puzzle.size(), 0, THUMBNAIL_SPAN);
        let board = BoardView::new(Scene { region, ..shared.scene(puzzle.start(), puzzle.goal()) });
        let face = row![
            container(board).width(THUMBNAIL).height(THUMBNAIL),
            container(lines).width(Fill).clip(true)
        ];
        let kind = if self.current.as_deref() == Some(level.id()) { Kind::Chosen } else { Kind::Card };
        controls::pressable(
            face.spacing(12).padding(GAP).align_y(Center),
            kind,
            Some(Message::Play(level.id().to_owned())),
        )
    }
}

pub(super) fn size_and_par(level: &Level, shared: &Shared) -> String {
    let size = level.puzzle().size();
    shared
        .par(level)
        .map_or_else(|| units::size(size), |par| shared.say(phrase!(SizeAndPar, size = size, par = par)))
}

fn record(level: &Level, metric: Metric, shared: &Shared) -> Record {
    shared.records.get(&Category::Level(level.id().to_owned()), metric)
}

fn is_at_par(level: &Level, shared: &Shared) -> bool {
    record(level, Metric::Single, shared)
        .fewest_moves
        .zip(level.par())
        .is_some_and(|(fewest, par)| fewest <= par)
}

pub(super) fn progress<'a>(shared: &Shared) -> Text<'a> {
    let (levels, mut solved, mut starred) = (shared.levels.all(), 0, 0);
    for level in levels {
        solved += usize::from(record(level, Metric::Single, shared).games > 0);
        starred += usize::from(is_at_par(level, shared));
    }
    controls::note(shared.say(phrase!(
        LevelsProgress,
        solved = solved,
        count = levels.len(),
        starred = starred
    )))
}
