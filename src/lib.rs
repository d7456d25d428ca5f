#![doc = include_str!("../docs/library.md")]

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

#[cfg(doctest)]
#[doc = include_str!("../docs/rectangle.md")]
struct RectanglePage;
