use crate::model::{Counter, Measure, Outcome, Snapshot};

/// Counts the moves in a row without progress; the hundredth draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stall(u8);

impl Stall {
    const LIMIT: u8 = 100;
    const WARNING: u8 = 30;

    /// Counts a move, and gives the draw if it is the last.
    #[inline(always)]
    pub fn count(&mut self, progress: bool) -> Option<Outcome> {
        self.0 = if progress { 0 } else { self.0 + 1 };
        (self.0 == Self::LIMIT).then_some(Outcome::Draw)
    }

    #[inline(always)]
    pub fn left(self) -> u8 {
        Self::LIMIT - self.0
    }

    pub fn describe(self, snapshot: &mut Snapshot) {
        if self.left() <= Self::WARNING {
            let left = self.left().into();
            snapshot.counters.push(Counter::Stall { measure: Measure::Moves, left });
        }
    }
}
