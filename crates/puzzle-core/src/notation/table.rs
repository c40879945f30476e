//! Lines of a table, in which a column holds whole boards among names and numbers.

use super::label::Role;
use super::row::Row;
use super::shape::Shapes;
use super::text::{self, CLOSERS, Census, OPENERS};

/// More columns than this are the tiles of a board.
const MAX_COLUMNS: usize = 64;

/// The roles of the columns, if a header has named any.
#[derive(Default)]
pub(super) struct Table {
    header: Vec<Option<Role>>,
}

impl Table {
    /// Keeps a line of prose that may be the header.
    pub(super) fn note_title(&mut self, line: &str) {
        let roles: Vec<_> = columns(line).iter().map(|name| Role::of(name, false)).collect();
        if roles.len() > 1 && roles.iter().any(Option::is_some) {
            self.header = roles;
        }
    }

    /// The columns that hold boards, a start before its goal. None if the line is not of a table.
    pub(super) fn boards<'a>(&self, line: &'a str, shapes: Shapes) -> Vec<(Option<Role>, &'a str)> {
        let columns = columns(line);
        if columns.is_empty() {
            return Vec::new();
        }
        let is_sound = |column: &str| {
            let rows = Row::split(&column.replace('"', " ").replace(OPENERS, "/").replace(CLOSERS, "/"), 0);
            shapes.board_of(&rows).is_ok()
        };
        let are_rows = columns.iter().all(|column| is_long(column, 4)) && self.header.contains(&None);
        let mut named: Vec<_> = self.header.iter().copied().zip(columns.iter().copied()).collect();
        named.retain(|&(role, column)| match role {
            Some(Role::Goal) => text::words(column).next().is_some(),
            Some(Role::Start | Role::Board) => is_long(column, 4) && (is_sound(column) || !are_rows),
            _ => false,
        });
        named.sort_by_key(|&(role, _)| role == Some(Role::Goal));
        if self.header.len() == columns.len()
            && named.first().is_some_and(|&(role, _)| role != Some(Role::Goal))
        {
            return named;
        }
        // With no header to go by, the other columns must not look like the rest of a board.
        let (long, short): (Vec<&str>, Vec<&str>) = columns.iter().partition(|column| is_long(column, 8));
        let is_aside = |column: &&str| {
            Some(Census::of(column)).is_some_and(|words| words.tiles <= 1 || words.is_prose())
        };
        let sound: Vec<&str> = long.iter().copied().filter(|column| is_sound(column)).collect();
        let is_one_word = |column: &&str| text::words(column).count() == 1 && !column.contains('/');
        let is_delimited = line.contains(['\t', ',', ';', '|']);
        let chosen = match long[..] {
            _ if !short.iter().all(is_aside) => Vec::new(),
            [_] if is_delimited && !is_one_word(&long[0]) && !is_sound(line) => long,
            _ if long.iter().all(is_one_word) && (!sound.is_empty() || is_delimited) => long
                .into_iter()
                .filter(|column| sound.contains(column) || text::is_like_run(column.trim()))
                .collect(),
            _ if sound.len() == long.len() => sound,
            _ => Vec::new(),
        };
        chosen.into_iter().map(|column| (None, column)).collect()
    }
}

/// Whether the column holds so many cells, apart or in one run.
fn is_long(column: &str, cells: usize) -> bool {
    let words = Census::of(column);
    let is_run = |word: &str| word.len() > cells && text::is_numeric(word);
    !words.is_prose()
        && (words.cells() >= cells
            || (words.cells() <= 3 && text::words(column).any(is_run))
            || (words.cells() >= 4 && column.contains('/')))
}

/// Cuts the line at the strongest delimiter that stands outside quotes and brackets.
fn columns(line: &str) -> Vec<&str> {
    let cut = |delimiter: char| {
        let (mut is_quoted, mut depth) = (false, 0_usize);
        let ends_column = |c: char| {
            is_quoted ^= c == '"';
            depth =
                (depth + usize::from(OPENERS.contains(&c))).saturating_sub(usize::from(CLOSERS.contains(&c)));
            c == delimiter && !is_quoted && depth == 0
        };
        let columns = line.split(ends_column).filter(|column| delimiter != ' ' || !column.is_empty());
        Some(columns.take(MAX_COLUMNS + 1).collect::<Vec<_>>())
            .filter(|columns| columns.iter().filter(|column| !column.trim().is_empty()).count() > 1)
    };
    let columns =
        ['\t', '|', ';', ',', ' '].into_iter().filter(|&delimiter| line.contains(delimiter)).find_map(cut);
    columns.filter(|columns| columns.len() <= MAX_COLUMNS).unwrap_or_default()
}
