//! Every word on screen, by key, from the catalogues in `assets/languages`.

mod causes;
mod phrase;
#[cfg(test)]
mod tests;
pub mod units;
#[cfg(feature = "window")]
mod window;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use self::phrase::{Argument, Phrase, clipped};
pub use crate::phrase;

// `Key`, `KEYS` with each key's spelling, and `CATALOGUES` with each language's tag and text, English first.
include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A language that has a catalogue. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// The catalogue's source.
    pub fn catalogue(self) -> &'static str {
        CATALOGUES[self.0].1
    }

    /// The language of a tag such as `zh`, `zh-Hans-CN` or `zh_CN.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// `en` or `zh`.
    pub fn tag(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    /// The phrase as text.
    pub fn say(self, phrase: impl Into<Phrase>) -> String {
        let Phrase { key, arguments } = phrase.into();
        let value = |argument: Argument| match argument {
            Argument::Count(count) => FluentValue::from(count),
            Argument::Text(text) => text.into(),
            Argument::Phrase(phrase) => self.say(phrase).into(),
        };
        let arguments = arguments.into_iter().map(|(name, argument)| (name, value(argument))).collect();
        let key = KEYS[key as usize];
        self.format(key, &arguments).unwrap_or_else(|| key.to_owned())
    }

    fn format(self, key: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> =
            LazyLock::new(|| CATALOGUES.iter().map(|&(tag, text)| bundle(tag, text)).collect());
        let (bundle, mut errors) = (&BUNDLES[self.0], Vec::new());
        let text = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(arguments), &mut errors);
        debug_assert_eq!(errors, [], "{key}");
        Some(text.into_owned())
    }
}

fn bundle(tag: &str, text: &str) -> FluentBundle<FluentResource> {
    const SOUND: &str = "tests load every catalogue";
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect(SOUND)]);
    bundle.add_resource(FluentResource::try_new(text.to_owned()).expect(SOUND)).expect(SOUND);
    // The marks that isolate an argument matter only in right-to-left text, and the fonts lack them.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(units::number(number.value as usize)),
        _ => None,
    }));
    bundle
}
