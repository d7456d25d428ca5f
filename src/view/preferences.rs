use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::theme::Theme;
use crate::model::{Kind, Level, Seat, Setup};
use crate::words::Language;

/// What the window remembers from one run to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub motion: bool,
    /// The key of the game started last.
    last_game: String,
    /// By each game's key. All is kept as text, so that a value from a newer release does no harm.
    games: BTreeMap<String, Remembered>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Remembered {
    setup: String,
    seats: [String; 2],
}

/// What the picker offers until a game has been played otherwise.
pub const FIRST_OFFER: [Seat; 2] = [Seat::Human, Seat::Computer(Level::Easy)];

impl Default for Preferences {
    fn default() -> Self {
        let games = BTreeMap::new();
        Self { theme: None, language: None, motion: true, last_game: String::new(), games }
    }
}

impl Preferences {
    pub fn last_game(&self) -> Kind {
        self.last_game.parse().unwrap_or(Kind::Go)
    }

    /// The options and seats last chosen for a game.
    pub fn choices(&self, kind: Kind) -> (Setup, [Seat; 2]) {
        let remembered = self.games.get(<&str>::from(kind)).and_then(|game| {
            let setup = game.setup.parse().ok().filter(|setup: &Setup| setup.kind() == kind)?;
            Some((setup, [game.seats[0].parse().ok()?, game.seats[1].parse().ok()?]))
        });
        remembered.unwrap_or((kind.into(), FIRST_OFFER))
    }

    pub fn remember(&mut self, setup: Setup, seats: [Seat; 2]) {
        self.last_game = setup.kind().to_string();
        let game = Remembered { setup: setup.to_string(), seats: seats.map(|it| it.to_string()) };
        self.games.insert(self.last_game.clone(), game);
    }
}
