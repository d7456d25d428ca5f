//! Keeps the window on its screen.

use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::monitor::MonitorHandle;
use winit::window::Window;

/// What is left to the title bar and the desktop's panels, in logical pixels.
const RESERVED: (f32, f32) = (16.0, 88.0);

/// As much of a logical size as the screen has room for.
pub fn within(screen: Option<MonitorHandle>, (width, height): (f32, f32)) -> LogicalSize<f32> {
    let room = screen.map(|screen| screen.size().to_logical::<f32>(screen.scale_factor()));
    // A screen may report no size, and a window of none aborts on Wayland.
    match room.filter(|room| room.width > 2.0 * RESERVED.0 && room.height > 2.0 * RESERVED.1) {
        Some(room) => LogicalSize::new(
            width.min(room.width - RESERVED.0),
            height.min(room.height - RESERVED.1),
        ),
        None => LogicalSize::new(width, height),
    }
}

/// Resizes the window, unless a person has made it fill the screen.
pub fn fit(window: &Window, wanted: (f32, f32)) {
    if window.is_maximized() || window.fullscreen().is_some() {
        return;
    }
    let size = within(window.current_monitor(), wanted).to_physical::<i32>(window.scale_factor());
    let (outer, inner) = (window.outer_size().cast::<i32>(), window.inner_size().cast::<i32>());
    if let (Some(screen), Ok(corner)) = (window.current_monitor(), window.outer_position()) {
        let (origin, room) = (screen.position(), screen.size().cast::<i32>());
        let spare_width = room.width - size.width - (outer.width - inner.width);
        let spare_height = room.height - size.height - (outer.height - inner.height);
        let x = corner.x.min(origin.x + spare_width.max(0));
        let moved = PhysicalPosition::new(x, corner.y.min(origin.y + spare_height.max(0)));
        if moved != corner {
            window.set_outer_position(moved);
        }
    }
    // Whatever comes of it is read before the next frame.
    let _ = window.request_inner_size(size);
}
