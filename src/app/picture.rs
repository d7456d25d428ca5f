//! The window as a picture, drawn with no display.

use std::time::Duration;

use png::{ColorType, Compression, Encoder, EncodingError};

use super::{Folders, interface};
use crate::model::{Match, Referee};
use crate::persistence::MemoryStore;
use crate::view::input::Input;
use crate::view::interface::Appearance;
use crate::view::painter;
use crate::view::raster::Canvas;

/// The whole window on a game, at a size in pixels or else at the one that suits the board.
pub fn picture(game: Match, size: Option<(u32, u32)>, appearance: Appearance) -> Canvas {
    let mut referee = Referee::new(Box::new(MemoryStore::default()), game.seed).without_autosave();
    referee.open(game);
    let mut interface = interface(referee, &Folders::default(), appearance);
    let natural = interface.natural_size();
    let (width, height) = size.unwrap_or((natural.0 as u32, natural.1 as u32));
    interface.handle(Input::Resized { width, height, scale: 1.0 }, Duration::ZERO);
    interface.skip_animation();
    painter::render(&interface.scene())
}

pub fn encode_png(canvas: &Canvas, compression: Compression) -> Result<Vec<u8>, EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, canvas.width(), canvas.height());
    encoder.set_color(ColorType::Rgba);
    encoder.set_compression(compression);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&painter::rgba(canvas))?;
    writer.finish()?;
    Ok(bytes)
}
