//! What is said of levels on more than one page.

use iced::widget::Text;
use puzzle_core::files::Levels;
use puzzle_core::{Level, Metric};

use super::Look;
use crate::i18n::{phrase, units};
use crate::store::Records;
use crate::widget::controls;

pub fn size_and_par(level: &Level, look: Look) -> String {
    let size = level.puzzle().size();
    match (level.par(), look.metric) {
        (None, _) => units::size(size),
        (Some(par), Metric::Single) => look.say(phrase!(SizeAndPar, size = size, par = par)),
        (Some(par), _) => look.say(phrase!(SizeAndParInTiles, size = size, par = par)),
    }
}

pub fn progress<'a>(levels: &Levels, records: &Records, look: Look) -> Text<'a> {
    let levels = levels.all();
    let solved = levels.iter().filter(|level| records.of_level(level, Metric::Single).games > 0).count();
    let starred = levels.iter().filter(|level| records.is_at_par(level)).count();
    controls::note(look.say(phrase!(
        LevelsProgress,
        solved = solved,
        count = levels.len(),
        starred = starred
    )))
}
