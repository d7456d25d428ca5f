//! The computer player.

use super::Rules;
use super::game::Typed;

/// Rules that the computer can play.
pub trait Playable: Rules {}

impl<R: Rules> Playable for R {}

/// The search's part of a position whose type is erased.
pub(super) trait Searchable {}

impl<R: Playable> Searchable for Typed<R> {}
