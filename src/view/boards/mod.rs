//! Where each game's things are, and how they look. One small file a game.

mod actors;
mod advice;
mod awari;
mod black_hole;
mod boxes;
mod chameleons;
mod drop_four;
mod enclosure;
mod figure;
mod go;
mod guides;
mod hunt;
mod last_move;
mod lesson;
mod look;
mod morris;
mod push;
mod robots;
mod stage;
mod tic_tac_toe;
mod tricky_five;

pub use advice::{describe_value, merit};
pub use figure::Figure;
pub use guides::Guides;
pub use lesson::Lesson;
pub use look::{Entrance, Exit, Look};
pub use stage::{Stage, extent, screen_way};

use crate::model::Kind;

pub fn look(kind: Kind) -> &'static dyn Look {
    match kind {
        Kind::Go => &go::Go,
        Kind::Enclosure => &enclosure::Enclosure,
        Kind::Morris => &morris::Morris,
        Kind::Boxes => &boxes::Boxes,
        Kind::Robots => &robots::Robots,
        Kind::Chameleons => &chameleons::Chameleons,
        Kind::BlackHole => &black_hole::BlackHole,
        Kind::TrickyFive => &tricky_five::TrickyFive,
        Kind::DropFour => &drop_four::DropFour,
        Kind::Push => &push::Push,
        Kind::Hunt => &hunt::Hunt,
        Kind::Awari => &awari::Awari,
        Kind::TicTacToe => &tic_tac_toe::TicTacToe,
    }
}
