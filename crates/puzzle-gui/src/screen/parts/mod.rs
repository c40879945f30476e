//! What several pages have in common.

pub mod boards;
pub mod layout;
pub mod levels;
pub mod size_fields;

use std::time::Duration;

use iced::Element;
use puzzle_core::{Board, Metric};

use crate::i18n::{Key, Language, Phrase, phrase, units};
use crate::model::{Player, SettingsChange};
use crate::store::{Colouring, Settings};
use crate::widget::board::Scene;
use crate::widget::controls;

/// How a window shows words, boards and counts of moves.
#[derive(Clone, Copy)]
pub struct Look {
    pub language: Language,
    pub colouring: Colouring,
    pub metric: Metric,
    /// Physical pixels to a unit of the layout.
    pub scale: f32,
}

impl Look {
    pub fn say(self, phrase: impl Into<Phrase>) -> String {
        self.language.say(phrase)
    }

    /// A length in the player's metric, for where it stands beside one in single tiles.
    pub fn length(self, count: usize) -> Phrase {
        if self.metric == Metric::Single { Phrase::moves(count) } else { phrase!(SlideCount, count = count) }
    }

    /// A board of numbers at rest.
    pub fn scene<'a>(self, board: &'a Board, goal: &'a Board) -> Scene<'a> {
        Scene::new(board, goal, self.scale, self.colouring.bands())
    }

    /// A player's board, with whatever is moving on it.
    pub fn scene_of(self, player: &Player) -> Scene<'_> {
        let game = player.game();
        let scene = Scene { moving: player.moving(), ..self.scene(game.board(), game.puzzle().goal()) };
        match game.own_pattern() {
            Some(pattern) => boards::with_faces(scene, pattern),
            None => scene,
        }
    }
}

/// Moves a second.
pub fn pace(moves: usize, time: Duration) -> String {
    if time.is_zero() { units::NONE.to_owned() } else { format!("{:.2}", moves as f64 / time.as_secs_f64()) }
}

/// A switch for the setting that `field` picks.
pub fn switch<'a>(
    name: Key,
    field: fn(&mut Settings) -> &mut bool,
    settings: &Settings,
    look: Look,
) -> Element<'a, SettingsChange> {
    let is_on = *field(&mut settings.clone());
    controls::switch(look.say(name), is_on, SettingsChange::new(move |settings| *field(settings) ^= true))
}
