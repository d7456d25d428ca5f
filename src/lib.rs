//! Thirteen two-player board games.

#[doc(hidden)]
pub mod view;
