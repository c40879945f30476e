//! `puzzle scan`.

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use clap::Args;
use puzzle_core::{PatternPuzzle, Size};
use puzzle_scan::Reading;
use serde::Serialize;

use crate::exit::Exit;
use crate::output::{Output, WARNING};
use crate::scanning::{self, ScanArgs};

/// Read a board from a screenshot or a photograph
#[derive(Args)]
#[command(after_help = "\
Examples:
  puzzle render \"4 1 3/7 2 5/0 8 6\" --output board.png
  puzzle scan board.png
  puzzle scan board.png --json | puzzle solve

A doubtful reading is printed too, with exit code 2.")]
pub struct Scan {
    /// A PNG, JPEG, WebP, GIF or BMP file
    image: PathBuf,
    #[command(flatten)]
    options: ScanArgs,
    /// Columns and rows, if they are not found
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Print a line of JSON, and nothing else on standard output
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Record {
    status: &'static str,
    board: String,
    goal: String,
    width: usize,
    height: usize,
    doubtful: Vec<Place>,
    confidence: Vec<f32>,
    /// As `--corners` takes them.
    corners: String,
}

#[derive(Serialize)]
struct Place {
    row: usize,
    column: usize,
}

impl Scan {
    pub fn run(self, output: &Output) -> Result<Exit> {
        let image = scanning::read_picture(&self.image)?;
        let zoom = image.zoom();
        let reading =
            self.options.read(image, self.size).with_context(|| self.image.display().to_string())?;
        let puzzle = reading.puzzle()?;
        if self.json {
            output.line(serde_json::to_string(&Record::new(&reading, &puzzle, zoom))?);
        } else {
            print_board(&reading, output);
            output.line(format_args!("Goal: {}", puzzle.goal()));
        }
        let Some(doubt) = scanning::explain_doubt(&reading) else { return Ok(Exit::Done) };
        output.warning(&doubt);
        Ok(Exit::BadInput)
    }
}

impl Record {
    fn new(reading: &Reading, puzzle: &PatternPuzzle, zoom: f32) -> Self {
        let whole = |pixels: f32| (pixels / zoom).round() as i32;
        Self {
            status: if reading.is_sure() { "read" } else { "doubtful" },
            board: puzzle.faces_on(puzzle.start()).to_string(),
            goal: puzzle.goal().to_string(),
            width: reading.size().width(),
            height: reading.size().height(),
            doubtful: scanning::doubtful_places(reading).map(|(row, column)| Place { row, column }).collect(),
            confidence: reading.confidence.iter().map(|share| (share * 100.0).floor() / 100.0).collect(),
            corners: reading.grid.corners.map(|at| format!("{},{}", whole(at.x), whole(at.y))).join(" "),
        }
    }
}

fn print_board(reading: &Reading, output: &Output) {
    let (doubtful, digits) = (reading.doubtful(), reading.size().cells().to_string().len());
    let show = |(cell, tile)| {
        let text = format!("{tile:digits$}");
        if doubtful.contains(&cell) { output.paint(WARNING, text).to_string() } else { text }
    };
    let cells: Vec<String> = reading.tiles.iter().enumerate().map(show).collect();
    output.line("Start:");
    cells.chunks(reading.size().width()).for_each(|row| output.line(format_args!("  {}", row.join(" "))));
}
