//! Boards in screenshots and photographs: the options, and what to try when one is not read.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, bail};
use clap::Args;
use puzzle_core::Size;
use puzzle_core::picture::Picture;
use puzzle_scan::{Doubt, Image, Point, Reading, ScanError, Scanner};

#[derive(Args, Clone, Default)]
pub struct ScanArgs {
    /// The finished picture, for an image of tiles with no numbers; it may be a screenshot too
    #[arg(long, value_name = "FINISHED")]
    picture: Option<PathBuf>,
    /// The board's corners in an image, in pixels, clockwise from the top left
    #[arg(long, value_name = "\"X,Y X,Y X,Y X,Y\"", value_parser = corners, allow_hyphen_values = true)]
    corners: Option<[Point; 4]>,
}

impl ScanArgs {
    pub fn read(&self, image: Picture, size: Option<Size>) -> Result<Reading> {
        let corners = self.corners.map(|corners| corners.map(|corner| corner * image.zoom()));
        let image = Image::from(image);
        let picture = self.picture.as_deref().map(read_picture).transpose()?.map(Image::from);
        let scanner = Scanner::new().picture(picture.as_ref()).size(size).corners(corners);
        scanner.read(&image).map_err(|error| match self.advice(&error) {
            Some(advice) => anyhow!("{error}; {advice}"),
            None => error.into(),
        })
    }

    /// The board in an image file and its goal, as text, if the reading is sure.
    pub fn transcribe(&self, path: &Path, size: Option<Size>) -> Result<String> {
        let name = || path.display().to_string();
        // Its name may say otherwise.
        let image = Picture::read(File::open(path).with_context(name)?)
            .with_context(|| format!("{} is an image, not text", name()))?;
        let reading = self.read(image, size).with_context(name)?;
        if let Some(doubt) = explain_doubt(&reading) {
            bail!("{}: {doubt}; `puzzle scan` prints the reading, to correct", name());
        }
        let puzzle = reading.puzzle()?;
        Ok(format!("Start: {}\nGoal: {}\n", puzzle.faces_on(puzzle.start()), puzzle.goal()))
    }

    pub fn are_given(&self) -> bool {
        self.picture.is_some() || self.corners.is_some()
    }

    fn advice(&self, error: &ScanError) -> Option<&'static str> {
        Some(match (error, &self.picture, self.corners) {
            (ScanError::NoNumbers(_), ..) => "if they show a picture, give the finished one with --picture",
            (ScanError::WrongPicture(_), ..) => "check that --picture shows this puzzle, finished",
            (ScanError::NoBoard, None, None) => "give --corners, or --picture if its tiles have no numbers",
            (ScanError::NoBoard, Some(_), None) => {
                "check that --picture shows this puzzle, or give --corners"
            }
            (ScanError::NoBoard, None, Some(_)) => "give --size, or --picture if its tiles have no numbers",
            (ScanError::NoBoard, Some(_), Some(_)) => "check --corners and --picture, or give --size",
            _ => return None,
        })
    }
}

/// Whether it is a file that begins as an image does.
pub fn is_image(path: &Path) -> bool {
    let mut start = Vec::new();
    // Looking into a pipe would use up its bytes.
    let is_read =
        path.is_file() && File::open(path).and_then(|file| file.take(32).read_to_end(&mut start)).is_ok();
    // Text may begin with the letters of a signature, such as BMP's "BM", but has no zero byte.
    is_read && image::guess_format(&start).is_ok() && start.contains(&0)
}

pub fn read_picture(path: &Path) -> Result<Picture> {
    let name = || path.display().to_string();
    Picture::read(File::open(path).with_context(name)?).with_context(name)
}

/// The row and the column of each doubtful cell, from 1.
pub fn doubtful_places(reading: &Reading) -> impl Iterator<Item = (usize, usize)> {
    let positions = reading.doubtful().into_iter().map(|cell| reading.size().position(cell));
    positions.map(|(column, row)| (row + 1, column + 1))
}

/// Why the reading must be checked, and where. `None` if it is sure.
pub fn explain_doubt(reading: &Reading) -> Option<String> {
    const MOST_NAMED: usize = 6;
    let places: Vec<String> =
        doubtful_places(reading).map(|(row, column)| format!("row {row} column {column}")).collect();
    let cells = match places.len() {
        ..=MOST_NAMED => places.join(", "),
        count => format!("{count} of its {} cells", reading.size().cells()),
    };
    Some(match reading.doubt? {
        Doubt::Unsolvable => {
            format!(
                "the board as read cannot be solved, so the game has another goal or two tiles are misread: check {cells}"
            )
        }
        Doubt::MissingPiece => {
            "the missing piece looks like another: check that the goal has its blank where the game does"
                .into()
        }
        _ => format!("the reading is doubtful: check {cells}"),
    })
}

fn corners(text: &str) -> Result<[Point; 4], &'static str> {
    let words = text.split(|character: char| character.is_whitespace() || ",;()，；（）".contains(character));
    let number = |word: &str| word.parse().ok().filter(|number: &f32| number.is_finite());
    let numbers: Option<Vec<f32>> = words.filter(|word| !word.is_empty()).map(number).collect();
    let numbers: [f32; 8] = (numbers.and_then(|numbers| numbers.try_into().ok()))
        .ok_or("write four corners in quotes, such as \"40,60 520,70 530,560 30,550\"")?;
    Ok(std::array::from_fn(|corner| Point::new(numbers[2 * corner], numbers[2 * corner + 1])))
}
