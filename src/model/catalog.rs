//! The list of games. Menus, commands, tests and benches all loop over it.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::games;
use super::search::Playable;
use super::spec::{Form, Setting, Sizes, Spec};
use super::{Setup, Size};

/// One of the games. It displays as, and parses from, its key: `go`, `drop-four`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Go,
    Enclosure,
    Morris,
    Boxes,
    Robots,
    Chameleons,
    BlackHole,
    TrickyFive,
    DropFour,
    Push,
    Hunt,
    Awari,
    TicTacToe,
}

/// Code that runs on the rules of whichever game a [`Setup`] names, with no dynamic calls inside.
pub trait Visitor {
    /// What the code gives back.
    type Output;

    /// Runs the code. An implementation may ask for no more than `R: Rules`.
    fn visit<R: Playable>(self, rules: R) -> Self::Output;
}

impl Kind {
    /// Every game, in the order of the menus.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The game's sizes, options and notation.
    pub fn spec(self) -> Spec {
        use Form::{At, Drop, Instruct, Pair, Pass, Push, Ready, Remove};
        use Setting::{Direction, Rounds, Rules, Stones};
        let square = |offered: [u8; 3], allowed| Sizes::new(offered.map(Size::square), allowed);
        match self {
            Self::Go => Spec::new(square([5, 9, 19], 3..=19), &[At]).options(&[Rounds]),
            Self::Enclosure => Spec::new(square([6, 8, 10], 4..=12), &[Pair]),
            Self::Morris => Spec::fixed(7, &[At, Pair, Remove, Pass]).options(&[Rules]),
            Self::Boxes => Spec::new(square([3, 5, 9], 2..=11).oblong(), &[Pair]),
            Self::Robots => Spec::new(square([4, 6, 8], 4..=12).by_twos(), &[Instruct, Ready]),
            Self::Chameleons => Spec::new(square([3, 5, 7], 3..=11).by_twos(), &[Pair, Pass]),
            Self::BlackHole => {
                Spec::new(square([5, 7, 9], 5..=13).by_twos(), &[Pair, Pass]).restarting()
            }
            Self::TrickyFive => {
                let sizes = square([6, 10, 14], 5..=19).classic(Size::square(15));
                Spec::new(sizes, &[At, Remove]).options(&[Rules]).restarting()
            }
            Self::DropFour => {
                let offered = [Size::new(8, 5), Size::new(10, 6), Size::new(12, 7)];
                let sizes = Sizes::new(offered, 4..=19).oblong().classic(Size::new(7, 6));
                Spec::new(sizes, &[Drop]).options(&[Rules]).restarting()
            }
            Self::Push => Spec::new(square([3, 4, 6], 3..=8), &[At, Push]).restarting(),
            Self::Hunt => Spec::new(square([3, 5, 7], 3..=11).by_twos(), &[Pair]).restarting(),
            Self::Awari => {
                let sizes = square([4, 8, 12], 4..=14).by_twos().classic(Size::square(12));
                Spec::new(sizes, &[At]).options(&[Stones, Direction, Rules]).restarting()
            }
            Self::TicTacToe => Spec::fixed(3, &[At]),
        }
    }
}

impl Setup {
    /// Runs `visitor` on this game's rule core, in the fewest words that hold its board.
    pub fn visit<V: Visitor>(&self, visitor: V) -> V::Output {
        let Size { columns, rows } = self.board();
        let words = ((usize::from(columns) + 1) * usize::from(rows)).div_ceil(64);
        macro_rules! fitted {
            ($file:ident :: $game:ident, $($fewer:literal)* ; $most:literal) => {
                match words {
                    $(_ if words <= $fewer => visitor.visit(games::$file::$game::<$fewer>::new(self)),)*
                    _ => visitor.visit(games::$file::$game::<$most>::new(self)),
                }
            };
        }
        match self.kind() {
            Kind::Go => fitted!(go::Go, 1 2 4; 6),
            Kind::Enclosure => fitted!(enclosure::Enclosure, 1 2; 3),
            Kind::Morris => visitor.visit(games::morris::Morris::new(self)),
            Kind::Boxes => fitted!(boxes::Boxes, 1; 3),
            Kind::Robots => visitor.visit(games::robots::Robots::new(self)),
            Kind::Chameleons => fitted!(chameleons::Chameleons, 1; 3),
            Kind::BlackHole => fitted!(black_hole::BlackHole, 1 2; 3),
            Kind::TrickyFive => fitted!(tricky_five::TrickyFive, 2 4; 6),
            Kind::DropFour => fitted!(drop_four::DropFour, 1 2; 6),
            Kind::Push => fitted!(push::Push, 1; 2),
            Kind::Hunt => fitted!(hunt::Hunt, 1; 3),
            Kind::Awari => visitor.visit(games::awari::Awari::new(self)),
            Kind::TicTacToe => visitor.visit(games::tic_tac_toe::TicTacToe),
        }
    }
}
