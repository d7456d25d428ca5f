use super::look;
use crate::model::{Kind, Piece};
use crate::view::pen::Pen;
use crate::view::raster::Point;
use crate::view::scene::Scene;
use crate::view::theme::Theme;

/// All that decides the pixels of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    pub kind: Kind,
    pub piece: Piece,
    pub theme: Theme,
    /// The side of its cell, in pixels.
    pub size: u16,
    /// Clockwise, in degrees.
    pub turn: i16,
}

impl Figure {
    /// The side of the square that holds it and its shadow: an even number of pixels.
    pub fn side(self) -> u32 {
        let reach = if matches!(self.piece, Piece::Domino(..)) {
            1.05
        } else {
            look(self.kind).style().reach
        };
        2 * (f32::from(self.size) * reach).ceil() as u32 + 2
    }

    pub fn scene(self) -> Scene {
        let mut scene = Scene::new(self.side(), self.side());
        let pen = Pen::new(&mut scene, Point::new(0.5, 0.5) * self.side() as f32, self.size.into());
        look(self.kind).figure(
            pen.turned(f32::from(self.turn).to_radians()),
            self.piece,
            self.theme,
        );
        scene
    }
}
