//! Bitboards. Generic over the number of words, never over the size of the board.

mod bits;
mod grid;
mod layers;
mod members;
mod rays;
mod sides;

pub use bits::Bits;
pub use grid::Grid;
pub use layers::Layers;
pub use rays::Rays;
pub use sides::Sides;
