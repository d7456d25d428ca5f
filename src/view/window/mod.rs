//! Shows the interface in a real window. It translates events and presents pixels, nothing more.

mod clipboard;
#[cfg(target_os = "linux")]
mod display;
#[cfg(feature = "gpu")]
mod gpu;
mod keys;
mod placement;
#[cfg(target_os = "linux")]
mod portal;
mod presenter;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::{ElementState, Ime, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::{Fullscreen, Icon, Window, WindowId};

use self::clipboard::Clipboard;
pub use self::presenter::Backend;
use self::presenter::Presenter;
use super::icons;
use super::input::{Input, Wish};
use super::interface::Interface;
use super::painter::{self, Painter};
use super::raster::Point;
use super::scene::Scene;
use super::theme::Theme;
use crate::words::Message;

const ICON_SIDE: u32 = 64;
const LINES_A_NOTCH: f32 = 2.0;
/// Touchpads scroll in pixels.
const PIXELS_A_LINE: f64 = 32.0;

/// A connection to the display.
pub struct Desktop(EventLoop<()>);

impl Desktop {
    pub fn connect() -> Result<Self, Message> {
        let mut builder = EventLoop::builder();
        #[cfg(target_os = "linux")]
        display::choose(&mut builder)?;
        builder.build().map(Self).map_err(|_| "no-display".into())
    }

    /// Runs until the window is closed. `note` is told what goes wrong without ending it.
    pub fn show(
        self,
        interface: Interface,
        backend: Backend,
        note: &dyn Fn(Message),
    ) -> Result<(), Message> {
        let mut shell = Shell {
            interface,
            backend,
            note,
            started: Instant::now(),
            open: None,
            painter: Painter::default(),
            clipboard: Clipboard::default(),
            modifiers: ModifiersState::empty(),
            failure: None,
        };
        self.0.run_app(&mut shell).map_err(failed)?;
        shell.failure.map_or(Ok(()), Err)
    }
}

fn failed(cause: impl ToString) -> Message {
    // winit starts its reasons with the place in its own source.
    let cause = cause.to_string();
    let plain = cause.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    Message::new("window-failed").text("cause", plain.map_or(&*cause, |(_, reason)| reason))
}

struct Shell<'a> {
    interface: Interface,
    backend: Backend,
    note: &'a dyn Fn(Message),
    started: Instant,
    open: Option<OpenWindow>,
    painter: Painter,
    clipboard: Clipboard,
    modifiers: ModifiersState,
    failure: Option<Message>,
}

/// The window, and what it was last told.
struct OpenWindow {
    presenter: Presenter,
    window: Arc<Window>,
    scene: Rc<Scene>,
    title: String,
    takes_text: bool,
}

impl Shell<'_> {
    fn give(&mut self, input: Input) {
        self.interface.handle(input, self.started.elapsed());
    }

    fn open_window(&mut self, events: &ActiveEventLoop) -> Result<(), Message> {
        let (title, logo) = (self.interface.title(), painter::render(&icons::logo(ICON_SIDE)));
        let screen = events.primary_monitor().or_else(|| events.available_monitors().next());
        let attributes = Window::default_attributes()
            .with_title(&title)
            .with_inner_size(placement::within(screen, self.interface.natural_size()))
            .with_window_icon(Icon::from_rgba(painter::rgba(&logo), ICON_SIDE, ICON_SIDE).ok());
        // The name ties the window to its desktop entry, on X11 too.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes, "kavics", "kavics",
        );
        let window = Arc::new(events.create_window(attributes).map_err(failed)?);
        #[cfg(target_os = "linux")]
        let theme = portal::theme().map(Input::SystemTheme);
        #[cfg(not(target_os = "linux"))]
        let theme = window.theme().map(system_theme);
        theme.into_iter().for_each(|theme| self.give(theme));
        let presenter = Presenter::new(Arc::clone(&window), self.backend);
        self.open =
            Some(OpenWindow { presenter, window, scene: Rc::default(), title, takes_text: false });
        self.measure();
        Ok(())
    }

    /// Not every desktop reports a new size, so it is read before each frame too.
    fn measure(&mut self) {
        if let Some(OpenWindow { window, .. }) = &self.open {
            let (size, scale) = (window.inner_size(), window.scale_factor() as f32);
            self.give(Input::Resized { width: size.width, height: size.height, scale });
        }
    }

    fn redraw(&mut self) -> Result<(), Message> {
        self.measure();
        let Some(open) = &mut self.open else { return Ok(()) };
        open.scene = self.interface.scene();
        self.painter.paint(Rc::clone(&open.scene));
        open.presenter.present(self.painter.canvas(), self.note).map_err(failed)
    }

    fn grant(&mut self, wish: Wish, window: &Window, events: &ActiveEventLoop) {
        match wish {
            Wish::Quit => events.exit(),
            Wish::Copy(text) => {
                self.clipboard.copy(text).into_iter().for_each(|failure| self.give(failure))
            }
            Wish::Paste => {
                let pasted = self.clipboard.paste();
                self.give(pasted);
            }
            Wish::Fit(width, height) => {
                placement::fit(window, (width, height));
                window.request_redraw();
            }
            Wish::ToggleFullScreen => {
                window.set_fullscreen(window.fullscreen().xor(Some(Fullscreen::Borderless(None))));
            }
        }
    }

    fn stop_on_failure(&mut self, result: Result<(), Message>, events: &ActiveEventLoop) {
        if let Err(failure) = result {
            self.failure.get_or_insert(failure);
            events.exit();
        }
    }
}

impl ApplicationHandler for Shell<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.open.is_none() {
            let opened = self.open_window(events);
            self.stop_on_failure(opened, events);
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => {
                let drawn = self.redraw();
                self.stop_on_failure(drawn, events);
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.measure(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                keys::inputs(&event, self.modifiers).for_each(|input| self.give(input));
            }
            other => plain_input(other).into_iter().for_each(|input| self.give(input)),
        }
        let Some(window) = self.open.as_ref().map(|open| Arc::clone(&open.window)) else { return };
        while let Some(wish) = self.interface.next_wish() {
            self.grant(wish, &window, events);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(open) = &mut self.open else { return };
        self.interface.tick(self.started.elapsed());
        if !Rc::ptr_eq(&open.scene, &self.interface.scene()) {
            open.window.request_redraw();
        }
        let (title, takes_text) = (self.interface.title(), self.interface.takes_text());
        if open.title != title {
            open.window.set_title(&title);
        }
        if open.takes_text != takes_text {
            open.window.set_ime_allowed(takes_text);
        }
        (open.title, open.takes_text) = (title, takes_text);
        events.set_control_flow(
            self.interface.rest().map_or(ControlFlow::Wait, ControlFlow::wait_duration),
        );
    }

    /// On macOS, Cmd+Q ends the process right after this.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
        self.interface.close().into_iter().for_each(self.note);
        self.clipboard = Clipboard::default();
    }
}

/// The input that an event means, where no state is needed to tell.
fn plain_input(event: WindowEvent) -> Option<Input> {
    Some(match event {
        WindowEvent::CursorMoved { position, .. } => {
            Input::PointerMoved(Point::new(position.x as f32, position.y as f32))
        }
        WindowEvent::CursorLeft { .. } => Input::PointerLeft,
        WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => match state {
            ElementState::Pressed => Input::Pressed,
            ElementState::Released => Input::Released,
        },
        WindowEvent::MouseWheel { delta, .. } => Input::Scrolled(match delta {
            MouseScrollDelta::LineDelta(_, notches) => -notches * LINES_A_NOTCH,
            MouseScrollDelta::PixelDelta(by) => (-by.y / PIXELS_A_LINE) as f32,
        }),
        WindowEvent::Ime(Ime::Commit(text)) => Input::Typed(text),
        WindowEvent::DroppedFile(path) => Input::Dropped(path),
        WindowEvent::ThemeChanged(theme) => system_theme(theme),
        _ => return None,
    })
}

fn system_theme(theme: winit::window::Theme) -> Input {
    Input::SystemTheme(match theme {
        winit::window::Theme::Light => Theme::Light,
        winit::window::Theme::Dark => Theme::Dark,
    })
}
