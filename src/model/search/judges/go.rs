//! Capture Go: groups by their liberties, with captures, escapes and ladders read out.

use super::{off_centre, weigh};
use crate::model::board::Bits;
use crate::model::games::go::{Go, State};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, Tally, count, margin};
use crate::model::search::network::{Network, Trait, Traits};
use crate::model::search::score::{POINT, Score, Span};
use crate::model::{Action, Direction, Rules, Size};

/// What the risk to one stone is taken to cost, by the liberties of its group.
const RISK: [Score; 6] = [0, 60, 26, 12, 5, 2];

/// How one side's groups breathe.
#[derive(Clone, Copy)]
pub struct Health<const WORDS: usize> {
    /// The liberties of the groups that have one, two and three.
    short: [Bits<WORDS>; 3],
    risk: Score,
    /// The stones of the largest group with one liberty, and that liberty.
    in_atari: (Score, Bits<WORDS>),
    /// The same for the largest group that a ladder could start on, and the point to start it at.
    chased: (Score, Bits<WORDS>),
}

pub struct Notes<const WORDS: usize> {
    empty: Bits<WORDS>,
    /// The points with at least one, two and three empty neighbours.
    airy: [Bits<WORDS>; 3],
    /// The mover's and the opponent's.
    health: [Health<WORDS>; 2],
}

impl<const WORDS: usize> Go<WORDS> {
    #[inline(always)]
    fn examine(
        &self,
        stones: Bits<WORDS>,
        empty: Bits<WORDS>,
        airy: &[Bits<WORDS>; 3],
        health: &mut Health<WORDS>,
    ) {
        let lone_and_free = stones & !self.grid.neighbours(stones) & airy[2];
        health.risk = RISK[3] * count(lone_and_free);
        let mut rest = stones ^ lone_and_free;
        while let Some(index) = rest.indices().next() {
            let (mut group, mut around) = (Bits::one(index), Bits::EMPTY);
            while around.is_empty() || around.meets(stones & !group) {
                group |= around & stones;
                around = self.grid.neighbours(group);
            }
            rest ^= group;
            let (liberties, size) = (around & empty, count(group));
            let breath = usize::from(liberties.len());
            health.risk += size * RISK.get(breath).unwrap_or(&0);
            if let Some(short) = health.short.get_mut(breath.wrapping_sub(1)) {
                *short |= liberties;
            }
            if breath == 1 && size > health.in_atari.0 {
                health.in_atari = (size, liberties);
            } else if breath == 2 && size > health.chased.0 && (liberties & airy[2]).len() < 2 {
                // Shut the wider way out, so that running gains nothing.
                let wider = liberties & airy[if liberties.meets(airy[2]) { 2 } else { 1 }];
                health.chased = if wider.is_empty() { health.chased } else { (size, wider) };
            }
        }
    }
}

impl<const WORDS: usize> Judge for Go<WORDS> {
    type Notes = Notes<WORDS>;

    const BY_MARGIN: bool = true;
    const BREADTH: usize = 16;
    const CAPTURE_DEPTH: i32 = 8;
    const TRUST: Score = 50;

    fn cost(&self) -> u32 {
        60 + 2 * u32::from(self.grid.all.len()) * WORDS as u32
    }

    fn clear_lead(&self) -> Score {
        4 * POINT
    }

    #[inline(always)]
    fn notes(&self, state: &State<WORDS>) -> Notes<WORDS> {
        let empty = self.actions(state);
        let Tally(airy) = Tally::of(Direction::ALL.map(|way| self.grid.before(empty, way)));
        let none = (0, Bits::EMPTY);
        let mut health =
            [Health { short: [Bits::EMPTY; 3], risk: 0, in_atari: none, chased: none }; 2];
        for (side, health) in health.iter_mut().enumerate() {
            self.examine(state.stones[side ^ state.mover() as usize], empty, &airy, health);
        }
        Notes { empty, airy, health }
    }

    #[inline(always)]
    fn key(&self, state: &State<WORDS>, _: &Notes<WORDS>) -> u64 {
        Key::of(state.played.into()).and_all(&state.stones[0].0).and_all(&state.stones[1].0).0
    }

    #[inline(always)]
    fn banked(&self, state: &State<WORDS>) -> Score {
        margin(self, state, state.mover())
    }

    #[inline(always)]
    fn bounds(&self, state: &State<WORDS>, _: &Notes<WORDS>) -> Span {
        let (left, mover) = (Score::from(self.move_limit - state.played), state.mover());
        let at_risk = count(state.stones[mover]) + (left + 1) / 2;
        let in_reach = count(state.stones[mover.other()]) + left / 2;
        Span::new(self.banked(state) - POINT * at_risk, self.banked(state) + POINT * in_reach)
    }

    #[inline(always)]
    fn estimate(&self, state: &State<WORDS>, notes: &Notes<WORDS>) -> Score {
        let ([own, opposing], mover) = (&notes.health, state.mover());
        let liberties = |side| count(self.grid.neighbours(state.stones[side]) & notes.empty);
        let shape = opposing.risk - own.risk + 8 * (liberties(mover) - liberties(mover.other()));
        let left = Score::from(self.move_limit - state.played);
        self.banked(state) + (shape + 12) * left.min(8) / 8
    }

    #[inline(always)]
    fn candidates(
        &self,
        state: &State<WORDS>,
        notes: &Notes<WORDS>,
        scope: Scope,
        moves: &mut Candidates,
    ) {
        let Notes { empty, airy, health: [own, opposing] } = *notes;
        let taken = self.grid.all & !empty;
        let touching = self.grid.neighbours(taken);
        let cells = match scope {
            Scope::Captures if opposing.in_atari.0 + own.in_atari.0 == 0 => opposing.chased.1,
            Scope::Captures => opposing.in_atari.1 | own.in_atari.1,
            Scope::Plausible if !taken.is_empty() => {
                (touching | self.grid.neighbours(touching)) & empty
            }
            _ => empty,
        };
        let contact = self.grid.neighbours(state.stones[state.mover().other()]);
        for cell in cells.indices() {
            let [aside, aloft] = off_centre(&self.grid, cell);
            let priority = weigh(opposing.short[0], cell, 3000)
                + weigh(opposing.in_atari.1, cell, 100 * opposing.in_atari.0)
                + weigh(own.short[0], cell, 1500)
                + weigh(own.in_atari.1, cell, 100 * own.in_atari.0)
                + weigh(opposing.short[1], cell, 700)
                + weigh(own.short[1], cell, 500)
                + weigh(opposing.short[2], cell, 300)
                + weigh(own.short[2], cell, 150)
                + weigh(contact, cell, 200)
                + weigh(airy[0], cell, 300)
                + weigh(airy[1], cell, 400)
                + weigh(airy[2], cell, 200);
            moves.offer(Action::new(cell), priority - 8 * (aside + aloft));
        }
    }

    #[inline(always)]
    fn network(&self) -> Option<Network<'static>> {
        (WORDS == 2 && self.grid.size == Size::square(9))
            .then_some(Network::new(include_bytes!("../../../../networks/go.i8")))
    }

    #[inline(always)]
    fn traits(&self, state: &State<WORDS>, notes: &Notes<WORDS>, traits: &mut Traits) {
        let (mover, [own, opposing]) = (state.mover(), &notes.health);
        let planes = [
            state.stones[mover],
            state.stones[mover.other()],
            own.short[0],
            opposing.short[0],
            own.short[1],
            opposing.short[1],
        ];
        traits.add_planes(self.grid.span(), &planes);
        let left = usize::from(self.move_limit - state.played);
        // The last moves are told apart one by one, and the earlier ones by sixes.
        let stage = if left < 12 { left } else { (12 + (left - 12) / 6).min(23) };
        traits.add(Trait((1 + planes.len()) * self.grid.span() + stage));
    }
}
