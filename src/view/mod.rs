//! What people see and touch. Every screen is built at run time from what the model shows.

mod animator;
pub mod boards;
pub mod command;
pub mod console;
mod damage;
pub mod icons;
pub mod input;
pub mod interface;
mod page;
pub mod painter;
mod pen;
pub mod phrases;
pub mod picker;
pub mod preferences;
pub mod raster;
pub mod scene;
pub mod screens;
pub mod theme;
#[cfg(feature = "window")]
pub mod window;
