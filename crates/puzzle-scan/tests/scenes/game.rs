//! An imagined game: its screen, and the look of its tiles.

use ab_glyph::FontVec;
use image::RgbaImage;
use image::imageops::{self, FilterType};
use puzzle_core::{BLANK, Board, Size};
use rand::RngExt;
use rand::seq::IndexedRandom;
use tiny_skia::Rect;

use super::canvas::{Canvas, Colour, brightness, centre, part, rect, rounded, shaded, text};
use super::{Materials, Random};

const PHONES: [(u32, u32); 4] = [(720, 1600), (750, 1334), (1080, 2340), (1170, 2532)];
const DESKTOPS: [(u32, u32); 3] = [(1280, 800), (1366, 768), (1920, 1080)];

#[derive(Clone, Copy, Debug)]
enum Edge {
    Plain,
    Line,
    Bevel,
    Shadow,
}

#[derive(Clone, Copy, Debug)]
enum Lettering {
    Plain,
    Shadow,
    Outline,
}

pub struct Game<'a> {
    /// The screen with no tiles on it.
    screen: Canvas,
    pub board: Rect,
    size: Size,
    font: &'a FontVec,
    /// These three are shares of a cell's height.
    gap: f32,
    radius: f32,
    digits: f32,
    edge: Edge,
    lettering: Lettering,
    /// The colours of tiles and of their numbers, which the rows of the goal take in turn.
    colours: Vec<(Colour, Colour)>,
    fade: i8,
    /// Whether the gaps hide parts of a picture, or push its pieces apart.
    gaps_hide: bool,
    /// The levels by which the grain of a wooden tile is darker.
    grain: i8,
    /// Whether a small, solved board stands above the one in play.
    has_preview: bool,
}

pub fn colour(random: &mut Random) -> Colour {
    match random.random_range(0..4) {
        0 => [random.random_range(215..=255); 3].map(|level| level - random.random_range(0..20)),
        1 => [random.random_range(0..50); 3].map(|level| level + random.random_range(0..20)),
        _ => random.random(),
    }
}

/// A colour that a person can read on this one.
fn ink_for(paper: Colour, random: &mut Random) -> Colour {
    let mut colours = std::iter::repeat_with(|| colour(random));
    colours.find(|&ink| (brightness(ink) - brightness(paper)).abs() > 70.0).unwrap()
}

impl<'a> Game<'a> {
    pub fn new(size: Size, materials: &'a Materials, random: &mut Random) -> Self {
        let font = materials.fonts.choose(random).unwrap().choose(random).unwrap();
        let oblong = if random.random_bool(0.1) { random.random_range(0.85..1.35) } else { 1.0 };
        let shape = oblong * size.width() as f32 / size.height() as f32;
        let (mut screen, window) = device(shape, materials, random);
        let board = furnish(&mut screen, window, shape, font, random);
        let gap = if random.random_bool(0.35) { 0.0 } else { random.random_range(0.015..0.12) };
        let tray = colour(random);
        let rim = board.height() * random.random_range(-0.01..0.04_f32).max(0.0);
        for frame in (1..random.random_range(-3..4)).rev() {
            let width = rim + frame as f32 * board.height() * random.random_range(0.05..0.13);
            screen.fill(&rounded(board.outset(width, width).unwrap(), rim), colour(random));
        }
        screen.fill(&rounded(board.outset(rim, rim).unwrap(), rim), tray);
        let pair = |random: &mut Random| {
            let mut colours = std::iter::repeat_with(|| colour(random));
            let tile = colours.find(|tile| (0..3).any(|c| tile[c].abs_diff(tray[c]) > 25)).unwrap();
            (tile, ink_for(tile, random))
        };
        Self {
            screen,
            board,
            size,
            font,
            gap,
            radius: if gap > 0.0 { random.random_range(-0.1..0.22_f32).max(0.0) } else { 0.0 },
            digits: random.random_range(0.2..0.46)
                * oblong.min(1.0)
                * if size.cells() > 100 { 0.7 } else { 1.0 },
            edge: *[Edge::Plain, Edge::Plain, Edge::Line, Edge::Bevel, Edge::Shadow].choose(random).unwrap(),
            lettering: match random.random_range(0..10) {
                0 => Lettering::Shadow,
                1 => Lettering::Outline,
                _ => Lettering::Plain,
            },
            colours: (0..random.random_range(-2..5).max(1)).map(|_| pair(random)).collect(),
            fade: random.random_range(-40..25).max(0),
            gaps_hide: random.random(),
            grain: random.random_range(-100..30).max(0),
            has_preview: random.random_bool(0.2),
        }
    }

    /// The screen with numbered tiles. Each shows its home's number.
    pub fn with_numbers(&self, board: &Board, goal: &Board) -> Canvas {
        self.with_tiles(board, goal, |canvas, tile, home| {
            let (paper, ink) = self.colours[home / self.size.width() % self.colours.len()];
            canvas.fade(
                &rounded(tile, self.radius * self.pitch()),
                shaded(paper, self.fade),
                shaded(paper, -self.fade),
            );
            for streak in (0..12).filter(|_| self.grain > 0) {
                let share = 0.05 + 0.9 * ((home * 12 + streak) as f32 * 0.618).fract();
                let (left, top) = (tile.left() + 0.05 * tile.width(), tile.top() + share * tile.height());
                let streak = rect(left, top, 0.9 * tile.width(), 0.02 * tile.height());
                canvas.fill(&rounded(streak, 0.0), shaded(paper, -self.grain));
            }
            self.finish_edge(canvas, tile, paper);
            let (number, height, (x, y)) = ((home + 1).to_string(), self.digits * self.pitch(), centre(tile));
            let (word, behind) =
                (text(self.font, &number, height, (x, y)), if brightness(ink) > 128.0 { 20 } else { 240 });
            match self.lettering {
                Lettering::Plain => {}
                Lettering::Outline => canvas.outline(&word, 0.12 * height, [behind; 3]),
                Lettering::Shadow => {
                    canvas.fill(
                        &text(self.font, &number, height, (x + 0.04 * height, y + 0.05 * height)),
                        [behind; 3],
                    );
                }
            }
            canvas.fill(&word, ink);
        })
    }

    /// The screen with the pieces of a picture of the board's shape, and perhaps a number in the corner of each.
    pub fn with_picture(&self, board: &Board, goal: &Board, picture: &RgbaImage, has_badges: bool) -> Canvas {
        let picture = imageops::resize(
            picture,
            self.board.width() as u32,
            self.board.height() as u32,
            FilterType::Triangle,
        );
        self.with_tiles(board, goal, |canvas, tile, home| {
            let margin = if self.gaps_hide { self.gap * self.pitch() / 2.0 } else { 0.0 };
            let (piece, (column, row)) = (tile.outset(margin, margin).unwrap(), self.size.position(home));
            let (left, top) =
                (piece.left() - column as f32 * piece.width(), piece.top() - row as f32 * piece.height());
            let whole = rect(
                left,
                top,
                piece.width() * self.size.width() as f32,
                piece.height() * self.size.height() as f32,
            );
            canvas.paste(&rounded(tile, self.radius * self.pitch()), &picture, whole);
            self.finish_edge(canvas, tile, [128; 3]);
            if has_badges {
                let unit = self.pitch();
                let badge =
                    rect(tile.left() + 0.06 * unit, tile.top() + 0.06 * unit, 0.36 * unit, 0.28 * unit);
                canvas.fill(&rounded(badge, 0.06 * unit), self.colours[0].0);
                canvas.fill(
                    &text(self.font, &(home + 1).to_string(), 0.16 * unit, centre(badge)),
                    self.colours[0].1,
                );
            }
        })
    }

    pub fn without_tiles(&self) -> Canvas {
        self.screen.clone()
    }

    fn pitch(&self) -> f32 {
        self.board.height() / self.size.height() as f32
    }

    fn with_tiles(&self, board: &Board, goal: &Board, draw: impl Fn(&mut Canvas, Rect, usize)) -> Canvas {
        let mut canvas = self.lay_out(board, goal, &draw);
        if self.has_preview {
            let zoom = (0.8 * self.board.top() / self.board.height()).min(0.35);
            let [width, height] = [self.board.width(), self.board.height()].map(|side| side * zoom);
            let small = imageops::thumbnail(
                &part(&self.lay_out(goal, goal, &draw).into_image(), self.board),
                width as u32,
                height as u32,
            );
            let place = rect(self.board.right() - width, 0.9 * self.board.top() - height, width, height);
            canvas.paste(&rounded(place, 0.0), &small, place);
        }
        canvas
    }

    fn lay_out(&self, board: &Board, goal: &Board, draw: &impl Fn(&mut Canvas, Rect, usize)) -> Canvas {
        let (mut canvas, homes) = (self.screen.clone(), goal.cells_by_tile());
        let (across, down) = (self.board.width() / self.size.width() as f32, self.pitch());
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
            let (column, row) = self.size.position(cell);
            let x = |column: usize| (self.board.left() + column as f32 * across).round();
            let y = |row: usize| (self.board.top() + row as f32 * down).round();
            let cell = Rect::from_ltrb(x(column), y(row), x(column + 1), y(row + 1)).unwrap();
            let face = cell.inset(self.gap * down / 2.0, self.gap * down / 2.0).unwrap();
            if matches!(self.edge, Edge::Shadow) {
                let below =
                    rect(face.left(), face.top() + 0.4 * self.gap * down, face.width(), face.height());
                canvas.fill(&rounded(below, self.radius * down), [25; 3]);
            }
            draw(&mut canvas, face, homes[usize::from(tile)]);
        }
        canvas
    }

    fn finish_edge(&self, canvas: &mut Canvas, tile: Rect, paper: Colour) {
        let (left, top, width, height) = (tile.left(), tile.top(), tile.width(), tile.height());
        let thickness = (0.035 * height).round().max(1.0);
        match self.edge {
            Edge::Line => canvas.outline(
                &rounded(tile, self.radius * self.pitch()),
                thickness / 2.0,
                shaded(paper, -90),
            ),
            Edge::Bevel => {
                let light = [rect(left, top, width, thickness), rect(left, top, thickness, height)];
                let dark = [
                    rect(left, tile.bottom() - thickness, width, thickness),
                    rect(tile.right() - thickness, top, thickness, height),
                ];
                light.into_iter().for_each(|side| canvas.fill(&rounded(side, 0.0), shaded(paper, 50)));
                dark.into_iter().for_each(|side| canvas.fill(&rounded(side, 0.0), shaded(paper, -50)));
            }
            Edge::Plain | Edge::Shadow => {}
        }
    }
}

/// A phone, a desktop or a lone window, and the part of it that the game takes up.
fn device(shape: f32, materials: &Materials, random: &mut Random) -> (Canvas, Rect) {
    let kind = random.random_range(0..3);
    let side = random.random_range(480.0..900.0);
    let (width, height) = match kind {
        0 => *PHONES.choose(random).unwrap(),
        1 => *DESKTOPS.choose(random).unwrap(),
        _ => ((side * shape.min(1.5)) as u32, (side * 1.25) as u32),
    };
    let mut canvas = Canvas::new(width, height, colour(random));
    let all = canvas.bounds();
    match random.random_range(0..4) {
        0 => canvas.paste(&rounded(all, 0.0), materials.pictures.choose(random).unwrap(), all),
        1 => canvas.fade(&rounded(all, 0.0), colour(random), colour(random)),
        _ => {}
    }
    if kind != 1 {
        return (canvas, all);
    }
    let mut window = all;
    // The last window is the game's. The others are full of text and figures.
    for _ in 0..random.random_range(1..4) {
        let height = all.height() * random.random_range(0.6..0.95);
        let width = (height * shape * random.random_range(0.8..1.1)).min(0.9 * all.width());
        let (left, top) =
            (random.random_range(0.0..all.width() - width), random.random_range(0.0..all.height() - height));
        let (font, paper) = (&materials.fonts.choose(random).unwrap()[0], colour(random));
        for line in 1..(window.height() / 26.0) as usize * usize::from(window != all) {
            let words = format!(
                "{line}  Item {} of the report  {}",
                random.random_range(1..99),
                random.random_range(1..30)
            );
            canvas.fill(
                &text(font, &words, 10.0, (window.left() + 150.0, window.top() + 26.0 * line as f32)),
                [120; 3],
            );
        }
        window = rect(left.round(), top.round(), width.round(), height.round());
        canvas.fill(&rounded(window, 0.0), paper);
        canvas.fill(&rounded(rect(window.left(), window.top(), window.width(), 26.0), 0.0), colour(random));
    }
    (canvas, window)
}

/// Draws a clock, counters and buttons, and returns the room that they leave for the board.
fn furnish(canvas: &mut Canvas, window: Rect, shape: f32, font: &FontVec, random: &mut Random) -> Rect {
    let width = (window.width() * random.random_range(0.75..0.94)).min(0.7 * window.height() * shape);
    let ((x, y), height) = (centre(window), width / shape);
    let board = rect((x - width / 2.0).round(), (y - height / 2.0).round(), width.round(), height.round());
    let unit = window.height().min(1.3 * window.width()) * random.random_range(0.018..0.03);
    let (paper, moves) = (colour(random), random.random_range(0..130));
    let ink = ink_for(paper, random);
    let above =
        [format!("{moves}"), format!("0{}:{}", moves % 7, 10 + moves % 50), format!("Best {}", moves + 31)];
    let below = ["New", "Undo", "4 x 4"].map(String::from);
    for (labels, y) in [(above, board.top() - 3.0 * unit), (below, board.bottom() + 3.0 * unit)] {
        let has_buttons = random.random_bool(0.6);
        for (index, label) in labels.iter().enumerate().take(random.random_range(1..5)) {
            let x = board.left() + board.width() * (index as f32 + 0.5) / 3.0;
            let button = rect(x - 0.15 * board.width(), y - 1.1 * unit, 0.3 * board.width(), 2.2 * unit);
            if has_buttons {
                canvas.fill(&rounded(button, 0.4 * unit), paper);
            }
            canvas.fill(&text(font, label, unit, (x, y)), ink);
        }
    }
    canvas.fill(&text(font, "12:45   5G   87%", 0.6 * unit, (x, window.top() + 13.0)), ink);
    board
}
