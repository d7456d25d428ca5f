//! What the computer knows of each game.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::judge::{Judge, Key, margin};
use super::score::Score;
use crate::model::Rules;
use crate::model::games as g;

macro_rules! by_score {
    ($($game:ty, $by_margin:literal, $chance:expr $(, $words:ident)?;)*) => {$(
        impl$(<const $words: usize>)? Judge for $game {
            const BY_MARGIN: bool = $by_margin;

            fn cost(&self) -> u32 {
                150
            }

            fn clear_lead(&self) -> Score {
                300
            }

            fn chance_ahead(&self) -> bool {
                let chance: fn(&Self) -> bool = $chance;
                chance(self)
            }

            fn key(&self, state: &Self::State) -> u64 {
                Key::of(BuildHasherDefault::<DefaultHasher>::new().hash_one(state)).and_all(&[]).0
            }

            fn estimate(&self, state: &Self::State) -> Score {
                self.turn(state).player().map_or(0, |mover| margin(self, state, mover))
            }
        }
    )*};
}

by_score! {
    g::awari::Awari, true, |_| false;
    g::black_hole::BlackHole<W>, false, |_| false, W;
    g::boxes::Boxes<W>, true, |_| false, W;
    g::chameleons::Chameleons<W>, false, |_| false, W;
    g::drop_four::DropFour<W>, false, |_| false, W;
    g::enclosure::Enclosure<W>, true, |_| false, W;
    g::go::Go<W>, true, |_| false, W;
    g::hunt::Hunt<W>, false, |_| false, W;
    g::morris::Morris, false, |_| false;
    g::push::Push<W>, true, |_| false, W;
    g::tic_tac_toe::TicTacToe, false, |_| false;
    g::tricky_five::TrickyFive<W>, false, |rules| !rules.classic, W;
}
