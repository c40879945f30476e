//! Tables for a terminal.

use comfy_table::{CellAlignment, ColumnConstraint, Width, presets};

use super::{Output, STRONG};

/// A title, and the least width. Rows that are printed apart line up as long as their cells fit that.
#[derive(Clone, Copy)]
pub enum Column {
    Left(&'static str, u16),
    Right(&'static str, u16),
}

impl Output {
    /// The rows under their titles.
    pub fn table(&self, columns: &[Column], rows: impl IntoIterator<Item = Vec<String>>) -> String {
        let titles =
            columns.iter().map(|(Column::Left(title, _) | Column::Right(title, _))| title.to_string());
        let text = self::rows(columns, [titles.collect()].into_iter().chain(rows));
        let (titles, rows) = text.split_at(text.find('\n').unwrap_or(text.len()));
        format!("{}{rows}", self.paint(STRONG, titles))
    }
}

/// More rows of a table.
pub fn rows(columns: &[Column], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = comfy_table::Table::new();
    table.load_preset(presets::NOTHING).add_rows(rows);
    for (column, &layout) in table.column_iter_mut().zip(columns) {
        let (alignment, width, gap) = match layout {
            Column::Left(_, width) => (CellAlignment::Left, width, 1),
            Column::Right(_, width) => (CellAlignment::Right, width, 2),
        };
        column
            .set_padding((0, gap))
            .set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(width + gap)));
        column.set_cell_alignment(alignment);
    }
    table.trim_fmt()
}
