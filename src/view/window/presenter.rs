//! Copies the canvas to the window, through softbuffer or pixels.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use crate::view::raster::Canvas;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Softbuffer,
    #[cfg(feature = "gpu")]
    Pixels,
}

pub struct Presenter {
    window: Arc<Window>,
    /// There until it fails.
    #[cfg(feature = "gpu")]
    gpu: Option<super::gpu::Gpu>,
    surface: Option<Surface<Arc<Window>, Arc<Window>>>,
}

impl Presenter {
    #[cfg_attr(not(feature = "gpu"), expect(unused_variables))]
    pub fn new(window: Arc<Window>, backend: Backend) -> Self {
        Self {
            window,
            #[cfg(feature = "gpu")]
            gpu: (backend == Backend::Pixels).then(Default::default),
            surface: None,
        }
    }

    /// Presents all of the canvas, since not every desktop keeps the last frame. If the GPU
    /// fails, `note` is told and softbuffer takes over.
    #[cfg_attr(not(feature = "gpu"), expect(unused_variables))]
    pub fn present(
        &mut self,
        canvas: &Canvas,
        note: &dyn Fn(Message),
    ) -> Result<(), SoftBufferError> {
        let Some((width, height)) =
            NonZeroU32::new(canvas.width()).zip(NonZeroU32::new(canvas.height()))
        else {
            return Ok(());
        };
        self.window.pre_present_notify();
        #[cfg(feature = "gpu")]
        if let Some(gpu) = &mut self.gpu {
            let Err(cause) = gpu.present(&self.window, canvas) else { return Ok(()) };
            self.gpu = None;
            note(Message::new("gpu-failed").text("cause", cause));
        }
        let connect =
            || Surface::new(&Context::new(Arc::clone(&self.window))?, Arc::clone(&self.window));
        let surface = self.surface.take().map_or_else(connect, Ok)?;
        let surface = self.surface.insert(surface);
        surface.resize(width, height)?;
        let mut buffer = surface.buffer_mut()?;
        // The top byte stays opaque: screens ignore it, but weston's screenshots do not.
        buffer.iter_mut().zip(canvas.pixels()).for_each(|(target, pixel)| *target = *pixel);
        buffer.present()
    }
}
