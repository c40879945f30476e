//! Painting a board.
//!
//! The renderer repaints only where one frame's list of shapes differs from the last. So the tiles are always
//! listed by number, in layers of their own, and a move changes only the shapes of the tiles that moved.
//! All lengths here are in physical pixels.

use iced::advanced::image::Handle;
use iced::advanced::text::{self, Renderer as _};
use iced::advanced::{Renderer as _, renderer};
use iced::{Border, Color, Rectangle, Renderer, Size, Vector, alignment, border};
use puzzle_core::play::Division;
use puzzle_core::{BLANK, Direction, Tile};

use super::board::Scene;
use super::fonts::BOLD;
use super::grid::Grid;
use super::hand::{Held, offset};
use super::print;
use super::theme::{Colours, INK, mix};

/// A shape is filled whole however little of it needs repainting, so the tray is made of strips this tall.
const STRIP: f32 = 32.0;
/// Among more tiles than the first, if they are smaller than the second, the blank is outlined so that it can be found.
const CROWD: (usize, f32) = (100, 24.0);

pub struct Painter<'a> {
    scene: &'a Scene<'a>,
    grid: Grid,
    colours: &'a Colours,
    faces: Option<&'a [Handle]>,
    held: Option<Held>,
    cells: Vec<usize>,
    homes: Vec<usize>,
    division: Option<Division>,
    bands: Vec<Color>,
    type_size: Option<f32>,
}

impl<'a> Painter<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        grid: Grid,
        colours: &'a Colours,
        faces: Option<&'a [Handle]>,
        held: Option<Held>,
    ) -> Self {
        let (size, type_size) = (scene.board.size(), grid.type_size());
        // Without numbers, plain tiles would all look alike.
        let division: Option<Division> =
            scene.bands.filter(|_| scene.at_home.is_none()).or(type_size.is_none().then_some(Division::Rows));
        let bands: Vec<Color> = colours.bands(match division {
            None => 0,
            Some(Division::Rows) => size.height(),
            Some(_) => size.width().min(size.height()),
        });
        let (cells, homes) = (scene.board.cells_by_tile(), scene.goal.cells_by_tile());
        Self { scene, grid, colours, faces, held, cells, homes, division, bands, type_size }
    }

    pub fn paint(&self, renderer: &mut Renderer, bounds: Rectangle) {
        let held = match self.held {
            Some(Held::Tile(cell, _)) => self.scene.board.tiles().get(cell).copied(),
            _ => None,
        };
        let shown = self.shown_tiles();
        let tiles = || shown.iter().filter_map(|&tile| Some((tile, self.place(tile)?)));
        renderer.with_layer(bounds, |renderer| {
            self.tray(renderer);
            self.hollow(renderer);
            for (tile, place) in tiles().filter(|&(tile, _)| Some(tile) != held) {
                self.tile(renderer, tile, place);
            }
            self.missing_piece(renderer);
        });
        renderer.with_layer(bounds, |renderer| {
            if self.faces.is_some() && self.scene.numbers_on_picture && self.scene.missing_piece == 0.0 {
                tiles().for_each(|(tile, place)| self.badge(renderer, tile, place));
            }
            if let Some((tile, place)) =
                held.filter(|&tile| tile != BLANK).and_then(|t| Some((t, self.place(t)?)))
            {
                self.tile(renderer, tile, place);
            }
            self.marks(renderer);
        });
        let Scene { flags, covered, tags, pushes, .. } = self.scene;
        if flags.len() + covered.len() + tags.len() + pushes.len() > 0 {
            renderer.with_layer(bounds, |renderer| {
                self.flags(renderer);
                self.covers(renderer);
                self.tags(renderer);
                self.pushes(renderer);
            });
        }
    }

    fn shown_tiles(&self) -> Vec<Tile> {
        let Some(cells) = self.grid.part() else { return (1..self.cells.len() as Tile).collect() };
        let mut tiles: Vec<_> =
            cells.map(|cell| self.scene.board.tiles()[cell]).filter(|&tile| tile != BLANK).collect();
        tiles.sort_unstable();
        tiles
    }

    /// Where a tile is at this moment, or `None` outside the region shown.
    fn place(&self, tile: Tile) -> Option<Rectangle> {
        let cell: usize = *self.cells.get(usize::from(tile))?;
        let by = match self.held {
            Some(Held::Tile(held, by)) if held == cell => by,
            Some(Held::Run(run)) => offset(run, self.scene.board, cell) * self.grid.side(),
            _ => self
                .scene
                .moving
                .map_or(Vector::ZERO, |run| offset(run, self.scene.board, cell) * self.grid.side()),
        };
        Some(self.grid.cell(cell)? + Vector::new(by.x.round(), by.y.round()))
    }

    /// A hollow in the tray, since a dark piece of a picture, or a dimmed tile, can look just like the tray.
    fn hollow(&self, renderer: &mut Renderer) {
        let has_dimmed = self.scene.lit.as_ref().is_some_and(|lit| lit.len() + 1 < self.cells.len());
        let is_needed = (self.faces.is_some() || (has_dimmed && self.scene.arrow.is_none()))
            && !self.is_crowded()
            && self.scene.missing_piece == 0.0;
        if let Some(blank) = self.grid.cell(self.scene.board.blank()).filter(|_| is_needed) {
            let (side, scale) = (self.grid.side(), self.grid.scale());
            let width = (side * 0.02).clamp(2.0, 4.0).round() / scale;
            let ring = border::rounded(side * 0.1 / scale).width(width).color(self.colours.accent);
            let wash = mix(self.colours.tray, self.colours.accent, 0.16);
            self.shape(renderer, blank.shrink((side * 0.1).round()), ring, wash);
        }
    }

    fn is_crowded(&self) -> bool {
        self.grid.cells() > CROWD.0 && self.grid.side() < CROWD.1
    }

    fn radius(&self) -> f32 {
        if self.faces.is_some() || self.grid.side() < 12.0 {
            0.0
        } else {
            (self.grid.side() * 0.11).min(24.0)
        }
    }

    fn tray(&self, renderer: &mut Renderer) {
        let tray: Rectangle = self.grid.tray();
        let radius: f32 = (self.radius() + self.grid.rim()).min(STRIP);
        // Each rounded end reaches under the strips, since a corner's radius is at most half a shape's height.
        let end: f32 = (2.0 * STRIP).min(tray.height);
        for y in [tray.y, tray.y + tray.height - end] {
            self.fill(renderer, Rectangle { y, height: end, ..tray }, radius, self.colours.tray);
        }
        let (mut y, last): (f32, f32) = (tray.y + STRIP, tray.y + tray.height - STRIP);
        while y < last {
            let height: f32 = STRIP.min(last - y);
            self.fill(renderer, Rectangle { y, height, ..tray }, 0.0, self.colours.tray);
            y += height;
        }
    }

    fn tile(&self, renderer: &mut Renderer, tile: Tile, place: Rectangle) {
        if let Some(faces) = self.faces {
            return print::stamp(renderer, &faces[usize::from(tile)], place, self.grid.scale(), 1.0);
        }
        let (paper, ink): (Color, Color) = self.paper_and_ink(tile);
        let mut face: Rectangle = self.inset(place);
        if self.grid.side() >= 28.0 && !self.is_dimmed(tile) {
            self.fill(
                renderer,
                face,
                self.radius(),
                mix(mix(paper, self.colours.tray, 0.4), Color::BLACK, 0.2),
            );
            face.height -= (self.grid.side() * 0.03).round();
        }
        self.fill(renderer, face, self.radius(), paper);
        if let Some(size) = self.type_size
            && !(self.scene.hides_dimmed && self.is_dimmed(tile))
        {
            let label = self.label(tile);
            let size = if self.scene.labels.is_some() {
                size.min(self.grid.side() * 1.25 / width_in_digits(&label))
            } else {
                size
            };
            self.write(renderer, label, face, size, ink);
        }
    }

    fn label(&self, tile: Tile) -> String {
        self.scene.labels.map_or_else(|| tile.to_string(), |labels| labels[usize::from(tile)].to_string())
    }

    fn is_at_home(&self, tile: Tile) -> bool {
        match &self.scene.at_home {
            Some(tiles) => tiles.binary_search(&tile).is_ok(),
            None => self.cells[usize::from(tile)] == self.homes[usize::from(tile)],
        }
    }

    /// A cell less the gap between numbered tiles.
    fn inset(&self, place: Rectangle) -> Rectangle {
        let side: f32 = self.grid.side();
        let gap: f32 =
            if self.faces.is_some() || side < 6.0 { 0.0 } else { (side * 0.055).round().clamp(1.0, 14.0) };
        let margin: f32 = (gap / 2.0).floor();
        Rectangle::new(place.position() + Vector::new(margin, margin), Size::new(side - gap, side - gap))
    }

    fn paper_and_ink(&self, tile: Tile) -> (Color, Color) {
        let home: usize = self.homes[usize::from(tile)];
        let (column, row) = self.scene.goal.size().position(home);
        match self.division {
            _ if self.is_dimmed(tile) => {
                let paper = mix(self.colours.tray, self.colours.tile, 0.5);
                (paper, mix(paper, self.colours.text, 0.25))
            }
            _ if !self.scene.washed.is_empty() && self.scene.washed.contains(&tile) => (self.wash(), INK),
            Some(Division::Rows) => (self.bands[row], INK),
            Some(_) => (self.bands[row.min(column)], INK),
            None if self.is_at_home(tile) => (self.colours.accent, self.colours.on_accent),
            None => (self.colours.tile, self.colours.text),
        }
    }

    fn wash(&self) -> Color {
        mix(self.colours.mark, Color::WHITE, 0.45)
    }

    fn is_dimmed(&self, tile: Tile) -> bool {
        matches!(&self.scene.lit, Some(lit) if !lit.contains(&tile))
    }

    /// A tag in the corner of each flagged cell, with its tile's number. The blank's cell is outlined instead.
    fn flags(&self, renderer: &mut Renderer) {
        let (side, scale) = (self.grid.side(), self.grid.scale());
        for (cell, tile) in
            self.scene.flags.iter().filter_map(|&(cell, tile)| Some((self.grid.cell(cell)?, tile)))
        {
            let (face, number, size) = (self.inset(cell), tile.to_string(), (side * 0.17).max(9.0 * scale));
            let tag = Size::new((size * (0.62 * number.len() as f32 + 0.8)).round(), (size * 1.42).round());
            if tile == BLANK || tag.width > face.width * 0.7 {
                let ring =
                    border::rounded(self.radius() / scale).width((side * 0.05).max(2.0).round() / scale);
                self.shape(renderer, face, ring.color(self.colours.mark), self.colours.mark.scale_alpha(0.2));
            } else {
                // A piece of a picture has its own number in the left corner.
                let across = if self.faces.is_some() { face.width - tag.width } else { 0.0 };
                let tag = Rectangle::new(face.position() + Vector::new(across, 0.0), tag);
                self.fill(renderer, tag, self.radius().min(size * 0.5), self.colours.mark);
                self.write(renderer, number, tag, size, INK);
            }
        }
    }

    fn covers(&self, renderer: &mut Renderer) {
        for (place, sign) in
            self.scene.covered.iter().filter_map(|&(cell, sign)| Some((self.grid.cell(cell)?, sign)))
        {
            self.fill(
                renderer,
                self.inset(place),
                self.radius(),
                mix(self.colours.tray, self.colours.tile, 0.5),
            );
            self.write(renderer, sign.to_owned(), place, self.grid.side() * 0.4, self.colours.muted);
        }
    }

    fn tags(&self, renderer: &mut Renderer) {
        let size = (self.grid.side() * 0.17).max(9.0 * self.grid.scale());
        for (place, words) in
            self.scene.tags.iter().filter_map(|(cell, words)| Some((self.grid.cell(*cell)?, words)))
        {
            let tag = Rectangle::new(self.inset(place).position(), Size::new(size * 1.42, size * 1.42));
            self.fill(renderer, tag, self.radius().min(size * 0.5), self.colours.mark);
            self.write(renderer, words.clone(), tag, size, INK);
        }
    }

    /// A ring and a large arrow on the tile to push now; smaller and fainter ones on those that come after it.
    fn pushes(&self, renderer: &mut Renderer) {
        let (side, scale) = (self.grid.side(), self.grid.scale());
        for (place, push) in
            self.scene.pushes.iter().filter_map(|push| Some((self.grid.cell(push.cell)?, push)))
        {
            let (share, opacity) = [(0.19, 1.0), (0.13, 0.85), (0.11, 0.65), (0.09, 0.5)][push.order];
            let ((sign, way), radius) =
                (arrow(push.direction), (side * share).max(share * 40.0 * scale).round());
            if push.order == 0 {
                let ring = border::rounded(self.radius() / scale)
                    .width((side * 0.05).clamp(2.0, 8.0).round() / scale);
                self.shape(renderer, self.inset(place), ring.color(self.colours.mark), Color::TRANSPARENT);
            }
            // At the leading edge it hides no number.
            let disc =
                Rectangle::new(place.center() + way * (side * 0.5 - radius * 0.4), Size::ZERO).expand(radius);
            let paper = mix(self.colours.tile, self.colours.mark, opacity);
            self.fill(renderer, disc, radius, paper);
            self.write(renderer, sign.to_owned(), disc, radius * 1.3, mix(paper, INK, opacity));
        }
    }

    fn missing_piece(&self, renderer: &mut Renderer) {
        let shown = self
            .faces
            .zip(self.grid.cell(self.scene.board.blank()))
            .filter(|_| self.scene.missing_piece > 0.0);
        if let Some((faces, place)) = shown {
            print::stamp(
                renderer,
                &faces[usize::from(BLANK)],
                place,
                self.grid.scale(),
                self.scene.missing_piece,
            );
        }
    }

    /// A number in the corner of a piece of the picture.
    fn badge(&self, renderer: &mut Renderer, tile: Tile, place: Rectangle) {
        let Some(full_size) = self.type_size else { return };
        // As small as reads well, to hide little of the picture.
        let readable: f32 = (self.grid.side() * 0.32).clamp(7.0, 11.0 * self.grid.scale().max(1.0));
        let size: f32 = (self.grid.side() * 0.14).max(readable).min(full_size);
        let number: String = self.label(tile);
        let width: f32 =
            (size * (0.62 * width_in_digits(&number) + 0.5)).max(size * 1.4).min(place.width).round();
        let margin: f32 = ((place.width - width) / 2.0).min(self.grid.side() * 0.05).floor();
        let corner = place.position() + Vector::new(margin, margin);
        let badge = Rectangle::new(corner, Size::new(width, (size * 1.4).round()));
        let (paper, ink) = if self.scene.washed.contains(&tile) {
            (self.wash(), INK)
        } else {
            (INK.scale_alpha(0.7), Color::WHITE)
        };
        self.fill(renderer, badge, size * 0.4, paper);
        self.write(renderer, number, badge, size, ink);
    }

    fn marks(&self, renderer: &mut Renderer) {
        let (side, scale): (f32, f32) = (self.grid.side(), self.grid.scale());
        // A tile with a number has the wash behind that.
        for place in self
            .scene
            .washed
            .iter()
            .filter(|&&tile| (self.faces.is_some() && !self.scene.numbers_on_picture) || tile == BLANK)
            .filter_map(|&tile| self.place(tile))
        {
            self.fill(renderer, place, 0.0, self.colours.mark.scale_alpha(0.45));
        }
        for place in self.scene.marked.iter().filter_map(|&tile| self.place(tile)) {
            let width: f32 = (side * 0.035).clamp(2.0, 8.0).round() / scale;
            let ring: Border = border::rounded(self.radius() / scale).width(width).color(self.colours.mark);
            self.shape(renderer, self.inset(place), ring, Color::TRANSPARENT);
        }
        let tiny_blank = self
            .grid
            .cell(self.scene.board.blank())
            .filter(|_| self.is_crowded() && self.scene.missing_piece == 0.0);
        if let Some(blank) = tiny_blank {
            let ring: Border = border::rounded(2).width(2.0 / scale).color(self.colours.text);
            self.shape(renderer, self.inset(blank).expand(2.0), ring, self.colours.backdrop);
        }
        if let Some((direction, blank)) = self.scene.arrow.zip(self.grid.cell(self.scene.board.blank())) {
            self.fill(renderer, self.inset(blank), self.radius(), self.colours.mark.scale_alpha(0.14));
            // In the middle of the blank, it would be read as the way that the blank goes.
            let ((sign, way), radius) =
                (arrow(direction), (side * 0.2).max(side.min(18.0 * scale) / 2.0).round());
            let centre = blank.center() - way * (side * 0.56 - radius * 0.7);
            let disc = Rectangle::new(centre, Size::ZERO).expand(radius);
            // The renderer finds only part of where centred text changed, so a shape must cover the rest.
            self.fill(renderer, disc, radius, self.colours.mark);
            self.write(renderer, sign.to_owned(), disc, radius * 1.3, INK);
        }
    }

    fn fill(&self, renderer: &mut Renderer, area: Rectangle, radius: f32, colour: Color) {
        self.shape(renderer, area, border::rounded(radius / self.grid.scale()), colour);
    }

    fn shape(&self, renderer: &mut Renderer, area: Rectangle, border: Border, colour: Color) {
        renderer.fill_quad(
            renderer::Quad { bounds: self.grid.logical(area), border, ..Default::default() },
            colour,
        );
    }

    fn write(&self, renderer: &mut Renderer, content: String, area: Rectangle, size: f32, colour: Color) {
        let area: Rectangle = self.grid.logical(area);
        let text = text::Text {
            content,
            bounds: area.size(),
            size: (size / self.grid.scale()).into(),
            line_height: text::LineHeight::Relative(1.0),
            font: BOLD,
            align_x: text::Alignment::Center,
            align_y: alignment::Vertical::Center,
            shaping: text::Shaping::Auto,
            wrapping: text::Wrapping::None,
        };
        renderer.fill_text(text, area.center(), colour, area);
    }
}

fn arrow(direction: Direction) -> (&'static str, Vector) {
    match direction {
        Direction::Up => ("↑", Vector::new(0.0, -1.0)),
        Direction::Down => ("↓", Vector::new(0.0, 1.0)),
        Direction::Left => ("←", Vector::new(-1.0, 0.0)),
        Direction::Right => ("→", Vector::new(1.0, 0.0)),
    }
}

/// About how wide a label is. A Chinese character or a capital takes more room than a digit.
fn width_in_digits(label: &str) -> f32 {
    label
        .chars()
        .map(|sign| {
            if !sign.is_ascii() {
                1.6
            } else if sign.is_ascii_uppercase() {
                1.25
            } else {
                1.0
            }
        })
        .sum()
}
