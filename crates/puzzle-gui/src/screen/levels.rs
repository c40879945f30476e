//! The levels, each with its board, in the order of their numbers.

use std::collections::BTreeMap;
use std::path::PathBuf;

use iced::widget::{Column, column, container, grid, row, text};
use iced::{Center, Element, Fill, Shrink};
use puzzle_core::{Level, files};

use crate::i18n::{Key, phrase, units};
use crate::model::Env;
use crate::model::job::Job;
use crate::screen::parts::Look;
use crate::screen::parts::levels::{progress, size_and_par};
use crate::store::Records;
use crate::widget::board::{BoardView, Scene};
use crate::widget::controls::{self, GAP, Kind};
use crate::widget::fonts::BOLD;
use crate::widget::grid::Region;

/// The cards of a group, and the broken files, that are shown at first and added at a time.
const HELPING: usize = 48;
const THUMBNAIL: f32 = 72.0;
/// A thumbnail shows at most so many cells across, or they would be smaller than a pixel.
const THUMBNAIL_SPAN: usize = 16;

/// A group of built-in levels lasts until a board has more cells than a square of its side.
const GROUP_SIDES: [usize; 4] = [3, 4, 5, 10];

/// A place in [`GROUP_SIDES`], or [`OWN`].
type Group = usize;
/// The player's own levels, which follow the built-in ones.
const OWN: Group = GROUP_SIDES.len();

pub struct Levels {
    current: Option<String>,
    /// How many helpings of each group are shown, beyond the first.
    more: BTreeMap<Group, usize>,
    /// Reads the folder again, for files that were added since.
    reading: Job<files::Levels>,
}

#[derive(Clone)]
pub enum Message {
    Play(String),
    More(Group),
}

pub enum Event {
    Play(String),
    /// The folder has been read again.
    Read(files::Levels),
}

impl Levels {
    pub fn open(current: Option<&Level>, data_dir: PathBuf, env: Env<'_>) -> Self {
        let reading = env.spawn(move |_| files::Levels::load(Some(&data_dir)));
        Self { current: current.map(|level| level.id().to_owned()), more: BTreeMap::new(), reading }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Play(id) => return Some(Event::Play(id)),
            Message::More(group) => *self.more.entry(group).or_default() += 1,
        }
        None
    }

    pub fn tick(&self) -> Option<Event> {
        self.reading.latest().map(Event::Read)
    }

    pub fn view<'a>(&self, levels: &'a files::Levels, records: &Records, look: Look) -> Element<'a, Message> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut group: Group = 0;
        for (index, level) in levels.all().iter().enumerate() {
            let by_size = GROUP_SIDES.partition_point(|side| side * side < level.puzzle().size().cells());
            group = if index < Level::built_in().len() { group.max(by_size) } else { OWN };
            groups.entry(group).or_default().push((index + 1, level));
        }
        let groups =
            groups.into_iter().map(|(group, levels)| self.group(group, &levels, records, look).into());
        let broken = levels.errors().iter().chain(levels.warnings()).take(HELPING).map(|error| {
            let error = controls::coloured(look.say(error), |colours| colours.danger);
            error.size(12).wrapping(text::Wrapping::WordOrGlyph).into()
        });
        controls::page(
            column![progress(levels, records, look)].extend(groups).extend(broken).spacing(GAP * 2.0),
            1100.0,
        )
    }

    fn group<'a>(
        &self,
        group: Group,
        levels: &[(usize, &'a Level)],
        records: &Records,
        look: Look,
    ) -> Column<'a, Message> {
        let shown = HELPING * (1 + self.more.get(&group).unwrap_or(&0));
        let cards = levels.iter().take(shown).map(|&(number, level)| self.card(number, level, records, look));
        let more = (levels.len() > shown)
            .then(|| controls::snug_button(look.say(Key::LevelsMore), Kind::Plain, Message::More(group)));
        let name = match GROUP_SIDES.get(group) {
            Some(&side) => phrase!(LevelsUpTo, side = side, tiles = side * side - 1),
            None => phrase!(LevelsOwn),
        };
        controls::section(look.say(name)).push(grid(cards).fluid(300).spacing(GAP).height(Shrink)).push(more)
    }

    fn card<'a>(
        &self,
        number: usize,
        level: &'a Level,
        records: &Records,
        look: Look,
    ) -> Element<'a, Message> {
        let (puzzle, record) = (level.puzzle(), records.of_level(level, look.metric));
        let best = match record.best_time {
            Some(time) => {
                let sign = if records.is_at_par(level) { '★' } else { '✓' };
                let moves = record.fewest_moves.map(|moves| look.say(look.length(moves)) + " · ");
                let best = format!("{sign} {}{}", moves.unwrap_or_default(), units::exact_clock(time));
                controls::note(best).style(controls::ink(|colours| colours.accent))
            }
            None => controls::note(look.say(Key::NotSolved)),
        };
        let name = text(look.language.level_name(level)).font(BOLD).wrapping(text::Wrapping::None);
        let par = text(size_and_par(level, look)).size(12);
        let name = row![controls::note(number.to_string()), name].spacing(6).align_y(Center);
        let lines = column![name, par, best.wrapping(text::Wrapping::None)].spacing(2);
        let region = Region::around(puzzle.size(), 0, THUMBNAIL_SPAN);
        let board = BoardView::new(Scene { region, ..look.scene(puzzle.start(), puzzle.goal()) });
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
