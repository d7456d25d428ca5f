//! Tricky Five and gomoku: the rows of five cells that a side can still fill, and where they cross.

use super::{off_centre, weigh};
use crate::model::board::Bits;
use crate::model::games::tricky_five::{State, TrickyFive};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, Tally, count};
use crate::model::search::score::{Score, Span, loss_in, win_in};
use crate::model::{Action, ActionSet, Rules};

/// What a mark on each empty cell would make for one side.
#[derive(Clone, Copy)]
pub struct Prospects<const WORDS: usize> {
    five: Bits<WORDS>,
    /// One cell, and two cells, that would then make five.
    fours: Tally<WORDS, 2>,
    /// One line, and two lines, with a four or an open three.
    attacks: Tally<WORDS, 2>,
    /// One line, and two lines, with three marks and room for five.
    threes: Tally<WORDS, 2>,
    /// The rows still open that hold at least no, one, two and three marks.
    rows: [Score; 4],
}

impl<const WORDS: usize> Prospects<WORDS> {
    /// The fewest marks that could make five.
    #[inline(always)]
    fn marks_needed(&self) -> Option<i32> {
        let held = self.rows.iter().filter(|&&rows| rows > 0).count() as i32;
        (held > 0).then_some(6 - held - i32::from(!self.five.is_empty()))
    }

    #[inline(always)]
    fn worth(&self) -> Score {
        let [_, ones, twos, threes] = self.rows;
        2 * ones
            + 9 * twos
            + 14 * threes
            + 6 * count(self.threes.0[1])
            + 30 * count(self.attacks.0[1]).min(3)
    }

    #[inline(always)]
    fn urgency(&self, cell: usize) -> i32 {
        weigh(self.fours.0[1], cell, 20_000)
            + weigh(self.attacks.0[1], cell, 4000)
            + weigh(self.attacks.0[0], cell, 900)
            + weigh(self.threes.0[1], cell, 700)
            + weigh(self.threes.0[0], cell, 300)
    }
}

/// The five cells of each row, brought onto its first.
#[inline(always)]
fn gathered<const WORDS: usize>(cells: Bits<WORDS>, step: usize) -> [Bits<WORDS>; 5] {
    let (second, third) = (cells >> step, cells >> (2 * step));
    [cells, second, third, third >> step, third >> (2 * step)]
}

/// The cells that lie in one, and in two, of the rows that begin at `starts`.
#[inline(always)]
fn spread<const WORDS: usize>(starts: Bits<WORDS>, step: usize) -> [Bits<WORDS>; 2] {
    let (second, third) = (starts << step, starts << (2 * step));
    Tally::of([starts, second, third, third << step, third << (2 * step)]).0
}

/// The first cells of the rows that lie wholly in `room`, by the marks that they hold at least.
#[inline(always)]
fn rows<const WORDS: usize>(
    marks: Bits<WORDS>,
    room: Bits<WORDS>,
    step: usize,
) -> [Bits<WORDS>; 5] {
    let pairs = room & room >> step;
    let open = pairs & (pairs & pairs >> step) >> (2 * step);
    let Tally([one, two, three, four]) = Tally::of(gathered(marks, step));
    [open, open & one, open & two, open & three, open & four]
}

impl<const WORDS: usize> TrickyFive<WORDS> {
    #[inline(always)]
    fn survey(&self, marks: Bits<WORDS>, empty: Bits<WORDS>, found: &mut Prospects<WORDS>) {
        for step in self.grid.line_steps() {
            let rows = rows(marks, marks | empty, step);
            for (total, rows) in found.rows.iter_mut().zip(rows) {
                *total += count(rows);
            }
            let [three, mut attack] = spread(rows[2], step);
            if !rows[3].is_empty() {
                let [four, open_four] = spread(rows[3], step);
                found.five |= spread(rows[4], step)[0] & empty;
                found.fours.add(four & empty);
                found.fours.0[1] |= open_four & empty;
                attack |= four;
            }
            found.threes.add(three & empty);
            found.attacks.add(attack & empty);
        }
    }
}

impl<const WORDS: usize> Judge for TrickyFive<WORDS> {
    /// The mover's and the opponent's.
    type Notes = [Prospects<WORDS>; 2];

    const HAS_CHANCE: bool = true;
    const BREADTH: usize = 14;
    const CAPTURE_DEPTH: i32 = 4;

    fn cost(&self) -> u32 {
        100 + 100 * WORDS as u32
    }

    fn clear_lead(&self) -> Score {
        600
    }

    fn chance_ahead(&self) -> bool {
        !self.classic
    }

    #[inline(always)]
    fn notes(&self, state: &State<WORDS>) -> Self::Notes {
        let empty = self.grid.all & !(state.marks[0] | state.marks[1]);
        let none = Tally::EMPTY;
        let mut notes = [Prospects {
            five: Bits::EMPTY,
            fours: none,
            attacks: none,
            threes: none,
            rows: [0; 4],
        }; 2];
        for (side, found) in notes.iter_mut().enumerate() {
            self.survey(state.marks[side ^ state.mover as usize], empty, found);
        }
        notes
    }

    #[inline(always)]
    fn key(&self, state: &State<WORDS>, _: &Self::Notes) -> u64 {
        let counts = u64::from(state.placed) << 8 | u64::from(state.owed) << 1 | state.mover as u64;
        Key::of(counts).and_all(&state.marks[0].0).and_all(&state.marks[1].0).0
    }

    #[inline(always)]
    fn bounds(&self, _: &State<WORDS>, [own, opposing]: &Self::Notes) -> Span {
        if !own.five.is_empty() {
            Span::exactly(win_in(1))
        } else if !self.classic {
            Span::new(loss_in(2), win_in(3))
        } else if opposing.five.len() > 1 {
            Span::exactly(loss_in(2))
        } else {
            Span::new(
                opposing.marks_needed().map_or(0, |marks| loss_in(2 * marks.max(2))),
                own.marks_needed().map_or(0, |marks| win_in(2 * marks - 1)),
            )
        }
    }

    #[inline(always)]
    fn estimate(&self, _: &State<WORDS>, [own, opposing]: &Self::Notes) -> Score {
        let any = |cells: Bits<WORDS>| Score::from(!cells.is_empty());
        let initiative = match (any(own.fours.0[1]), any(opposing.fours.0[1])) {
            (1, _) => 700,
            (_, 1) => -40,
            _ => 20 + 200 * any(own.attacks.0[1]),
        };
        own.worth() * 9 / 8 - opposing.worth()
            + if self.classic { initiative } else { initiative / 3 }
    }

    #[inline(always)]
    fn is_forcing(&self, _: &State<WORDS>, [_, opposing]: &Self::Notes) -> bool {
        !opposing.five.is_empty()
    }

    #[inline(always)]
    fn candidates(
        &self,
        state: &State<WORDS>,
        notes: &Self::Notes,
        scope: Scope,
        moves: &mut Candidates,
    ) {
        let ([own, opposing], empty) = (notes, self.actions(state));
        let taken = self.grid.all & !empty;
        let beside = taken | taken << 1 | taken >> 1;
        let near = (beside | beside << self.grid.stride | beside >> self.grid.stride) & empty;
        let cells = match scope {
            Scope::Sound if !self.classic => empty,
            _ if !opposing.five.is_empty() => opposing.five,
            Scope::Sound => empty,
            Scope::Captures if self.classic => own.fours.0[0] & own.attacks.0[1] | own.fours.0[1],
            Scope::Captures => Bits::EMPTY,
            _ if self.classic && !opposing.fours.0[1].is_empty() => {
                own.fours.0[0] | opposing.fours.0[0]
            }
            _ if taken.is_empty() => Bits::one(self.grid.index(self.grid.centre())),
            _ => near | own.threes.0[0] | opposing.attacks.0[0],
        };
        for cell in cells.indices() {
            let [aside, aloft] = off_centre(&self.grid, cell);
            let urgency = 3 * own.urgency(cell) / 2 + opposing.urgency(cell);
            moves.offer(Action::new(cell), urgency + weigh(near, cell, 200) - 8 * (aside + aloft));
        }
    }

    /// Chance takes a mark that stops a five, or one of the best row, or one that matters little.
    fn typical_chances(&self, state: &State<WORDS>) -> [(Action, i32); 3] {
        let (marks, opposing) = (state.marks[state.mover], state.marks[state.mover.other()]);
        let (mut stopping, mut in_rows) = (Bits::EMPTY, [Bits::EMPTY; 3]);
        for step in self.grid.line_steps() {
            stopping |= spread(rows(opposing, self.grid.all, step)[4], step)[0] & marks;
            let rows = rows(marks, self.grid.all & !opposing, step);
            for (cells, &starts) in in_rows.iter_mut().zip(&rows[2..]) {
                *cells |= spread(starts, step)[0] & marks;
            }
        }
        let [in_twos, in_threes, in_fours] = in_rows;
        let best = if in_fours.is_empty() { in_threes } else { in_fours } & !stopping;
        let rest = marks & !stopping & !best;
        let idle = if (rest & !in_twos).is_empty() { rest } else { rest & !in_twos };
        let typical = |cells: Bits<WORDS>| {
            if cells.is_empty() { Action(0) } else { cells.nth(cells.count() / 2) }
        };
        [
            (typical(stopping), count(stopping)),
            (typical(idle), count(rest)),
            (typical(best), count(best)),
        ]
    }
}
