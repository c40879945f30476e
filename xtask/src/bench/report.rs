//! The results as a table for people, and as CSV for programs.

use std::time::Duration;

use anyhow::Result;

use super::measure::Row;

/// Aligned, so that it reads well in a terminal too.
pub fn markdown(rows: &[Row]) -> String {
    let header = [
        "boards",
        "solver",
        "solved",
        "proven",
        "length",
        "÷ best",
        "÷ Manhattan",
        "nodes",
        "memory",
        "median",
        "worst",
    ];
    let number = |value: Option<f64>, decimals: usize| {
        value.map_or("–".into(), |value| format!("{value:.decimals$}"))
    };
    let cells = |row: &Row| {
        [
            escaped(&row.set),
            row.solver.to_string(),
            format!("{}/{}", row.solved, row.boards),
            row.proven.to_string(),
            number(row.mean_length, 1),
            number(row.over_best, 3),
            number(row.over_manhattan, 2),
            row.mean_nodes.to_string(),
            format!("{:.1} MiB", row.peak_bytes as f64 / f64::from(1 << 20)),
            time(row.median_time),
            time(row.worst_time),
        ]
    };
    table(header, 2, rows.iter().map(cells).collect())
}

pub fn time(time: Duration) -> String {
    if time < Duration::from_secs(1) {
        format!("{:.2} ms", time.as_secs_f64() * 1e3)
    } else {
        format!("{:.2} s", time.as_secs_f64())
    }
}

/// A Markdown table whose first `text_columns` are aligned left, and the rest right.
pub fn table<const N: usize>(header: [&str; N], text_columns: usize, mut lines: Vec<[String; N]>) -> String {
    lines.insert(0, header.map(String::from));
    let widths: [usize; N] = std::array::from_fn(|column| {
        lines.iter().map(|line| line[column].chars().count()).fold(3, usize::max)
    });
    let rule = |column: usize| "-".repeat(widths[column] - 1) + if column < text_columns { "-" } else { ":" };
    lines.insert(1, std::array::from_fn(rule));
    let padded = |(column, cell): (usize, &String)| match widths[column] {
        width if column < text_columns => format!("| {cell:<width$} "),
        width => format!("| {cell:>width$} "),
    };
    lines.iter().map(|line| line.iter().enumerate().map(padded).collect::<String>() + "|\n").collect()
}

fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|letter| r"\|<>[]*_`&".contains(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}

pub fn csv(rows: &[Row]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let header = "set,solver,boards,solved,proven,mean_length,over_best,over_manhattan,mean_nodes,peak_bytes,median_seconds,worst_seconds";
    writer.write_record(header.split(','))?;
    for row in rows {
        let counts = (row.boards, row.solved, row.proven);
        let lengths = (row.mean_length, row.over_best, row.over_manhattan);
        let costs =
            (row.mean_nodes, row.peak_bytes, row.median_time.as_secs_f64(), row.worst_time.as_secs_f64());
        writer.serialize((&row.set, row.solver.name(), counts, lengths, costs))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}
