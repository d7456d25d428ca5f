//! The whole interface, with no window: scripted clicks and keys go in, and scenes come out.

mod files;
mod keyboard;
mod looks;
mod monkey;
mod mouse;
mod time;
mod tour;
pub mod user;
