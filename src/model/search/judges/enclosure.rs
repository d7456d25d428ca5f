//! Enclosure: the cells that a side could still enclose, and the dominoes that it lacks for them.
//!
//! Most games turn on a cell or two, and on who lays the last domino. No estimate foresees
//! that, so it is read out as a game of Cram.

use super::cram::{Cram, Island};
use super::{leading_to, offer_each, weigh};
use crate::model::board::{Bits, Layers};
use crate::model::games::enclosure::{Enclosure, State};
use crate::model::search::apart;
use crate::model::search::context::Search;
use crate::model::search::judge::{Candidates, Judge, Key, Scope, Tally, count, margin};
use crate::model::search::score::{POINT, Score, Span};
use crate::model::{ActionSet, Direction, Player, Rules};

/// The cells of the largest island that is worth reading out.
const READABLE_ISLAND: u32 = 38;
/// With more live cells than this, threats and errors often overturn a reading, and it counts less.
const SETTLED_CELLS: Score = 20;
const UNSETTLED_READING: Score = 40;

pub struct Notes<const WORDS: usize> {
    /// The cells that a domino can still cover.
    live: Bits<WORDS>,
    /// Those that it can cover in more than one way. The others are tips.
    roomy: Bits<WORDS>,
    /// The cells that the mover, and the opponent, may yet enclose.
    prey: [Bits<WORDS>; 2],
}

impl<const WORDS: usize> Enclosure<WORDS> {
    #[inline(always)]
    fn prey(
        &self,
        state: &State<WORDS>,
        side: Player,
        live: Bits<WORDS>,
        tips: Bits<WORDS>,
    ) -> Bits<WORDS> {
        let (grid, open) = (&self.grid, self.grid.all & !state.walls[side]);
        // No wall can ever stand here, so whatever these join to the border stays outside.
        let outside = grid.flood(self.border & open & !live, open & !live);
        let exposed = self.border | grid.neighbours(outside);
        // The only domino that could wall up a tip also covers its neighbour.
        open & !exposed & !(grid.neighbours(tips & exposed) & live) & !state.territory[side]
    }

    /// The cells of the pens that can still be closed, by the sides that have their walls: at least
    /// one, two and three. A pen is at most two cells each way, so each side takes one domino.
    #[inline(always)]
    fn pens(&self, walls: Bits<WORDS>, prey: Bits<WORDS>, live: Bits<WORDS>) -> [Bits<WORDS>; 3] {
        let (stride, mut pens) = (self.grid.stride, [Bits::EMPTY; 3]);
        for (is_wide, is_tall) in [(false, false), (true, false), (false, true), (true, true)] {
            let across = |cells: Bits<WORDS>| if is_wide { cells & cells >> 1 } else { cells };
            let along = |cells: Bits<WORDS>| if is_tall { cells & cells >> stride } else { cells };
            let sides = |cells| {
                let (across, along) = (across(cells), along(cells));
                let (right, top) = (1 + usize::from(is_wide), stride << usize::from(is_tall));
                [along << 1, along >> right, across << stride, across >> top]
            };
            let [left, right, bottom, top] = sides(walls | live);
            let corners = across(along(prey)) & left & right & bottom & top;
            let Tally::<WORDS, 3>(walled) = Tally::of(sides(walls));
            for (cells, walled) in pens.iter_mut().zip(walled) {
                let mut pen = corners & walled;
                pen |= if is_wide { pen << 1 } else { pen };
                *cells |= if is_tall { pen | pen << stride } else { pen };
            }
        }
        pens
    }

    /// Nothing stands for an island that is too tall for its type.
    #[inline(always)]
    fn islands(&self, mut live: Bits<WORDS>) -> impl Iterator<Item = Option<Island>> {
        std::iter::from_fn(move || {
            let first = live.indices().next()?;
            let cells = self.grid.flood(Bits::one(first), live);
            live ^= cells;
            let add = |island, cell| Some(island | Island::checked_shl(1, (cell - first) as u32)?);
            Some(cells.indices().try_fold(0, add))
        })
    }

    /// The prey that one more domino might enclose: it has walls somewhere in three directions.
    #[inline(always)]
    fn cornered(&self, walls: Bits<WORDS>, prey: Bits<WORDS>) -> Bits<WORDS> {
        let mut shaded = Tally::<WORDS, 3>::EMPTY;
        for direction in Direction::ALL {
            shaded.add(leading_to(&self.grid, walls, self.grid.all & !walls, direction) & prey);
        }
        shaded.0[2]
    }
}

impl<const WORDS: usize> Judge for Enclosure<WORDS> {
    type Notes = Notes<WORDS>;

    const BY_MARGIN: bool = true;
    const REDUCES: bool = false;
    const CAPTURE_DEPTH: i32 = 2;

    fn cost(&self) -> u32 {
        40 + 130 * WORDS as u32
    }

    fn clear_lead(&self) -> Score {
        2 * POINT
    }

    #[inline(always)]
    fn notes(&self, state: &State<WORDS>) -> Notes<WORDS> {
        let beside = Direction::ALL.map(|way| self.grid.before(state.empty, way) & state.empty);
        let Tally([live, roomy]) = Tally::of(beside);
        let (mover, tips) = (state.mover, live & !roomy);
        let prey =
            [self.prey(state, mover, live, tips), self.prey(state, mover.other(), live, tips)];
        Notes { live, roomy, prey }
    }

    /// Only the live cells, the prey and what stands round it have a bearing on the rest.
    #[inline(always)]
    fn key(&self, state: &State<WORDS>, &Notes { live, prey, .. }: &Notes<WORDS>) -> u64 {
        let prey = prey[0] | prey[1];
        let near = prey | self.grid.neighbours(prey);
        // Three sets tell apart the six things that such a cell can be.
        let held =
            |side: Player| (state.walls[side] | state.territory[side] | state.empty) & near | live;
        let walls = (state.walls[0] | state.walls[1]) & near | live;
        Key::of(0)
            .and_all([held(state.mover).0, held(state.mover.other()).0, walls.0].as_flattened())
            .0
    }

    #[inline(always)]
    fn banked(&self, state: &State<WORDS>) -> Score {
        margin(self, state, state.mover)
    }

    #[inline(always)]
    fn bounds(&self, state: &State<WORDS>, &Notes { live, prey, .. }: &Notes<WORDS>) -> Span {
        // A cell that the other side holds, or comes to hold, counts twice. The last domino is 2.
        let stake = |prey| POINT * (count(prey) + count(prey & (live | !state.empty)));
        let banked = self.banked(state);
        Span::new(banked - stake(prey[1]), banked + 2 * POINT + stake(prey[0]))
    }

    #[inline(always)]
    fn estimate(&self, state: &State<WORDS>, &Notes { live, prey, .. }: &Notes<WORDS>) -> Score {
        let mut worth = [0; 2];
        for (side, worth) in worth.iter_mut().enumerate() {
            let walls = state.walls[side ^ state.mover as usize];
            let [begun, half, ripe] = self.pens(walls, prey[side], live);
            *worth = 2 * count(begun)
                + 3 * count(half)
                + 6 * count(half & !live)
                + 4 * count(ripe)
                + 16 * count(ripe & !live);
        }
        self.banked(state) + POINT + worth[0] - worth[1]
    }

    fn is_readable(&self, state: &State<WORDS>) -> bool {
        let is_small = |island: Island| island.count_ones() <= READABLE_ISLAND;
        self.islands(apart::notes(self, state).live).all(|island| island.is_some_and(is_small))
    }

    #[inline(always)]
    fn read_out(
        &self,
        &Notes { live, .. }: &Notes<WORDS>,
        estimate: Score,
        window: Span,
        search: &mut Search,
    ) -> Score {
        let stake = if count(live) > SETTLED_CELLS { UNSETTLED_READING } else { POINT };
        let (lost, won) = (estimate - stake, estimate + stake);
        let cram = Cram { stride: self.grid.stride };
        let is_won = won <= window.lower
            || lost < window.upper && cram.mover_wins(self.islands(live).flatten(), search);
        if is_won { won } else { lost }
    }

    #[inline(always)]
    fn candidates(
        &self,
        state: &State<WORDS>,
        &Notes { live, roomy, prey }: &Notes<WORDS>,
        scope: Scope,
        moves: &mut Candidates,
    ) {
        let (grid, walls) = (&self.grid, state.walls[state.mover]);
        let mut quiet = self.actions(state);
        let closing = grid.neighbours(self.cornered(walls, prey[0]));
        let beside = Layers::<WORDS, 2>::new(|way| {
            quiet.0[way as usize] & (closing | grid.before(closing, way))
        });
        for action in beside.iter() {
            let (start, way) = Layers::<WORDS, 2>::split(action);
            if !self.may_enclose(&walls, start, way) {
                continue;
            }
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
        let own = self.pens(walls, prey[0], live);
        let opposing = self.pens(state.walls[state.mover.other()], prey[1], live);
        let weights = [
            (grid.neighbours(opposing[2]), 800),
            (grid.neighbours(opposing[1]), 200),
            (opposing[1], 100),
            (closing, 100),
            (grid.neighbours(own[1]), 200),
            (own[1], -200),
            (grid.neighbours(own[0]), 60),
            // Covering such cells leaves the fewest replies.
            (roomy, 200),
        ];
        let urgency =
            |cell| weights.iter().map(|&(set, weight)| weigh(set, cell, weight)).sum::<i32>();
        offer_each(quiet, moves, |start, way| urgency(start) + urgency(grid.next(start, way)));
    }
}
