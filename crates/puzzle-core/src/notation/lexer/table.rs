//! Lines in which whole boards stand in columns, among names and numbers or around an arrow.

use super::{Lexer, keys};
use crate::notation::csv;
use crate::notation::label::Role;
use crate::notation::row::{self, Row};
use crate::notation::text::{self, ARROWS, CLOSERS, OPENERS};

/// More columns than this are the tiles of a board.
const MAX_COLUMNS: usize = 64;

type Columns = Vec<(Role, String)>;

impl Lexer {
    /// Takes the line if it is of a table. `bare` is the line without its quotes.
    pub(super) fn table(&mut self, line: &str, bare: &str) -> bool {
        if self.brackets.depth > 0 || keys::is_record(bare) {
            return false;
        }
        let columns = columns(line);
        let boards =
            around_arrow(bare).or_else(|| named(&columns, &self.columns)).or_else(|| unnamed(columns));
        for (role, column) in boards.iter().flatten() {
            self.label(*role);
            self.value(&column.replace('"', " "), true);
        }
        boards.is_some()
    }

    /// Keeps the roles of the columns, if this title names any.
    pub(super) fn note_columns(&mut self, title: &str) {
        let roles: Vec<_> = columns(title).iter().map(|name| Role::of(name, false)).collect();
        if roles.iter().any(|&role| role != Role::Unknown) && text::tiles(title) == 0 {
            self.columns = roles;
        }
    }
}

fn around_arrow(line: &str) -> Option<Columns> {
    let (start, goal) = ARROWS.iter().find_map(|arrow| line.split_once(arrow))?;
    let is_board = |text: &str| has_cells(text, 4) && !ARROWS.iter().any(|arrow| text.contains(arrow));
    (is_board(start) && is_board(goal) && are_boards(start, goal))
        .then(|| vec![(Role::Start, start.to_owned()), (Role::Goal, goal.to_owned())])
}

/// The columns that the header calls boards, a start before its goal.
fn named(columns: &[String], header: &[Role]) -> Option<Columns> {
    let all = || header.iter().copied().zip(columns.iter().cloned());
    let starts =
        all().filter(|(role, column)| matches!(role, Role::Start | Role::Board) && has_cells(column, 4));
    let goals = all().filter(|(role, column)| *role == Role::Goal && text::words(column).next().is_some());
    let starts: Columns = starts.collect();
    (header.len() == columns.len() && !starts.is_empty()).then(|| starts.into_iter().chain(goals).collect())
}

/// The long columns, if the others do not look like the rest of a board.
fn unnamed(columns: Vec<String>) -> Option<Columns> {
    let (mut long, short): (Vec<_>, Vec<_>) = columns.into_iter().partition(|column| has_cells(column, 8));
    long.retain(|column| !text::is_digits(column.trim()) || text::is_like_run(column.trim()));
    let are_asides = short.iter().all(|column| text::tiles(column) <= 1 || text::is_prose(column));
    (are_asides && !long.is_empty() && long.windows(2).all(|pair| are_boards(&pair[0], &pair[1])))
        .then(|| long.into_iter().map(|column| (Role::Unknown, column)).collect())
}

/// Whether two columns are a board each, and not two rows of one.
fn are_boards(left: &str, right: &str) -> bool {
    let flat = |text: &str| Row::parse(&text.replace(OPENERS, " ").replace(CLOSERS, " "), 0);
    left.contains('/') || right.contains('/') || row::are_lists(&[flat(left), flat(right)])
}

/// Whether the column holds so many cells, apart or in one run.
fn has_cells(column: &str, cells: usize) -> bool {
    let is_run = column.trim().len() > cells && !column.trim().contains(text::SEPARATORS);
    (!text::is_prose(column) || Row::parse(column, 0).is_slashed())
        && (is_run || text::words(column).count() >= if column.contains('/') { 4 } else { cells })
}

/// Cuts the line at the strongest delimiter that stands outside quotes and brackets.
fn columns(line: &str) -> Vec<String> {
    let cut = |delimiter: u8| {
        let (mut columns, mut depth) = (Vec::<String>::new(), 0_usize);
        for cell in csv::split(line, delimiter, MAX_COLUMNS * MAX_COLUMNS).ok()? {
            let open = columns.last_mut().filter(|_| depth > 0);
            depth = (depth + cell.matches(OPENERS).count()).saturating_sub(cell.matches(CLOSERS).count());
            match open {
                Some(open) => *open += &format!("{}{cell}", char::from(delimiter)),
                None => columns.extend((delimiter != b' ' || !cell.is_empty()).then_some(cell)),
            }
        }
        (columns.iter().filter(|column| !column.trim().is_empty()).count() > 1).then_some(columns)
    };
    let columns = "\t|;, ".bytes().filter(|&mark| line.contains(char::from(mark))).find_map(cut);
    columns.filter(|columns| columns.len() <= MAX_COLUMNS).unwrap_or_default()
}
