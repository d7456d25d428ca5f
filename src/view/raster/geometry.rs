//! Fractional points and areas, in pixels. The y axis points down.

use std::ops::{Add, Mul, Sub};

use super::Rectangle;

/// A position or an offset. The centre of the top left pixel is (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// Angle 0 points right, and angles grow clockwise on the screen.
    pub fn polar(radius: f32, radians: f32) -> Self {
        Self::new(radius, 0.0).rotated(radians)
    }

    pub fn lerp(self, other: Self, t: f32) -> Self {
        self * (1.0 - t) + other * t
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// Turned clockwise about the origin.
    pub fn rotated(self, radians: f32) -> Self {
        let (sin, cos) = radians.sin_cos();
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    pub fn round(self) -> Self {
        Self::new(self.x.round(), self.y.round())
    }

    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(super) fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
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

/// An upright box, given by its top left corner and its size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn centre(&self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn right(&self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(&self) -> f32 {
        self.y + self.height
    }

    /// Moves every edge inwards, no further than the centre; a negative distance grows the area.
    pub fn inset(&self, by: f32) -> Self {
        let (across, down) = (by.min(self.width / 2.0), by.min(self.height / 2.0));
        Self::new(
            self.x + across,
            self.y + down,
            self.width - 2.0 * across,
            self.height - 2.0 * down,
        )
    }

    /// The right and bottom edges are outside, so that neighbouring areas share no point.
    pub fn contains(&self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Moves each edge to the nearest whole pixel.
    pub fn round(&self) -> Self {
        let (x, y) = (self.x.round(), self.y.round());
        Self::new(x, y, self.right().round() - x, self.bottom().round() - y)
    }

    /// Every pixel that the area touches; none if it has no size or is not finite.
    pub fn pixels(&self) -> Rectangle {
        covering(Point::new(self.x, self.y), Point::new(self.right(), self.bottom()))
    }
}

/// The pixels between a top left and a bottom right corner.
pub(super) fn covering(min: Point, max: Point) -> Rectangle {
    if !(min.is_finite() && max.is_finite() && min.x < max.x && min.y < max.y) {
        return Rectangle::new();
    }
    let last = |edge: f32| (edge.ceil() as i32).saturating_sub(1);
    Rectangle::spanning(min.x.floor() as i32, min.y.floor() as i32, last(max.x), last(max.y))
}

/// The pixels of the box that reaches `margin` beyond all the points.
pub(super) fn covering_all(points: &[Point], margin: f32) -> Rectangle {
    let (mut min, mut max) = (Point::new(f32::MAX, f32::MAX), Point::new(f32::MIN, f32::MIN));
    for point in points {
        if !point.is_finite() {
            return Rectangle::new();
        }
        min = Point::new(min.x.min(point.x), min.y.min(point.y));
        max = Point::new(max.x.max(point.x), max.y.max(point.y));
    }
    let margin = Point::new(margin, margin);
    covering(min - margin, max + margin)
}
