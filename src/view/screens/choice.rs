//! The changes that the picker can make to the next game.

use crate::model::{Level, Options, Player, Seat, Setting, Setup, Size, Sowing, Variant};
use crate::view::preferences::FIRST_OFFER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Size(Size),
    /// So many allowed steps wider and higher.
    Grow(i8, i8),
    /// Go's short game, or its full one.
    Short(bool),
    MoreRounds(i8),
    MoreStones(i8),
    Direction(Sowing),
    Rules(Variant),
    TwoPeople(bool),
    NextSeat(Player, i8),
}

/// The seats that the window offers.
pub fn offered_seats() -> impl Iterator<Item = Seat> + Clone {
    Seat::ALL.into_iter().filter(|&seat| seat != Seat::Random)
}

pub fn is_short(setup: Setup) -> bool {
    setup.rounds() == u16::from(setup.size().rows)
}

impl Choice {
    /// The game and the seats after this choice; none if the game does not allow it.
    pub fn apply(self, setup: Setup, mut seats: [Seat; 2]) -> Option<(Setup, [Seat; 2])> {
        let mut options = stated(setup);
        let resized = |size: Size| {
            let rounds = options.rounds.filter(|_| is_short(setup)).map(|_| size.rows.into());
            Options { size: Some(size), rounds, ..options }
        };
        match self {
            Self::Size(size) => options = resized(size),
            Self::Grow(wider, higher) => {
                let (size, step) = (setup.size(), setup.kind().spec().sizes?.step as i8);
                let columns = size.columns.checked_add_signed(wider * step)?;
                options = resized(Size::new(columns, size.rows.checked_add_signed(higher * step)?));
            }
            Self::Short(short) => options.rounds = short.then_some(setup.size().rows.into()),
            Self::MoreRounds(more) => {
                let (least, most) = Options::ROUNDS.into_inner();
                options.rounds =
                    Some(setup.rounds().saturating_add_signed(more.into()).clamp(least, most));
            }
            Self::MoreStones(more) => {
                options.stones = Some(setup.stones().checked_add_signed(more)?)
            }
            Self::Direction(sowing) => options.direction = Some(sowing),
            Self::Rules(rules) if options.rules == Some(rules) => {}
            // Each set of rules has defaults of its own.
            Self::Rules(rules) => options = Options { rules: Some(rules), ..Options::default() },
            Self::TwoPeople(true) => seats = [Seat::Human; 2],
            Self::TwoPeople(false) if seats == [Seat::Human; 2] => seats = FIRST_OFFER,
            Self::TwoPeople(false) => {}
            Self::NextSeat(player, by) => {
                let count = offered_seats().count() as isize;
                let place = offered_seats().position(|seat| seat == seats[player]).unwrap_or(0);
                let next = (place as isize + isize::from(by)).rem_euclid(count) as usize;
                seats[player] = offered_seats().nth(next).unwrap_or(Seat::Computer(Level::Easy));
            }
        }
        Some((Setup::new(setup.kind(), options).ok()?, seats))
    }
}

fn stated(setup: Setup) -> Options {
    let has = |wanted| setup.settings().any(|setting| setting == wanted);
    let rules = if setup.is_classic() { Variant::Classic } else { Variant::Standard };
    Options {
        size: has(Setting::Size).then_some(setup.size()),
        rounds: has(Setting::Rounds).then_some(setup.rounds()),
        stones: has(Setting::Stones).then_some(setup.stones()),
        direction: has(Setting::Direction).then_some(setup.sowing()),
        rules: has(Setting::Rules).then_some(rules),
    }
}
