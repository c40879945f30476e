//! Lines of keys and values: `start = …`, `"goal": …`, `Puzzle 2: …` or `4x3:1,2,3,…`.

use super::Lexer;
use crate::Goal;
use crate::notation::label::{self, Role};
use crate::notation::row::Row;
use crate::notation::text::{self, CLOSERS, OPENERS, is_prose};

impl Lexer {
    /// Takes the line if it has a key.
    pub(super) fn keys(&mut self, line: &str) -> bool {
        let fields = label::fields(line);
        let key = fields[0].0;
        if key.is_empty() || fields.iter().filter(|(key, value)| self.field(key, value)).count() > 0 {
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
    fn field(&mut self, key: &str, value: &str) -> bool {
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
        if is_name {
            self.rows(words[0], true);
        } else if is_board {
            let size =
                game_size(key).filter(|_| !value.contains(['/', '['])).inspect(|size| self.rows(size, false));
            self.value(if before_digits.contains(OPENERS) { value } else { plain }, size.is_some());
        }
        is_board
    }
}

/// Whether the line's commas part its keys, and not the columns of a table.
pub(super) fn is_record(line: &str) -> bool {
    let key = label::fields(line)[0].0;
    !key.is_empty() && (key.contains(OPENERS) || !key.contains([',', '\t', ';']) || game_size(key).is_some())
}

/// Whether the text after a key is tiles, and not the value in `Size: 3` or `Student: 20311234`.
fn begins_board(key: &str, role: Role, value: &str, first_words: &[&str]) -> bool {
    let brackets = value.matches(OPENERS).count();
    let bare = value.trim_matches(|c| OPENERS.contains(&c) || CLOSERS.contains(&c) || c == ' ');
    match *first_words {
        _ if is_prose(value) => Row::parse(bare, 0).is_slashed() || value.trim_start().starts_with("[["),
        [] => brackets > 0,
        [run] if role.is_half() => text::different_digits(run) >= 6,
        [run] => text::is_like_run(run) && (role != Role::Unknown || matches!(run.len(), 9 | 16)),
        _ if role.is_half() || brackets > 1 || text::words(value).count() >= 4 => true,
        _ => text::words(value).count() >= 3 && (brackets > 0 || key.contains(char::is_numeric)),
    }
}

/// The `4x3` that a key ends in. In a game id of Simon Tatham's Fifteen, it is the header of a list.
fn game_size(key: &str) -> Option<&str> {
    text::words(key).last().filter(|word| text::sides(word).is_some())
}
