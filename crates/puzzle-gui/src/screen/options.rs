//! Language, looks and ways of moving.

use iced::Element;
use iced::widget::column;

use super::Form;
use crate::action::Action;
use crate::i18n::{Key, Language};
use crate::shared::Shared;
use crate::store::{Colouring, Settings};
use crate::widget::controls::{self, GAP};

#[derive(Default)]
pub struct Options;

impl Form for Options {
    fn view(shared: &Shared) -> Element<'_, Action> {
        let languages = Language::all().map(|language| (language.say(Key::LanguageName), Some(language)));
        let languages = [(shared.say(Key::FollowSystem), None)].into_iter().chain(languages);
        let language = controls::segments(languages, shared.chosen_language, Action::ChooseLanguage);

        let themes = [(Key::FollowSystem, None), (Key::Light, Some(false)), (Key::Dark, Some(true))];
        let themes = themes.map(|(name, dark)| (shared.say(name), dark));
        let theme =
            controls::segments(themes, shared.settings.dark, |dark| Action::set(move |to| to.dark = dark));

        let colourings = [
            (Key::ColoursPlain, Colouring::Plain),
            (Key::ColoursRows, Colouring::Rows),
            (Key::ColoursFringe, Colouring::Fringe),
        ];
        let colourings = colourings.map(|(name, colouring)| (shared.say(name), colouring));
        let colours = controls::segments(colourings, shared.settings.colouring, |colouring| {
            Action::set(move |to| to.colouring = colouring)
        });
        let meaning = controls::note(shared.say(shared.settings.colouring.meaning()));

        let moving = column![
            switch(shared, Key::Animate, |settings| &mut settings.animate),
            switch(shared, Key::SlideOnHover, |settings| &mut settings.slide_on_hover),
            switch(shared, Key::ReverseArrows, |settings| &mut settings.reverse_arrows),
        ];
        let page = column![
            controls::section(shared.say(Key::Language)).push(language),
            controls::section(shared.say(Key::Theme)).push(theme),
            controls::section(shared.say(Key::TileColours)).push(colours).push(meaning),
            controls::group(shared.say(Key::Moving), moving),
        ];
        controls::page(page.spacing(GAP * 2.5), 480.0)
    }
}

/// A switch for the setting that `field` picks.
pub(super) fn switch<'a>(
    shared: &Shared,
    name: Key,
    field: fn(&mut Settings) -> &mut bool,
) -> Element<'a, Action> {
    let is_on = *field(&mut shared.settings.clone());
    controls::switch(shared.say(name), is_on, Action::set(move |settings| *field(settings) ^= true))
}
