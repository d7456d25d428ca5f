//! Thirteen two-player board games, with fast rule cores for game AI.
//!
//! Start a game by name, list its moves and play one:
//!
//! ```
//! use kavics::{Game, Player, Turn};
//!
//! let mut game: Game = "drop-four rules=classic".parse()?;
//! let moves = game.legal_moves();
//! assert_eq!(moves.len(), 7);
//! game.play(moves[3])?;
//! assert_eq!(game.turn(), Turn::Player(Player::Second));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Game`] hides which game it is. For hot loops, [`Setup::visit`] runs generic code on the
//! game's own [`Rules`], over a `Copy` state, with no allocation and no dynamic call:
//!
//! ```
//! use kavics::{ActionSet, Rules, Setup, Visitor};
//!
//! struct Replies;
//!
//! impl Visitor for Replies {
//!     type Output = u32;
//!
//!     fn visit<R: Rules>(self, rules: R) -> u32 {
//!         let replies = |action| {
//!             let mut state = rules.start();
//!             rules.play(&mut state, action, &mut ());
//!             rules.actions(&state).count()
//!         };
//!         rules.actions(&rules.start()).iter().map(replies).sum()
//!     }
//! }
//!
//! assert_eq!("go size=9".parse::<Setup>()?.visit(Replies), 81 * 80);
//! # Ok::<(), kavics::RecordError>(())
//! ```

// The layers are open only to this package's own binary, tests and benches.
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod persistence;
#[doc(hidden)]
pub mod view;
#[doc(hidden)]
pub mod words;

pub use model::search::{Budget, Choice, Engine, Solution, Stop, Unsolvable, Value};
pub use model::{
    Action, ActionSet, Cell, Counter, Dice, Direction, Effect, Fault, Feature, Game, Instruction,
    Kind, Level, Measure, Move, OptionError, Options, Outcome, Piece, PlannedStep, Player,
    Playouts, RecordError, Refusal, Rules, Secrets, Setting, Setup, Sink, Site, Size, Sizes,
    Snapshot, Sowing, Spec, TicTacToe, Turn, Variant, Visitor,
};
pub use view::raster::Rectangle;
