//! Language, looks and ways of moving.

use iced::widget::{Column, Row, column, row, text};
use iced::{Center, Element};

use crate::i18n::{Key, Language};
use crate::model::SettingsChange;
use crate::screen::parts::{Look, switch};
use crate::store::{Colouring, MoveKeys, Settings};
use crate::widget::controls::{self, GAP};

#[derive(Clone)]
pub enum Event {
    /// `None` follows the system.
    Language(Option<Language>),
    Changed(SettingsChange),
}

fn set(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Event {
    Event::Changed(SettingsChange::new(change))
}

pub fn view<'a>(settings: &Settings, chosen_language: Option<Language>, look: Look) -> Element<'a, Event> {
    let languages = Language::all().map(|language| (language.say(Key::LanguageName), Some(language)));
    let languages = [(look.say(Key::FollowSystem), None)].into_iter().chain(languages);
    let language = controls::segments(languages, chosen_language, Event::Language);

    let themes = [(Key::FollowSystem, None), (Key::Light, Some(false)), (Key::Dark, Some(true))];
    let themes = themes.map(|(name, dark)| (look.say(name), dark));
    let theme = controls::segments(themes, settings.dark, |dark| set(move |to| to.dark = dark));

    let colourings = [
        (Key::ColoursPlain, Colouring::Plain),
        (Key::ColoursRows, Colouring::Rows),
        (Key::ColoursFringe, Colouring::Fringe),
    ];
    let colourings = colourings.map(|(name, colouring)| (look.say(name), colouring));
    let colours =
        controls::segments(colourings, look.colouring, |colouring| set(move |to| to.colouring = colouring));
    let meaning = controls::note(look.say(look.colouring.meaning()));

    let switch = |name: Key, field| switch(name, field, settings, look).map(Event::Changed);
    let moving = column![
        switch(Key::Animate, |settings| &mut settings.animate),
        switch(Key::SlideOnHover, |settings| &mut settings.slide_on_hover),
        switch(Key::ReverseArrows, |settings| &mut settings.reverse_arrows),
    ];
    let metrics =
        [(Key::MetricSingle, false), (Key::MetricMulti, true)].map(|(name, it)| (look.say(name), it));
    let metric = controls::segments(metrics, settings.multi_tile, |multi_tile| {
        set(move |to| to.multi_tile = multi_tile)
    });
    let page = column![
        controls::section(look.say(Key::Language)).push(language),
        controls::section(look.say(Key::Theme)).push(theme),
        controls::section(look.say(Key::TileColours)).push(colours).push(meaning),
        controls::group(look.say(Key::Moving), moving),
        move_keys(settings, look),
        controls::section(look.say(Key::Metric)).push(metric).push(controls::note(look.say(Key::MetricNote))),
    ];
    controls::page(page.spacing(GAP * 2.5), 480.0)
}

fn move_keys<'a>(settings: &Settings, look: Look) -> Column<'a, Event> {
    let choose = |keys: MoveKeys| set(move |to| to.move_keys = (keys != MoveKeys::NONE).then_some(keys));
    let keys = settings.move_keys.unwrap_or(MoveKeys::NONE);
    let ready_made = [
        (look.say(Key::ArrowsOnly), MoveKeys::NONE),
        ("W A S D".to_owned(), MoveKeys::WASD),
        ("I J K L".to_owned(), MoveKeys::IJKL),
    ];
    let fields = ["↑", "←", "↓", "→"].into_iter().enumerate().map(|(place, sign)| {
        let field =
            controls::field("", &keys.label(place), move |typed| choose(keys.with_typed(place, &typed)));
        row![text(sign), field.id(sign).align_x(Center)].spacing(6).align_y(Center).into()
    });
    controls::section(look.say(Key::MoveKeys))
        .push(controls::segments(ready_made, keys, choose))
        .push(Row::with_children(fields).spacing(GAP * 2.0))
        .push(controls::note(look.say(Key::MoveKeysNote)))
}
