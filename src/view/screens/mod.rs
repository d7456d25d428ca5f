//! Each screen is a function from state to a page. None of them changes anything.

mod choice;
pub(super) mod dialogs;
pub(super) mod gallery;
pub(super) mod help;
mod history;
pub(super) mod notice;
mod options;
mod pad;
pub(super) mod panel;
pub(super) mod play;
mod players;
pub(super) mod saves;
pub(super) mod text_field;

pub use choice::Choice;
pub use help::HelpPage;

use super::page::{Cut, Page};
use super::raster::Area;

const NARROW_PANEL: f32 = 272.0;

/// Paints the background and the side panel, and gives the room on the left and in the panel.
fn split(page: &mut Page) -> (Area, Area) {
    let mut left = page.area;
    let panel = left.cut_right(panel_width(page.area.width), 0.0);
    page.fill(left, 0.0, page.colors.background);
    page.fill(panel, 0.0, page.colors.panel);
    page.fill(Area { width: 1.0, ..panel }, 0.0, page.colors.line);
    (left, panel.inset(if panel.width > NARROW_PANEL { 16.0 } else { 12.0 }))
}

fn panel_width(window_width: f32) -> f32 {
    if window_width < 1000.0 { NARROW_PANEL } else { 312.0 }
}

/// The first letter as a capital, since reasons are written to follow a colon.
fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
