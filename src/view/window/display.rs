//! Chooses between Wayland and X11 beforehand: winit allows one attempt, and panics on some
//! missing libraries.

use std::env;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use winit::event_loop::EventLoopBuilder;
use winit::platform::wayland::EventLoopBuilderExtWayland;
use winit::platform::x11::EventLoopBuilderExtX11;

use crate::words::Message;

/// A library's name, its Debian package, and whether it loads.
type Library = (&'static str, &'static str, fn() -> bool);

const KEYBOARD: Library =
    ("libxkbcommon", "libxkbcommon0", || xkbcommon_dl::xkbcommon_option().is_some());

const WAYLAND: &[Library] =
    &[("libwayland-client", "libwayland-client0", wayland_sys::client::is_lib_available), KEYBOARD];

const X11: &[Library] = &[
    ("libX11", "libx11-6", || x11_dl::xlib::Xlib::open().is_ok()),
    ("libX11-xcb", "libx11-xcb1", || x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()),
    ("libXcursor", "libxcursor1", || x11_dl::xcursor::Xcursor::open().is_ok()),
    ("libXi", "libxi6", || x11_dl::xinput2::XInput2::open().is_ok()),
    KEYBOARD,
    ("libxkbcommon-x11", "libxkbcommon-x11-0", || {
        xkbcommon_dl::x11::xkbcommon_x11_option().is_some()
    }),
];

pub fn choose(builder: &mut EventLoopBuilder<()>) -> Result<(), Message> {
    let wayland = compositor_answers().then(|| require(WAYLAND));
    match wayland {
        Some(Ok(())) => builder.with_wayland(),
        _ if variable("DISPLAY").is_some() => require(X11).map(|()| builder.with_x11())?,
        Some(missing) => return missing,
        None => return Err("no-display".into()),
    };
    Ok(())
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// `WAYLAND_DISPLAY` often outlives its compositor.
fn compositor_answers() -> bool {
    let socket = |name| variable("XDG_RUNTIME_DIR").unwrap_or_default().join(name);
    variable("WAYLAND_SOCKET").is_some()
        || variable("WAYLAND_DISPLAY").is_some_and(|name| UnixStream::connect(socket(name)).is_ok())
}

fn require(libraries: &[Library]) -> Result<(), Message> {
    libraries.iter().find(|(_, _, loads)| !loads()).map_or(Ok(()), |(library, package, _)| {
        Err(Message::new("missing-library").text("library", library).text("package", package))
    })
}
