//! Enclosure: the cells that a side could still enclose, by how many ways its walls shut them in.

use super::{leading_to, offer_each, weigh};
use crate::model::board::{Bits, Layers};
use crate::model::games::enclosure::{Enclosure, State};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, Tally, count, margin};
use crate::model::search::score::{POINT, Score, Span};
use crate::model::{ActionSet, Direction, Player, Rules};

/// The cells that one side may yet enclose.
#[derive(Clone, Copy)]
pub struct Siege<const WORDS: usize> {
    /// Those with its walls somewhere in at least one to four directions.
    shaded: [Bits<WORDS>; 4],
    /// Those with its walls right beside them in at least one to three.
    pressed: [Bits<WORDS>; 3],
}

impl<const WORDS: usize> Enclosure<WORDS> {
    #[inline(always)]
    fn siege(&self, state: &State<WORDS>, side: Player) -> Siege<WORDS> {
        let (grid, walls) = (&self.grid, state.walls[side]);
        // No wall can ever stand here, so whatever these join to the border stays outside.
        let unbuildable = grid.all & !walls & !(state.empty & grid.neighbours(state.empty));
        let outside = grid.flood(self.border & unbuildable, unbuildable);
        let passable = grid.all & !walls & !outside & !grid.neighbours(outside);
        let prey = passable & !self.border & !state.territory[side];
        let (mut shaded, mut pressed) = (Tally::EMPTY, Tally::EMPTY);
        for direction in Direction::ALL {
            shaded.add(leading_to(grid, walls, passable, direction) & prey);
            pressed.add(grid.before(walls, direction) & prey);
        }
        Siege { shaded: shaded.0, pressed: pressed.0 }
    }
}

impl<const WORDS: usize> Siege<WORDS> {
    /// The opponent's cells count twice, since it loses what the besieger gains.
    #[inline(always)]
    fn worth(&self, empty: Bits<WORDS>) -> Score {
        let cells = |cells: Bits<WORDS>| count(cells) + count(cells & !empty);
        let [one, two, three, four] = self.shaded;
        cells(one)
            + 4 * cells(two)
            + 10 * cells(three)
            + 16 * cells(four)
            + 5 * cells(self.pressed[1])
            + 8 * cells(self.pressed[2])
    }
}

impl<const WORDS: usize> Judge for Enclosure<WORDS> {
    /// The mover's and the opponent's.
    type Notes = [Siege<WORDS>; 2];

    const BY_MARGIN: bool = true;
    const BREADTH: usize = 24;
    const CAPTURE_DEPTH: i32 = 2;

    fn cost(&self) -> u32 {
        150 * WORDS as u32
    }

    fn clear_lead(&self) -> Score {
        4 * POINT
    }

    #[inline(always)]
    fn notes(&self, state: &State<WORDS>) -> Self::Notes {
        let mut sieges = [Siege { shaded: [Bits::EMPTY; 4], pressed: [Bits::EMPTY; 3] }; 2];
        for (siege, side) in sieges.iter_mut().zip([state.mover, state.mover.other()]) {
            *siege = self.siege(state, side);
        }
        sieges
    }

    #[inline(always)]
    fn key(&self, state: &State<WORDS>) -> u64 {
        // What is none of these is the second player's territory.
        let sets = [state.walls[0].0, state.walls[1].0, state.territory[0].0, state.empty.0];
        Key::of(state.mover as u64).and_all(sets.as_flattened()).0
    }

    #[inline(always)]
    fn bounds(&self, _: &State<WORDS>, _: &Self::Notes) -> Span {
        Span::around(0, count(self.grid.all))
    }

    #[inline(always)]
    fn estimate(&self, state: &State<WORDS>, [own, opposing]: &Self::Notes) -> Score {
        margin(self, state, state.mover) + POINT + own.worth(state.empty)
            - opposing.worth(state.empty)
    }

    #[inline(always)]
    fn candidates(
        &self,
        state: &State<WORDS>,
        [own, opposing]: &Self::Notes,
        scope: Scope,
        moves: &mut Candidates,
    ) {
        let (grid, walls) = (&self.grid, state.walls[state.mover]);
        let mut quiet = self.actions(state);
        // One domino shuts a cell in from one more direction at most.
        let closing = grid.neighbours(own.shaded[2]);
        let beside = Layers::<WORDS, 2>::new(|way| {
            quiet.0[way as usize] & (closing | grid.before(closing, way))
        });
        for action in beside.iter() {
            let (start, way) = Layers::<WORDS, 2>::split(action);
            let domino = Bits::one(start) | Bits::one(grid.next(start, way));
            let won = self.enclosed(walls | domino) & !state.territory[state.mover];
            if !won.is_empty() {
                moves.offer(action, 4000 + 200 * count(won));
                quiet.0[way as usize] ^= Bits::one(start);
            }
        }
        if scope == Scope::Captures {
            return;
        }
        let (building, breaking) =
            (grid.neighbours(own.shaded[1]), grid.neighbours(opposing.shaded[2]));
        let urgency = |cell| {
            weigh(closing & !own.shaded[2], cell, 300)
                + weigh(breaking, cell, 300)
                + weigh(building, cell, 120)
                + weigh(opposing.shaded[1], cell, 100)
                + weigh(!self.border, cell, 60)
        };
        offer_each(quiet, moves, |start, way| urgency(start) + urgency(grid.next(start, way)));
    }
}
