//! Presenting through pixels.

use std::error::Error;
use std::sync::{Arc, OnceLock};

use pixels::wgpu::{BlendState, TextureFormat};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use winit::window::Window;

use crate::view::raster::Canvas;

#[derive(Default)]
pub struct Gpu {
    pixels: Option<(Pixels<'static>, (u32, u32))>,
    /// What the driver reported, which would be a panic if nobody took it.
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    pub fn present(&mut self, window: &Arc<Window>, canvas: &Canvas) -> Result<(), Box<dyn Error>> {
        let (width, height) = (canvas.width(), canvas.height());
        let connected = self.pixels.take().map_or_else(|| self.connect(window), Ok)?;
        let (pixels, size) = self.pixels.insert(connected);
        if std::mem::replace(size, (width, height)) != (width, height) {
            pixels.resize_surface(width, height)?;
            pixels.resize_buffer(width, height)?;
        }
        for (target, pixel) in pixels.frame_mut().chunks_exact_mut(4).zip(canvas.pixels()) {
            target.copy_from_slice(&pixel.to_le_bytes());
        }
        pixels.render()?;
        self.fault
            .get()
            .map_or(Ok(()), |fault| Err(fault.lines().next().unwrap_or_default().into()))
    }

    fn connect(
        &self,
        window: &Arc<Window>,
    ) -> Result<(Pixels<'static>, (u32, u32)), pixels::Error> {
        // Any other format or blending shows black, or washes the colours out.
        let pixels = PixelsBuilder::new(1, 1, SurfaceTexture::new(1, 1, Arc::clone(window)))
            .texture_format(TextureFormat::Bgra8UnormSrgb)
            .blend_state(BlendState::REPLACE)
            .build()?;
        let fault = Arc::clone(&self.fault);
        pixels
            .device()
            .on_uncaptured_error(Arc::new(move |error| drop(fault.set(error.to_string()))));
        Ok((pixels, (1, 1)))
    }
}
