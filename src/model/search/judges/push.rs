//! Push: pebbles, their distance from the edge, and the rows that can be shoved over it.

use super::{leading_to, offer_each, weigh};
use crate::model::board::{Bits, Layers};
use crate::model::games::push::{Push, State};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, Tally, count, lead, margin};
use crate::model::search::score::{POINT, Score, Span};
use crate::model::{Direction, Rules};

impl<const WORDS: usize> Push<WORDS> {
    /// The last cells in a direction.
    #[inline(always)]
    fn edge(&self, way: Direction) -> Bits<WORDS> {
        self.grid.all & !self.grid.before(self.grid.all, way)
    }
}

impl<const WORDS: usize> Judge for Push<WORDS> {
    type Notes = ();

    const BY_MARGIN: bool = true;
    const CAPTURE_DEPTH: i32 = 4;

    fn cost(&self) -> u32 {
        30 + 40 * WORDS as u32
    }

    fn clear_lead(&self) -> Score {
        3 * POINT / 2
    }

    #[inline(always)]
    fn notes(&self, _: &State<WORDS>) {}

    #[inline(always)]
    fn key(&self, state: &State<WORDS>, (): &()) -> u64 {
        Key::of(state.pushes.into()).and_all(&state.pebbles[0].0).and_all(&state.pebbles[1].0).0
    }

    #[inline(always)]
    fn bounds(&self, state: &State<WORDS>, (): &()) -> Span {
        let (mover, left) = (state.mover(), self.push_limit - state.pushes);
        let Span { lower, upper } = Span::around(margin(self, state, mover), left.into());
        let [own, opposing] = [mover, mover.other()].map(|side| POINT * count(state.pebbles[side]));
        Span::new(lower.max(-opposing), upper.min(own))
    }

    #[inline(always)]
    fn estimate(&self, state: &State<WORDS>, (): &()) -> Score {
        let Tally([rim, corners]) = Tally::of(Direction::ALL.map(|way| self.edge(way)));
        let second_ring = self.grid.neighbours(rim) | rim;
        let exposure = |pebbles: Bits<WORDS>| {
            22 * count(pebbles & rim)
                + 6 * count(pebbles & corners)
                + 8 * count(pebbles & second_ring)
        };
        let (mover, left) = (state.mover(), Score::from(self.push_limit - state.pushes));
        let sides = [state.pebbles[mover], state.pebbles[mover.other()]];
        margin(self, state, mover) + (10 - lead(sides, exposure)) * left.min(6) / 6
    }

    #[inline(always)]
    fn candidates(&self, state: &State<WORDS>, (): &(), scope: Scope, moves: &mut Candidates) {
        let (own, opposing) = (state.pebbles[state.mover()], state.pebbles[state.mover().other()]);
        let toppling = |victims: Bits<WORDS>| {
            Layers::<WORDS, 4>::new(|way| {
                own & leading_to(&self.grid, victims & self.edge(way), own | opposing, way)
            })
        };
        let (taking, losing) = (toppling(opposing), toppling(own));
        let actions = if scope == Scope::Captures { taking } else { self.actions(state) };
        offer_each(actions, moves, |from, way| {
            weigh(taking.0[way as usize], from, 2000) - weigh(losing.0[way as usize], from, 2000)
                + weigh(self.grid.before(opposing, way), from, 300)
                + weigh(self.edge(way.opposite()), from, 200)
        });
    }
}
