//! Games played one after another with the same options.

use super::Referee;
use super::saving::Autosave;
use crate::model::{Match, Outcome};

/// The results of a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Tally {
    fn with(mut self, played: &Match) -> Self {
        match played.history.end().turn().outcome() {
            Some(Outcome::Win(winner)) => self.wins[winner] += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => {}
        }
        self
    }
}

impl Referee {
    /// The results so far, this game's included.
    pub fn tally(&self) -> Tally {
        self.banked().with(&self.current)
    }

    /// Starts the next game of the series, with a new seed.
    pub fn play_again(&mut self) {
        let next = Match::new(self.setup(), self.seats(), self.fresh_seed());
        (self.earlier, self.switched) = (self.banked(), false);
        self.previous = Some(self.begin(next, Autosave::default()));
    }

    /// Starts the next game with the players on each other's side. Their wins go with them.
    pub fn play_again_swapped(&mut self) {
        let (mut tally, [first, second]) = (self.tally(), self.seats());
        tally.wins.reverse();
        self.start(self.setup(), [second, first]);
        self.earlier = tally;
    }

    pub fn has_previous(&self) -> bool {
        self.previous.is_some()
    }

    /// Whether the earlier of the two games is on the board.
    pub fn is_switched(&self) -> bool {
        self.switched
    }

    /// Changes places with the game before this one; a second call comes back.
    pub fn switch_to_previous(&mut self) {
        if let Some((previous, autosave)) = self.previous.take() {
            let autosave = self.reclaim(autosave, &previous);
            self.previous = Some(self.begin(previous, autosave));
            self.switched = !self.switched;
        }
    }

    pub(super) fn end_series(&mut self) {
        (self.previous, self.earlier, self.switched) = (None, Tally::default(), false);
    }

    fn banked(&self) -> Tally {
        self.previous.iter().fold(self.earlier, |tally, (played, _)| tally.with(played))
    }
}
