//! Length against time: a panel for each set, a dot for each solver.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use puzzle_solvers::Strategy;

use super::measure::Row;

const PANEL: (u32, u32) = (460, 340);
const MOST_COLUMNS: usize = 3;
pub const FONT: &str = "sans-serif";
pub const INK: RGBColor = RGBColor(40, 44, 52);
/// The Okabe-Ito colours, which people with colour blindness tell apart too.
pub const COLOURS: [RGBColor; 8] = [
    RGBColor(0, 114, 178),
    RGBColor(0, 158, 115),
    RGBColor(213, 94, 0),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(120, 120, 120),
    RGBColor(0, 0, 0),
];
/// Longer solutions than this many times the best would flatten the rest, so they sit on the top edge.
const HIGHEST_RATIO: f64 = 3.2;

pub fn svg(rows: &[Row]) -> Result<String> {
    let sets: Vec<&[Row]> = rows.chunk_by(|a, b| a.set == b.set).collect();
    let columns: usize = sets.len().clamp(1, MOST_COLUMNS);
    let lines: usize = sets.len().div_ceil(columns).max(1);
    let mut svg = String::new();
    {
        let page = SVGBackend::with_string(&mut svg, (PANEL.0 * columns as u32, PANEL.1 * lines as u32))
            .into_drawing_area();
        page.fill(&WHITE)?;
        for (panel, rows) in page.split_evenly((lines, columns)).iter().zip(sets) {
            draw_panel(panel, rows)?;
        }
        page.present()?;
    }
    Ok(svg)
}

pub fn time_label(&seconds: &f64) -> String {
    match seconds {
        ..9e-4 => format!("{:.0} µs", seconds * 1e6),
        ..0.9 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.0} s"),
    }
}

fn draw_panel(panel: &DrawingArea<SVGBackend<'_>, Shift>, rows: &[Row]) -> Result<()> {
    let slowest: f64 = rows.iter().map(|row| row.median_time.as_secs_f64()).fold(1.0, f64::max);
    let mut chart = ChartBuilder::on(panel)
        .caption(&rows[0].set, (FONT, 20, &INK))
        .margin(14)
        .x_label_area_size(38)
        .y_label_area_size(46)
        .build_cartesian_2d((1e-6..slowest * 5.0).log_scale(), 0.9..HIGHEST_RATIO + 0.1)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(INK.mix(0.08))
        .y_labels(6)
        .label_style((FONT, 13, &INK))
        .x_label_formatter(&time_label)
        .x_desc("median time")
        .y_desc("length ÷ best")
        .draw()?;
    for (row, ratio) in rows.iter().filter_map(|row| Some((row, row.over_best?))) {
        let place = Strategy::ALL.iter().take_while(|&&other| other != row.solver).count();
        // When the colours run out, dots become rings.
        let style = ShapeStyle {
            color: COLOURS[place % COLOURS.len()].mix(0.85),
            filled: place < COLOURS.len(),
            stroke_width: 2,
        };
        let point: (f64, f64) = (row.median_time.as_secs_f64().max(1e-6), ratio.min(HIGHEST_RATIO));
        let share: String =
            if row.solved < row.boards { format!(" ({}/{})", row.solved, row.boards) } else { String::new() };
        chart
            .draw_series([Circle::new(point, 5, style)])?
            .label(format!("{} {ratio:.2}{share}", row.solver))
            .legend(move |(x, y)| Circle::new((x + 8, y), 4, style));
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::MiddleRight)
        .legend_area_size(18)
        .label_font((FONT, 13, &INK))
        .draw()?;
    Ok(())
}
