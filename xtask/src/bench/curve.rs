//! How the answers of `auto` shorten as it is given more time: a line for each set.

use std::time::Duration;

use anyhow::Result;
use plotters::prelude::*;
use puzzle_solvers::{Context, Strategy};

use super::chart::{COLOURS, FONT, INK, time_label};
use super::measure::{self, Row};
use super::sets::BoardSet;

/// The longest limit is divided by each of these.
const DIVISORS: [u32; 5] = [256, 64, 16, 4, 1];

pub struct Curves {
    limits: [Duration; DIVISORS.len()],
    /// By set, and then by limit.
    rows: Vec<Row>,
}

impl Curves {
    pub fn measure(sets: &[BoardSet], longest: Duration, new_context: impl Fn() -> Context) -> Result<Self> {
        let (limits, mut rows) = (DIVISORS.map(|divisor| longest / divisor), Vec::new());
        for set in sets {
            eprintln!("{}: {} boards", set.name, set.puzzles.len());
            for limit in limits {
                rows.extend(measure::rows(set, &[Strategy::Auto], || new_context().with_time_limit(limit))?);
            }
        }
        Ok(Self { limits, rows })
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn svg(&self) -> Result<String> {
        let [shortest, .., longest] = self.limits.map(|limit| limit.as_secs_f64().max(1e-6));
        let ratios = || self.rows.iter().filter_map(|row| row.over_manhattan);
        let (least, most) = (ratios().fold(2.0, f64::min), ratios().fold(1.0, f64::max));
        let mut svg = String::new();
        {
            let page = SVGBackend::with_string(&mut svg, (720, 400)).into_drawing_area();
            page.fill(&WHITE)?;
            let mut chart = ChartBuilder::on(&page)
                .margin(18)
                .x_label_area_size(42)
                .y_label_area_size(56)
                .build_cartesian_2d((shortest / 1.5..longest * 1.5).log_scale(), least - 0.05..most + 0.05)?;
            chart
                .configure_mesh()
                .max_light_lines(0)
                .bold_line_style(INK.mix(0.08))
                .label_style((FONT, 15, &INK))
                .x_label_formatter(&time_label)
                .y_label_formatter(&|ratio| format!("{ratio:.2}"))
                .x_desc("time limit")
                .y_desc("length ÷ Manhattan distance")
                .draw()?;
            for (rows, &colour) in self.rows.chunks(self.limits.len()).zip(COLOURS.iter().cycle()) {
                let points = self.limits.iter().zip(rows);
                let points =
                    points.filter_map(|(limit, row)| Some((limit.as_secs_f64(), row.over_manhattan?)));
                chart.draw_series(points.clone().map(|point| Circle::new(point, 4, colour.filled())))?;
                chart
                    .draw_series([PathElement::new(points.collect::<Vec<_>>(), colour.stroke_width(2))])?
                    .label(&rows[0].set)
                    .legend(move |(x, y)| Circle::new((x + 8, y), 4, colour.filled()));
            }
            let mut legend = chart.configure_series_labels();
            legend.position(SeriesLabelPosition::UpperRight).label_font((FONT, 15, &INK)).draw()?;
            page.present()?;
        }
        Ok(svg)
    }
}
