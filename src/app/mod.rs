//! Wires the view, the model and persistence together.

mod folders;
mod open;

pub use folders::Folders;
pub use open::{open_file, open_stream};
