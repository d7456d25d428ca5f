//! Wires the view, the model and persistence together.

mod desk;
mod folders;
mod open;
mod picture;
mod settings;

pub use desk::interface;
pub use folders::Folders;
pub use open::{open_file, open_stream};
pub use picture::{encode_png, picture};
