//! A software rasterizer that knows nothing of games.
//!
//! A [`Shape`] becomes a figure, which says how much of each pixel it covers; a [`Paint`] becomes
//! an ink, which gives each pixel a colour; a surface blends the two, a vector of pixels at a time.
//!
//! Invariant: a pixel's value depends neither on the clip nor on the CPU's vector width.

mod batch;
mod blend;
mod canvas;
mod color;
mod figure;
mod geometry;
mod paint;
mod rectangle;
mod shape;
mod sprite;
mod surface;
#[cfg(test)]
mod tests;
pub mod text;

pub use canvas::Canvas;
pub use color::Color;
pub use geometry::{Area, Point};
pub use paint::Paint;
pub use rectangle::Rectangle;
pub use shape::Shape;
pub use sprite::Sprite;
pub use text::Align;
