//! The picture being drawn.

use fearless_simd::Level;

use super::blend::MAX_LANES;
use super::paint::{Gradient, Plain};
use super::sprite::{Placed, Tint};
use super::surface::Surface;
use super::{Color, Paint, Point, Rectangle, Shape, Sprite, figure, text};

/// Premultiplied 0xAARRGGBB pixels, row by row, and the clip that drawing keeps to.
#[derive(Debug)]
pub struct Canvas {
    /// The pixels, with room to start them on a cache line and for a vector to pass their end.
    storage: Vec<u32>,
    first: usize,
    width: u32,
    height: u32,
    clip: Rectangle,
    pub(super) level: Level,
}

impl Canvas {
    /// The longest side, in pixels. A longer one is cut to this.
    pub const MAX_SIDE: u32 = 16_384;

    /// A transparent canvas.
    pub fn new(width: u32, height: u32) -> Self {
        let (width, height) = (width.min(Self::MAX_SIDE), height.min(Self::MAX_SIDE));
        let storage = vec![0; (width * height) as usize + 2 * MAX_LANES];
        let first = (storage.as_ptr().addr() / size_of::<u32>()).wrapping_neg() % MAX_LANES;
        let clip = Rectangle::with_size(0, 0, width, height);
        Self { storage, first, width, height, clip, level: Level::new() }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn pixels(&self) -> &[u32] {
        &self.storage[self.first..][..(self.width * self.height) as usize]
    }

    pub fn bounds(&self) -> Rectangle {
        Rectangle::with_size(0, 0, self.width, self.height)
    }

    /// Later drawing changes only these pixels, and gives them the values that it would unclipped.
    pub fn set_clip(&mut self, clip: Rectangle) {
        self.clip = clip.intersection(&self.bounds());
    }

    /// Lays an anti-aliased shape over the picture.
    pub fn fill(&mut self, shape: &Shape, paint: &Paint) {
        let Some(surface) = self.surface(shape.bounds()) else {
            return;
        };
        match *paint {
            Paint::Solid(color) => figure::fill(surface, shape, Plain::new(color)),
            Paint::Linear { from, to, start, end } => {
                figure::fill(surface, shape, Gradient::linear(from, to, start, end));
            }
            Paint::Radial { centre, inner, outer, start, end } => {
                figure::fill(surface, shape, Gradient::radial(centre, inner, outer, start, end));
            }
        }
    }

    /// Lays a sprite over the picture, with its top left pixel at (`x`, `y`).
    pub fn blit(&mut self, sprite: &Sprite, x: i32, y: i32, opacity: u8) {
        self.place(sprite, x, y, Tint::opacity(opacity));
    }

    /// Writes one line. See [`text`] for `origin` and `size`.
    pub fn text(&mut self, line: &str, origin: Point, size: f32, color: Color) {
        text::draw(self, line, origin, size, color);
    }

    pub fn into_sprite(self) -> Sprite {
        Sprite::new(self.pixels(), self.width)
    }

    pub(super) fn clip(&self) -> Rectangle {
        self.clip
    }

    pub(super) fn place(&mut self, sprite: &Sprite, left: i32, top: i32, tint: Tint) {
        let (width, height) = sprite.size();
        if let Some(surface) = self.surface(Rectangle::with_size(left, top, width, height)) {
            surface.draw(Placed { sprite, left, top, tint });
        }
    }

    /// What the clip leaves of `bounds`, if anything.
    pub(super) fn surface(&mut self, bounds: Rectangle) -> Option<Surface<'_>> {
        let clip = self.clip.intersection(&bounds);
        let pixels = &mut self.storage[self.first..];
        let (stride, level) = (self.width as usize, self.level);
        (!clip.is_empty()).then_some(Surface { pixels, stride, clip, level })
    }
}
