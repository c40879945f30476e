use std::collections::{BTreeMap, BTreeSet};

use super::*;

/// Each key of a catalogue, with the variables that its message uses.
fn messages(catalogue: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in catalogue.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split_once(" =").unwrap().0;
        }
        let variables = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap());
        messages.entry(key).or_default().extend(variables);
    }
    messages
}

#[test]
fn every_catalogue_has_every_key_with_the_same_variables() {
    let english = messages(CATALOGUES[0].1);
    assert_eq!(english.keys().filter(|key| !key.starts_with("name-")).count(), KEYS.len());
    for (language, &(tag, catalogue)) in Language::all().zip(CATALOGUES) {
        let messages = messages(catalogue);
        for key in english.keys().chain(messages.keys()) {
            assert_eq!(messages.get(key), english.get(key), "{key} in {tag}");
        }
        assert_ne!(language.say(Key::LanguageName), "language-name");
    }
}

#[test]
#[cfg(feature = "window")]
fn built_in_levels_keep_their_english_names_and_have_chinese_ones() {
    let chinese = Language::from_tag("zh").unwrap();
    for level in puzzle_core::Level::built_in() {
        assert_eq!(Language::default().level_name(level), level.name());
        assert!(!chinese.level_name(level).is_ascii(), "{}", level.id());
    }
}

#[test]
fn tags_choose_a_language_and_counts_a_plural() {
    let tags = ["zh-Hans-CN", "zh_CN.UTF-8", "EN-gb", "fr"];
    assert_eq!(
        tags.map(|tag| Language::from_tag(tag).map(Language::tag)),
        [Some("zh"), Some("zh"), Some("en"), None]
    );
    assert_eq!(
        [1, 8732].map(|count| Language::default().say(Phrase::moves(count))),
        ["1 move", "8,732 moves"]
    );
    assert_eq!(clipped("a\u{1b}[mb", 4), "a\\u{1b}[m…");
}
