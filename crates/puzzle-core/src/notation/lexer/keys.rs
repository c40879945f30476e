//! Lines of keys and values: `start = …`, `"goal": …`, `Puzzle 2: …` or `4x3:1,2,3,…`.

use super::Lexer;
use crate::Goal;
use crate::notation::label::{self, Field, Role};
use crate::notation::row::Row;
use crate::notation::text::{self, CLOSERS, OPENERS, is_prose};

impl Lexer {
    /// Takes the line if it has a key.
    pub(super) fn keys(&mut self, line: &str) -> bool {
        let fields = label::fields(line);
        let key = fields[0].key;
        if key.is_empty() || fields.iter().filter(|field| self.field(field)).count() > 0 {
            return !key.is_empty();
        }
        // A colon that was a typo in a row leaves the line a row.
        let is_label =
            key.contains(char::is_alphabetic) || line.trim_end().ends_with([':', ')', '=']) || is_prose(line);
        if is_label {
            self.title(line);
        }
        is_label
    }

    /// Returns whether the value is a board, or the start of one.
    fn field(&mut self, &Field { key, value }: &Field) -> bool {
        self.close_brackets(true);
        self.has_keys = true;
        let (role, words) = (Role::of(key, true), text::words(value).take(2).collect::<Vec<_>>());
        let name = key.trim_matches(|c: char| !c.is_alphabetic()).to_ascii_lowercase();
        let is_board = !["name", "moves"].contains(&&*name) && begins_board(key, role, value, &words);
        let is_name = role == Role::Goal
            && !is_board
            && matches!(words[..], [word] if Goal::from_name(word).is_some() || (name == "goal" && is_prose(word)));
        if is_board || words.is_empty() || is_name {
            self.label(role);
        }
        let before_digits = value.split(|c: char| c.is_ascii_digit()).next().unwrap_or(value);
        // The brackets after a plain value close its record, and open the next.
        let plain = value.split(CLOSERS).next().unwrap_or(value);
        match game_size(key) {
            _ if is_name => self.rows(words[0], true),
            _ if !is_board => {}
            Some(size) if !value.contains(['/', '[']) => {
                self.rows(size, false);
                self.rows(plain, true);
            }
            _ => self.value(if before_digits.contains(OPENERS) { value } else { plain }, false),
        }
        is_board
    }
}

/// Whether the line's commas part its keys, and not the columns of a table.
pub(super) fn is_record(line: &str) -> bool {
    let key = label::first_key(line).map_or("", |(key, _)| key);
    !key.is_empty() && (key.contains(OPENERS) || !key.contains([',', '\t', ';']) || game_size(key).is_some())
}

/// Whether the text after a key is tiles, and not the value in `Size: 3` or `Student: 20311234`.
fn begins_board(key: &str, role: Role, value: &str, first_words: &[&str]) -> bool {
    let brackets = value.matches(OPENERS).count();
    match *first_words {
        _ if is_prose(value) => {
            Row::parse(value.trim_matches(|c| OPENERS.contains(&c) || CLOSERS.contains(&c) || c == ' '), 0)
                .is_slashed()
                || value.trim_start().starts_with("[[")
        }
        [] => brackets > 0,
        [word] if !word.contains('/') => {
            (role != Role::Unknown && text::different_digits(word) >= if role.is_half() { 6 } else { 8 })
                || (matches!(word.len(), 9 | 16) && ('1'..='8').all(|digit| word.contains(digit)))
        }
        _ if role.is_half() || brackets > 1 || text::cells(value) >= 4 => true,
        _ => text::words(value).count() >= 3 && (brackets > 0 || key.contains(char::is_numeric)),
    }
}

/// The `4x3` that a key ends in. In a game id of Simon Tatham's Fifteen, it is the header of a list.
fn game_size(key: &str) -> Option<&str> {
    text::words(key).last().filter(|word| text::sides(word).is_some())
}
