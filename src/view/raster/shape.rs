//! The shapes that a canvas fills.

use super::geometry::covering_all;
use super::{Area, Point, Rectangle};

/// A shape at a fractional position. One that has no size, or is not finite, draws nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// With round caps.
    Line {
        from: Point,
        to: Point,
        width: f32,
    },
    Circle {
        centre: Point,
        radius: f32,
    },
    /// `radius` is the middle of the stroke.
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
    },
    /// Part of a ring, with round caps. The angles are those of [`Point::polar`].
    Arc {
        centre: Point,
        radius: f32,
        width: f32,
        start: f32,
        sweep: f32,
    },
    /// A rectangle with round corners, or a plain one at radius 0.
    Rounded {
        area: Area,
        radius: f32,
    },
    /// The outline of a rounded rectangle, inside the area.
    Frame {
        area: Area,
        radius: f32,
        width: f32,
    },
    /// A polygon that does not cross itself, in either direction.
    Polygon(Vec<Point>),
}

impl Shape {
    /// Covers every pixel that the shape can touch.
    pub fn bounds(&self) -> Rectangle {
        match *self {
            Self::Line { from, to, width } if width > 0.0 => covering_all(&[from, to], width / 2.0),
            Self::Circle { centre, radius } => covering_all(&[centre], radius),
            Self::Arc { start, sweep, .. } if !(start + sweep).is_finite() => Rectangle::new(),
            Self::Ring { centre, radius, width } | Self::Arc { centre, radius, width, .. }
                if width > 0.0 && radius >= 0.0 =>
            {
                covering_all(&[centre], radius + width / 2.0)
            }
            Self::Rounded { area, .. } => area.pixels(),
            Self::Frame { area, width, .. } if width > 0.0 => area.pixels(),
            Self::Polygon(ref points) => covering_all(points, 0.0),
            _ => Rectangle::new(),
        }
    }
}
