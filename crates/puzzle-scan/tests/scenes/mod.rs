//! Seeded screenshots and photographs of imagined games. They share no code with what the network learns from.
#![allow(dead_code, reason = "the tests and each benchmark use a part")]

pub mod camera;
pub mod canvas;
pub mod game;

use std::path::{Path, PathBuf};

use ab_glyph::FontVec;
use image::RgbaImage;
use puzzle_core::{BLANK, Board, Scrambler, Size, Tile};
use puzzle_scan::{Image, Point, Reading, ScanError, Scanner};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use self::canvas::{Canvas, part, rect, rounded};
use self::game::Game;

pub type Random = rand::rngs::Xoshiro256PlusPlus;

pub struct Materials {
    /// By family.
    pub fonts: Vec<Vec<FontVec>>,
    pub pictures: Vec<RgbaImage>,
}

impl Materials {
    /// The game's own font and pictures.
    pub fn bundled() -> Self {
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
        let fonts =
            ["Regular", "SemiBold"].map(|weight| font(assets.join(format!("fonts/PuzzleSans-{weight}.otf"))));
        Self { fonts: vec![fonts.into()], pictures: files(&assets.join("pictures")).map(picture).collect() }
    }
}

pub fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = folder.read_dir().unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter()
}

pub fn font(path: PathBuf) -> FontVec {
    FontVec::try_from_vec(std::fs::read(path).unwrap()).unwrap()
}

pub fn picture(path: PathBuf) -> RgbaImage {
    image::open(path).unwrap().thumbnail(1000, 1000).into_rgba8()
}

pub fn image(pixels: &RgbaImage) -> Image {
    Image::new(pixels.width(), pixels.height(), pixels.to_vec()).unwrap()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Numbers,
    /// Numbers in the corners of picture tiles, with no finished picture.
    Badges,
    PhotographedNumbers,
    Picture,
    /// The finished picture is a screenshot of the solved game.
    PictureFromScreenshot,
    PhotographedPicture,
    /// These three have no right reading.
    NoBoard,
    NoPicture,
    WrongPicture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Read,
    Doubtful,
    Declined,
    WrongAndSure,
}

pub struct Scene {
    pub subject: Subject,
    pub screen: RgbaImage,
    pub picture: Option<RgbaImage>,
    pub corners: Option<[Point; 4]>,
    pub board: Board,
    pub goal: Board,
}

impl Subject {
    pub fn is_readable(self) -> bool {
        self < Self::NoBoard
    }

    fn is_numbered(self) -> bool {
        self < Self::Picture
    }
}

impl Scene {
    pub fn new(subject: Subject, seed: u64, materials: &Materials) -> Self {
        let random = &mut Random::seed_from_u64(seed);
        let is_plain = matches!(subject, Subject::Numbers | Subject::PhotographedNumbers);
        let goal = goal(if is_plain { 10 } else { 6 }, subject.is_numbered(), random);
        let mut scrambler = Scrambler::new(goal.clone(), seed);
        let puzzle = if random.random_bool(0.15) { scrambler.walk(15) } else { scrambler.shuffle() };
        let (board, game) = (puzzle.start().clone(), Game::new(goal.size(), materials, random));
        let mut sources = materials.pictures.sample(random, 2);
        let [art, other] = [(); 2].map(|()| artwork(sources.next().unwrap(), &game, random));
        let screen = match subject {
            Subject::Numbers | Subject::PhotographedNumbers => game.with_numbers(&board, &goal),
            Subject::NoBoard => game.without_tiles(),
            _ => game.with_picture(&board, &goal, &art, subject == Subject::Badges),
        };
        let picture = match subject {
            Subject::Picture | Subject::PhotographedPicture => Some(art),
            Subject::PictureFromScreenshot => Some(game.with_picture(&goal, &goal, &art, false).into_image()),
            Subject::WrongPicture => Some(other),
            _ => None,
        };
        let (screen, corners) =
            if matches!(subject, Subject::PhotographedNumbers | Subject::PhotographedPicture) {
                let (photograph, corners) = camera::photographed(&screen.into_image(), game.board, random);
                (photograph, Some(corners))
            } else if random.random_bool(0.1) {
                (camera::shared(part(&screen.into_image(), game.board), random), None)
            } else {
                (camera::shared(screen.into_image(), random), None)
            };
        let picture = picture.map(|picture| camera::shared(picture, random));
        Self { subject, screen, picture, corners, board, goal }
    }

    pub fn read(&self) -> Result<Reading, ScanError> {
        let picture = self.picture.as_ref().map(image);
        Scanner::new().picture(picture.as_ref()).corners(self.corners).read(&image(&self.screen))
    }

    pub fn judge(&self, result: &Result<Reading, ScanError>) -> Outcome {
        match result {
            Err(_) => Outcome::Declined,
            Ok(reading) if !reading.is_sure() => Outcome::Doubtful,
            Ok(reading) if self.subject.is_readable() && self.agrees(reading) => Outcome::Read,
            Ok(_) => Outcome::WrongAndSure,
        }
    }

    /// Whether each cell has the number that the reading gives to its tile's home.
    pub fn agrees(&self, reading: &Reading) -> bool {
        let homes = self.goal.cells_by_tile();
        let number = |&tile: &Tile| reading.goal[homes[usize::from(tile)]];
        reading.size() == self.goal.size()
            && reading.goal[self.goal.blank()] == BLANK
            && self.board.tiles().iter().map(number).eq(reading.tiles.iter().copied())
    }
}

/// Most games leave out the last tile, and some the first. A picture may lack any piece.
fn goal(most: usize, is_numbered: bool, random: &mut Random) -> Board {
    let width =
        if random.random_bool(0.7) { random.random_range(3..=5) } else { random.random_range(3..=most) };
    let height = if random.random_bool(0.8) {
        width
    } else {
        (width + random.random_range(0..4)).clamp(4, most + 2) - 2
    };
    let cells = width * height;
    let missing = match random.random_range(0..10) {
        0 => 0,
        1 if !is_numbered => random.random_range(0..cells),
        _ => cells - 1,
    };
    let mut tiles: Vec<Tile> = (1..cells as Tile).collect();
    tiles.insert(missing, BLANK);
    Board::new(Size::new(width, height).unwrap(), tiles).unwrap()
}

/// A picture in the board's shape: a part of the source, flat shapes on a plain ground, or shapes on the source.
fn artwork(source: &RgbaImage, game: &Game<'_>, random: &mut Random) -> RgbaImage {
    let shape = game.board.width() / game.board.height();
    let height = (source.height() as f32).min(source.width() as f32 / shape) * random.random_range(0.7..0.99);
    let left = random.random_range(0.0..source.width() as f32 - height * shape);
    let top = random.random_range(0.0..source.height() as f32 - height);
    let zoom = random.random_range(0.5..1.0);
    let mut canvas =
        Canvas::new((height * shape * zoom) as u32, (height * zoom) as u32, game::colour(random));
    let (all, is_flat) = (canvas.bounds(), random.random_bool(0.15));
    if !is_flat {
        canvas.paste(&rounded(all, 0.0), &part(source, rect(left, top, height * shape, height)), all);
    }
    for _ in 0..if is_flat { random.random_range(8..25) } else { random.random_range(-30..12) } {
        let [x, y, width, height] =
            [0.8 * shape, 0.8, 0.3, 0.3].map(|most| random.random_range(0.05..most) * all.height());
        canvas.fill(&rounded(rect(x, y, width, height), width.min(height) / 2.0), game::colour(random));
    }
    canvas.into_image()
}
