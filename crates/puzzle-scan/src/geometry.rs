//! Points, rectangles and perspective.

use std::ops::{Add, Mul, Sub};

/// A place in an image, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Down.
    pub y: f32,
}

impl Point {
    /// The point `x` to the right and `y` down.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Positive if `other` points clockwise of `self`, as seen on a screen.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        let (x, y) = (width / 2.0, height / 2.0);
        Self { left: centre.x - x, top: centre.y - y, right: centre.x + x, bottom: centre.y + y }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn area(self) -> f32 {
        self.width() * self.height()
    }

    /// Its width over its height.
    pub fn shape(self) -> f32 {
        self.width() / self.height()
    }

    /// The largest central part of this shape.
    pub fn cropped(self, shape: f32) -> Self {
        let width = self.width().min(self.height() * shape);
        Self::around(self.centre(), width, width / shape)
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self::around(self.centre() * factor, self.width() * factor, self.height() * factor)
    }

    pub fn centre(self) -> Point {
        Point::new(self.left + self.right, self.top + self.bottom) * 0.5
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The area that both cover.
    pub fn overlap(self, other: Self) -> f32 {
        let across = self.right.min(other.right) - self.left.max(other.left);
        let down = self.bottom.min(other.bottom) - self.top.max(other.top);
        across.max(0.0) * down.max(0.0)
    }

    /// The furthest that a side is from the same side of `other`.
    pub fn distance(self, other: Self) -> f32 {
        let across = (self.left - other.left).abs().max((self.right - other.right).abs());
        across.max((self.top - other.top).abs()).max((self.bottom - other.bottom).abs())
    }

    pub fn corners(self) -> Corners {
        let Self { left, top, right, bottom } = self;
        [Point::new(left, top), Point::new(right, top), Point::new(right, bottom), Point::new(left, bottom)]
    }
}

/// A quadrilateral, clockwise from the top left.
pub type Corners = [Point; 4];

/// The mean lengths of a quadrilateral's opposite sides: its width, and its height.
pub fn extent([a, b, c, d]: Corners) -> (f32, f32) {
    (((b - a).length() + (c - d).length()) / 2.0, ((d - a).length() + (c - b).length()) / 2.0)
}

/// Whether every corner turns clockwise.
pub fn is_convex(corners: Corners) -> bool {
    let side = |from: usize| corners[(from + 1) % 4] - corners[from % 4];
    (0..4).all(|corner| side(corner).cross(side(corner + 1)) > 0.0)
}

/// The larger of two positive numbers over the smaller.
pub fn ratio(a: f32, b: f32) -> f32 {
    a.max(b) / a.min(b)
}

/// A perspective map of the plane: the first eight entries of its matrix, row by row. The ninth is 1.
#[derive(Clone, Copy, Debug)]
pub struct Homography(pub [f32; 8]);

impl Homography {
    /// The map of the unit square onto a convex quadrilateral.
    pub fn onto([a, b, c, d]: Corners) -> Self {
        let (skew, right, below) = (a - b + c - d, b - c, d - c);
        let (g, h) = (skew.cross(below) / right.cross(below), right.cross(skew) / right.cross(below));
        let (across, down) = (b - a + b * g, d - a + d * h);
        Self([across.x, down.x, a.x, across.y, down.y, a.y, g, h])
    }

    pub fn map(&self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        Point::new(a * x + b * y + c, d * x + e * y + f) * (g * x + h * y + 1.0).recip()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_unit_square_lands_on_the_corners_and_its_centre_where_the_diagonals_cross() {
        let corners = [(10.0, 20.0), (90.0, 5.0), (120.0, 99.0), (0.0, 70.0)].map(|(x, y)| Point::new(x, y));
        let map = Homography::onto(corners);
        let square = Rect { left: 0.0, top: 0.0, right: 1.0, bottom: 1.0 };
        for (from, to) in square.corners().into_iter().zip(corners) {
            assert!((map.map(from) - to).length() < 1e-3);
        }
        let [a, b, c, d] = corners.map(|corner| corner - map.map(square.centre()));
        assert!(a.cross(c).abs() < 0.1 && b.cross(d).abs() < 0.1);
    }
}
