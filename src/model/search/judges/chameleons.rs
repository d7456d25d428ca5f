//! Chameleons: numbers, jumps, strays that must get home, and closing in on a beaten side.

use super::{fading, offer_each, weigh};
use crate::model::board::Layers;
use crate::model::games::chameleons::{Chameleons, State};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, count};
use crate::model::search::score::Score;
use crate::model::{Direction, Rules};

impl<const WORDS: usize> Judge for Chameleons<WORDS> {
    type Notes = ();

    const CAPTURE_DEPTH: i32 = 6;

    fn cost(&self) -> u32 {
        55 * WORDS as u32
    }

    fn clear_lead(&self) -> Score {
        400
    }

    fn stall_left(&self, state: &State<WORDS>) -> Option<u8> {
        Some(state.stall.left())
    }

    #[inline(always)]
    fn notes(&self, _: &State<WORDS>) {}

    #[inline(always)]
    fn key(&self, state: &State<WORDS>, (): &()) -> u64 {
        let counts = u64::from(state.stall.left()) << 1 | state.mover as u64;
        Key::of(counts).and_all(&state.own.0).and_all(&state.opposing.0).0
    }

    #[inline(always)]
    fn estimate(&self, state: &State<WORDS>, (): &()) -> Score {
        let (grid, State { own, opposing, mover, .. }) = (&self.grid, *state);
        let (empty, surplus) = (grid.all & !(own | opposing), count(own) - count(opposing));
        let (own_room, opposing_room) =
            (empty & !self.ground[mover.other()], empty & !self.ground[mover]);
        let (own_strays, opposing_strays) =
            (own & self.ground[mover.other()], opposing & self.ground[mover]);
        let (own_exits, opposing_exits) =
            (grid.neighbours(own_room), grid.neighbours(opposing_room));
        let strays = 20 * (count(opposing_strays) - count(own_strays))
            + 120 * count(opposing_strays & !opposing_exits)
            - 170 * count(own_strays & !own_exits);
        let mobility = 4 * (count(own & own_exits) - count(opposing & opposing_exits));
        // A lead wins only if the last chameleons are caught, so the leader seeks them out.
        let (hunters, prey) = if surplus > 0 { (own, opposing) } else { (opposing, own) };
        let near = grid.neighbours(prey);
        let closeness = 4 * count(hunters & near) + 3 * count(hunters & grid.neighbours(near));
        let worth = 100 * surplus + 400 * surplus / count(own | opposing);
        fading(worth + strays + mobility + surplus.signum() * closeness, state.stall.left())
    }

    #[inline(always)]
    fn candidates(&self, state: &State<WORDS>, (): &(), scope: Scope, moves: &mut Candidates) {
        let (grid, foreign) = (&self.grid, self.ground[state.mover.other()]);
        let mut actions = self.actions(state);
        let jumpers = Direction::ALL.map(|way| state.own & grid.before(state.opposing, way));
        if scope == Scope::Captures {
            actions = Layers::new(|way| actions.0[way as usize] & jumpers[way as usize]);
        }
        offer_each(actions, moves, |from, way| {
            let leaves_home = grid.before(foreign, way);
            weigh(jumpers[way as usize], from, 2000) + weigh(foreign, from, 3000)
                - weigh(leaves_home & !jumpers[way as usize], from, 300)
        });
    }
}
