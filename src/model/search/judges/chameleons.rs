//! Chameleons: numbers, jumps, strays that must get home, and closing in on a beaten side.

use super::{fading, offer_each, weigh};
use crate::model::board::Layers;
use crate::model::games::chameleons::{Chameleons, State};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, count};
use crate::model::search::score::Score;
use crate::model::{Cell, Direction, Rules};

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

    /// A side's corner is the one between two edges of its own ground. Nothing jumps a chameleon
    /// there, and an enemy that gets there changes sides. If it has to step out, only a stray two
    /// cells along the same edge could jump it, and there is one stray at most: so it takes the
    /// other edge, and steps back. On 3 by 3, the edges are too short for that.
    #[inline(always)]
    fn fortresses(&self, state: &State<WORDS>) -> [bool; 2] {
        let last = self.grid.size.rows - 1;
        let corners = [Cell::new(0, last), Cell::new(last, 0)].map(|cell| self.grid.index(cell));
        [(state.own, state.mover), (state.opposing, state.mover.other())]
            .map(|(chameleons, side)| last >= 4 && chameleons.has(corners[side]))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::board::Bits;
    use crate::model::{ActionSet, Dice, Game, Outcome, Player, Turn};

    /// Whether `side` can force its way to a fortress, a win or a draw within so many moves.
    fn gets_back(rules: &Chameleons<1>, state: &State<1>, side: Player, moves: u32) -> bool {
        let mut futures = rules.actions(state).iter().map(|action| {
            let mut next = *state;
            rules.play(&mut next, action, &mut ());
            match rules.turn(&next) {
                Turn::Over(outcome) => outcome != Outcome::Win(side.other()),
                _ if rules.fortresses(&next)[usize::from(next.mover != side)] => true,
                _ => moves > 1 && gets_back(rules, &next, side, moves - 1),
            }
        });
        if state.mover == side { futures.any(|it| it) } else { futures.all(|it| it) }
    }

    /// Chameleons strewn on their own ground, and at most one stray a side, as play leaves them.
    fn strewn(rules: &Chameleons<1>, dice: &mut Dice) -> State<1> {
        let (mut state, mover) = (rules.start(), Player::BOTH[dice.below(2) as usize]);
        let [own, opposing] = [mover, mover.other()].map(|side| {
            let kept = (0..dice.below(6)).fold(u64::MAX, |kept, _| kept & dice.roll());
            let one = Bits::one(dice.below(rules.grid.span() as u32) as usize);
            (Bits([kept]) & !rules.ground[side.other()] | one) & rules.grid.all
        });
        let strays = opposing & rules.ground[mover];
        (state.own, state.mover) = (own & !strays, mover);
        state.opposing = opposing & !state.own;
        state
    }

    #[test]
    fn a_fortress_always_leads_to_another() {
        let mut dice = Dice::new(1);
        for start in ["chameleons size=3", "chameleons size=5", "chameleons size=7"] {
            let rules = Chameleons::new(&start.parse::<Game>().unwrap().setup());
            for _ in 0..100_000 {
                let state = strewn(&rules, &mut dice);
                let sides = [state.mover, state.mover.other()].into_iter();
                for (side, is_safe) in sides.zip(rules.fortresses(&state)) {
                    assert!(!is_safe || gets_back(&rules, &state, side, 3), "{start}: {state:?}");
                }
            }
        }
    }
}
