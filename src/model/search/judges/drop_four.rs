//! Drop Four: threats, the rows on which they will tell, and moves that do not lose at once.
//!
//! The *leader* is the side that moves when an even number of cells is empty. The *follower* can
//! answer every move in the same column, and so claim every second row from the top (Allis, 1988).

use super::off_centre;
use crate::model::board::Bits;
use crate::model::games::drop_four::{DropFour, State};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, Tally, count};
use crate::model::search::network::{Network, Traits};
use crate::model::search::score::{Score, Span, loss_in, win_in};
use crate::model::{Action, Rules, Size};

pub struct Notes<const WORDS: usize> {
    empty: Bits<WORDS>,
    playable: Bits<WORDS>,
    /// The empty cells that would make four, for the mover and for the opponent.
    threats: [Bits<WORDS>; 2],
    /// The moves after which the opponent cannot make four.
    safe: Bits<WORDS>,
    mover_leads: bool,
    /// The top row and every second one below it.
    top_rows: Bits<WORDS>,
}

/// For each stride, the bits of the bottom row and of every second one above it.
static EVEN_ROWS: [[u64; 6]; 21] = {
    let (mut table, mut entry) = ([[0; 6]; 21], 384);
    while entry < 21 * 384 {
        let (stride, bit) = (entry / 384, entry % 384);
        table[stride][bit / 64] |= ((1 - bit / stride % 2) as u64) << (bit % 64);
        entry += 1;
    }
    table
};

impl<const WORDS: usize> DropFour<WORDS> {
    /// The cells, on the board or off it, that would make four with `marks`.
    #[inline(always)]
    fn completing(&self, marks: Bits<WORDS>) -> Bits<WORDS> {
        let [across, rising, falling, upright] = self.grid.line_steps();
        let mut cells = Bits::EMPTY;
        for step in [across, rising, falling] {
            let (after, before) = (marks << step, marks >> step);
            let (two_after, two_before) = (after & after << step, before & before >> step);
            cells |= two_after & (two_after << step | before)
                | two_before & (two_before >> step | after);
        }
        let two_above = (marks & marks << upright) << upright;
        if self.classic { cells | two_above & two_above << upright } else { cells }
    }

    /// The cells above any of these.
    #[inline(always)]
    fn above(&self, cells: Bits<WORDS>) -> Bits<WORDS> {
        let (mut all, mut row) = (Bits::EMPTY, cells);
        while !row.is_empty() {
            row = row << self.grid.stride & self.grid.all;
            all |= row;
        }
        all
    }

    /// The most that the leader can get if the follower only ever follows.
    #[inline(always)]
    fn leader_at_most(&self, state: &State<WORDS>, notes: &Notes<WORDS>) -> Option<Score> {
        let opposing = state.taken ^ state.own;
        let (leader, follower) =
            if notes.mover_leads { (state.own, opposing) } else { (opposing, state.own) };
        let claimed = notes.empty & notes.top_rows & !notes.playable;
        let too_late = self.above(notes.threats[usize::from(notes.mover_leads)] & claimed);
        if self.has_four(leader | notes.empty & !claimed & !too_late) {
            return None;
        }
        Some(if self.has_four(follower | claimed) { loss_in(count(notes.empty)) } else { 0 })
    }

    /// What a side's lines are worth: those that can still make four, and its threats.
    #[inline(always)]
    fn prospects(&self, marks: Bits<WORDS>, notes: &Notes<WORDS>, side: usize) -> Score {
        let (own, opposing) = (notes.threats[side], notes.threats[1 - side]);
        let leads = notes.mover_leads == (side == 0);
        let good_rows = if leads { !notes.top_rows } else { notes.top_rows };
        let usable = notes.empty & !(opposing << self.grid.stride);
        let (room, hopeful) = (marks | usable, marks | usable & good_rows);
        let mut worth = 0;
        for &step in &self.grid.line_steps()[..3] {
            let fours = |cells: Bits<WORDS>| {
                let pairs = cells & cells >> step;
                pairs & pairs >> (2 * step)
            };
            let shifted = [marks, marks >> step, marks >> (2 * step), marks >> (3 * step)];
            let Tally([one, two]) = Tally::of(shifted);
            let open = fours(room);
            worth +=
                13 * count(open & one) + 12 * count(open & two) + 24 * count(fours(hopeful) & two);
        }
        let lasting = own & usable & !notes.playable;
        let telling = lasting & good_rows & !self.above(opposing & !good_rows & !notes.playable);
        let stacked = lasting & own << self.grid.stride;
        // The follower gets its rows anyway, unless the leader has such a threat.
        worth
            + 37 * count(lasting)
            + 130 * Score::from(leads) * count(telling).min(2)
            + 170 * count(stacked)
    }
}

impl<const WORDS: usize> Judge for DropFour<WORDS> {
    type Notes = Notes<WORDS>;

    const LEARNS_ORDER: bool = false;

    fn cost(&self) -> u32 {
        45 * WORDS as u32
    }

    fn clear_lead(&self) -> Score {
        400
    }

    #[inline(always)]
    fn notes(&self, state: &State<WORDS>) -> Notes<WORDS> {
        let (empty, playable) = (self.grid.all & !state.taken, self.actions(state));
        let threats =
            [self.completing(state.own) & empty, self.completing(state.own ^ state.taken) & empty];
        let blocks = playable & threats[1];
        let wanted = match blocks.len() {
            0 => playable,
            1 => blocks,
            _ => Bits::EMPTY,
        };
        let safe = wanted & !(threats[1] >> self.grid.stride);
        let even_rows = Bits(std::array::from_fn(|word| EVEN_ROWS[self.grid.stride][word]));
        let top_rows = Bits::either(self.grid.size.rows.is_multiple_of(2), !even_rows, even_rows);
        Notes { empty, playable, threats, safe, top_rows, mover_leads: empty.len() % 2 == 0 }
    }

    #[inline(always)]
    fn key(&self, state: &State<WORDS>, _: &Notes<WORDS>) -> u64 {
        Key::of(0).and_all(&state.own.0).and_all(&state.taken.0).0
    }

    #[inline(always)]
    fn bounds(&self, state: &State<WORDS>, notes: &Notes<WORDS>) -> Span {
        let left = count(notes.empty);
        if notes.playable.meets(notes.threats[0]) {
            return Span::exactly(win_in(1));
        } else if notes.safe.is_empty() {
            return Span::exactly(loss_in(2));
        } else if left <= 2 {
            return Span::exactly(0);
        }
        let open = Span::new(if left < 4 { 0 } else { loss_in(4) }, win_in(3));
        match self.leader_at_most(state, notes) {
            Some(most) if notes.mover_leads => Span::new(open.lower, most),
            Some(most) => Span::new(-most, open.upper),
            None => open,
        }
    }

    #[inline(always)]
    fn estimate(&self, state: &State<WORDS>, notes: &Notes<WORDS>) -> Score {
        78 + self.prospects(state.own, notes, 0) - self.prospects(state.own ^ state.taken, notes, 1)
    }

    #[inline(always)]
    fn is_forcing(&self, _: &State<WORDS>, notes: &Notes<WORDS>) -> bool {
        notes.playable.meets(notes.threats[1])
    }

    #[inline(always)]
    fn candidates(
        &self,
        state: &State<WORDS>,
        notes: &Notes<WORDS>,
        _: Scope,
        moves: &mut Candidates,
    ) {
        let blocks = notes.playable & notes.threats[1];
        let cells = match () {
            () if !notes.safe.is_empty() => notes.safe,
            () if !blocks.is_empty() => blocks,
            () => notes.playable,
        };
        let good_rows = if notes.mover_leads { !notes.top_rows } else { notes.top_rows };
        let wasteful = notes.threats[0] >> self.grid.stride;
        for cell in cells.indices() {
            let threats = self.completing(state.own | Bits::one(cell)) & notes.empty;
            let [aside, aloft] = off_centre(&self.grid, cell);
            let forcing = threats & (notes.playable | Bits::one(cell) << self.grid.stride);
            let priority = 64 * (count(threats) + count(threats & good_rows))
                + 128 * count(forcing)
                - 200 * i32::from(wasteful.has(cell))
                - 4 * aside
                - 2 * aloft;
            moves.offer(Action::new(cell), priority);
        }
    }

    #[inline(always)]
    fn network(&self) -> Option<Network<'static>> {
        (WORDS == 1 && self.classic && self.grid.size == Size::new(7, 6))
            .then_some(Network::new(include_bytes!("../../../../networks/connect_four.i8")))
    }

    #[inline(always)]
    fn traits(&self, state: &State<WORDS>, notes: &Notes<WORDS>, traits: &mut Traits) {
        let (leader, marks) =
            (usize::from(!notes.mover_leads), [state.own, state.own ^ state.taken]);
        let planes =
            [marks[leader], marks[1 - leader], notes.threats[leader], notes.threats[1 - leader]];
        traits.add_planes(self.grid.span(), &planes);
        traits.face(notes.mover_leads);
    }
}
