//! Lines of a table, in which a column holds whole boards among names and numbers.

use super::label::Role;
use super::row::Row;
use super::shape::Shapes;
use super::text::{self, CLOSERS, OPENERS};

/// More columns than this are the tiles of a board.
const MAX_COLUMNS: usize = 64;

/// The roles of the columns, if this line of prose names any.
pub(super) fn header(line: &str) -> Option<Vec<Role>> {
    let roles: Vec<_> = columns(line).iter().map(|name| Role::of(name, false)).collect();
    roles.iter().any(|&role| role != Role::Unknown).then_some(roles)
}

/// The columns that hold boards, a start before its goal. None if the line is not of a table.
pub(super) fn boards<'a>(line: &'a str, header: &[Role], shapes: Shapes) -> Vec<(Role, &'a str)> {
    let is_sound = |text: &str| {
        shapes
            .board(&Row::split(&text.replace('"', " ").replace(OPENERS, "/").replace(CLOSERS, "/"), 0))
            .is_ok()
    };
    if let Some((start, goal)) = text::ARROWS.iter().find_map(|arrow| line.split_once(arrow))
        && is_long(start, 4)
        && is_long(goal, 4)
        && (is_sound(start) || is_sound(goal))
        && !text::ARROWS.iter().any(|arrow| goal.contains(arrow))
    {
        return vec![(Role::Start, start), (Role::Goal, goal)];
    }
    let columns = columns(line);
    if columns.iter().all(|column| is_long(column, 4)) && (columns.is_empty() || is_sound(line)) {
        return Vec::new();
    }
    let named = || header.iter().copied().zip(columns.iter().copied());
    let starts =
        named().filter(|&(role, column)| matches!(role, Role::Start | Role::Board) && is_long(column, 4));
    let goals = named().filter(|&(role, column)| role == Role::Goal && text::words(column).next().is_some());
    if header.len() == columns.len() && starts.clone().next().is_some() {
        return starts.chain(goals).collect();
    }
    // With no header to go by, the other columns must not look like the rest of a board.
    let (mut long, short): (Vec<&str>, Vec<&str>) = columns.iter().partition(|column| is_long(column, 8));
    long.retain(|column| !text::is_digits(column.trim()) || text::is_like_run(column.trim()));
    let are_asides = short.iter().all(|column| text::tiles(column) <= 1 || text::is_prose(column));
    let is_table = match long[..] {
        [column] => is_sound(column) || (line.contains(['\t', ',', ';', '|']) && !is_sound(line)),
        _ => {
            long.iter().any(|column| is_sound(column))
                && long.iter().all(|column| is_sound(column) || text::is_like_run(column.trim()))
        }
    };
    long.into_iter().filter(|_| are_asides && is_table).map(|column| (Role::Unknown, column)).collect()
}

/// Whether the column holds so many cells, apart or in one run.
fn is_long(column: &str, cells: usize) -> bool {
    let is_run = |word: &str| word.len() > cells && text::is_numeric(word);

    !text::is_prose(column)
        && (text::cells(column) >= if column.contains('/') { 4 } else { cells }
            || text::words(column).any(is_run))
}

/// Cuts the line at the strongest delimiter that stands outside quotes and brackets.
fn columns(line: &str) -> Vec<&str> {
    let cut = |delimiter: char| {
        let (mut is_quoted, mut depth) = (false, 0);
        let ends_column = |c: char| {
            is_quoted ^= c == '"';
            depth = 0.max(depth + i32::from(OPENERS.contains(&c)) - i32::from(CLOSERS.contains(&c)));
            c == delimiter && !is_quoted && depth == 0
        };
        let columns = line.split(ends_column).filter(|column| delimiter != ' ' || !column.is_empty());
        let columns: Vec<&str> = columns.take(MAX_COLUMNS + 1).collect();
        (columns.iter().filter(|column| !column.trim().is_empty()).count() > 1).then_some(columns)
    };
    let columns = ['\t', '|', ';', ',', ' '].into_iter().find_map(cut);
    columns.filter(|columns| columns.len() <= MAX_COLUMNS).unwrap_or_default()
}
