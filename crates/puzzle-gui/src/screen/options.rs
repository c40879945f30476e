//! Language, looks and ways of moving.

use iced::widget::{Column, Row, column, row, text};
use iced::{Center, Element};

use super::Form;
use crate::action::Action;
use crate::i18n::{Key, Language};
use crate::move_keys::MoveKeys;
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
        let metrics =
            [(Key::MetricSingle, false), (Key::MetricMulti, true)].map(|(name, it)| (shared.say(name), it));
        let metric = controls::segments(metrics, shared.settings.multi_tile, |multi_tile| {
            Action::set(move |to| to.multi_tile = multi_tile)
        });
        let page = column![
            controls::section(shared.say(Key::Language)).push(language),
            controls::section(shared.say(Key::Theme)).push(theme),
            controls::section(shared.say(Key::TileColours)).push(colours).push(meaning),
            controls::group(shared.say(Key::Moving), moving),
            move_keys(shared),
            controls::section(shared.say(Key::Metric))
                .push(metric)
                .push(controls::note(shared.say(Key::MetricNote))),
        ];
        controls::page(page.spacing(GAP * 2.5), 480.0)
    }
}

fn move_keys<'a>(shared: &Shared) -> Column<'a, Action> {
    let choose =
        |keys: MoveKeys| Action::set(move |to| to.move_keys = (keys != MoveKeys::NONE).then_some(keys));
    let keys = shared.settings.move_keys.unwrap_or(MoveKeys::NONE);
    let ready_made = [
        (shared.say(Key::ArrowsOnly), MoveKeys::NONE),
        ("W A S D".to_owned(), MoveKeys::WASD),
        ("I J K L".to_owned(), MoveKeys::IJKL),
    ];
    let fields = ["↑", "←", "↓", "→"].into_iter().enumerate().map(|(place, sign)| {
        let field =
            controls::field("", &keys.label(place), move |typed| choose(keys.with_typed(place, &typed)));
        row![text(sign), field.id(sign).align_x(Center)].spacing(6).align_y(Center).into()
    });
    controls::section(shared.say(Key::MoveKeys))
        .push(controls::segments(ready_made, keys, choose))
        .push(Row::with_children(fields).spacing(GAP * 2.0))
        .push(controls::note(shared.say(Key::MoveKeysNote)))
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
