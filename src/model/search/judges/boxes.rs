//! Dots and Boxes: chains, double-dealing and control (Berlekamp, 2000).

use crate::model::ActionSet;
use crate::model::board::{Bits, Layers};
use crate::model::games::boxes::{Boxes, State};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, Tally, count, margin};
use crate::model::search::score::{POINT, Score, Span};

type Lines<const WORDS: usize> = Layers<WORDS, 2>;

/// With more safe lines than this, it is too early to count chains or to give boxes away.
const FORESEEABLE: u32 = 18;
const MOST_BOXES: usize = 100;

/// The boxes as coins, and the open lines as strings between them.
#[derive(Clone, Copy)]
pub struct Web<const WORDS: usize> {
    open: Lines<WORDS>,
    stride: usize,
    boxes: Bits<WORDS>,
    /// The boxes that lack one side, two sides and any side.
    ripe: Bits<WORDS>,
    links: Bits<WORDS>,
    unowned: Bits<WORDS>,
}

impl<const WORDS: usize> Web<WORDS> {
    #[inline(always)]
    fn new(open: Lines<WORDS>, stride: usize, boxes: Bits<WORDS>) -> Self {
        let [across, upright] = open.0;
        let Tally([one, two, three]) = Tally::of([across, across >> stride, upright, upright >> 1]);
        let (ripe, links) = (boxes & one & !two, boxes & two & !three);
        Self { open, stride, boxes, ripe, links, unowned: boxes & one }
    }

    #[inline(always)]
    fn draw(&mut self, Layers([across, upright]): Lines<WORDS>) {
        let open = Layers([self.open.0[0] & !across, self.open.0[1] & !upright]);
        *self = Self::new(open, self.stride, self.boxes);
    }

    /// The open sides of some boxes.
    #[inline(always)]
    fn sides(&self, boxes: Bits<WORDS>) -> Lines<WORDS> {
        Layers([
            self.open.0[0] & (boxes | boxes << self.stride),
            self.open.0[1] & (boxes | boxes << 1),
        ])
    }

    /// The open lines between a box of one set and a box of another.
    #[inline(always)]
    fn between(&self, one: Bits<WORDS>, other: Bits<WORDS>) -> Lines<WORDS> {
        let shared = |step: usize| one & other << step | other & one << step;
        Layers([self.open.0[0] & shared(self.stride), self.open.0[1] & shared(1)])
    }

    /// The boxes that an open line joins to one of these.
    #[inline(always)]
    fn joined(&self, boxes: Bits<WORDS>) -> Bits<WORDS> {
        let [across, upright] = self.open.0;
        let above_or_below = (boxes & across) >> self.stride | boxes << self.stride & across;
        (above_or_below | (boxes & upright) >> 1 | boxes << 1 & upright) & self.boxes
    }

    /// The lines that give no box away.
    #[inline(always)]
    fn safe(&self) -> Lines<WORDS> {
        let Layers([across, upright]) = self.sides(self.links);
        Layers([self.open.0[0] ^ across, self.open.0[1] ^ upright])
    }

    /// Takes the chain or the loop of the first of some links out of them.
    #[inline(always)]
    fn next_chain(&self, links: &mut Bits<WORDS>) -> Option<Bits<WORDS>> {
        let mut chain = Bits::one(links.indices().next()?);
        loop {
            let grown = chain | self.joined(chain) & self.links;
            if grown == chain {
                *links &= !chain;
                return Some(chain);
            }
            chain = grown;
        }
    }

    /// A line that takes a box, and the line that would decline the last boxes on offer, if this
    /// is the moment for that. No other move can be better (Barker and Korf, 2012).
    #[inline(always)]
    fn take_or_decline(&self) -> (Lines<WORDS>, Option<Lines<WORDS>>) {
        // What may be declined, with the two of a chain's end before the four of a loop.
        let (mut kept, mut spare) = (None::<[Bits<WORDS>; 3]>, None);
        for index in self.ripe.indices() {
            let first = Bits::one(index);
            let second = self.joined(first) & self.links;
            let third = self.joined(second) & !first;
            let fourth = self.joined(third & self.links) & !second;
            let is_chain_end = !second.is_empty() && !third.meets(self.links | self.ripe);
            if !is_chain_end && !fourth.meets(self.ripe) {
                return (self.sides(first), None);
            }
            match kept {
                None => kept = Some([first, second, fourth]),
                Some([other, ..]) if other == fourth => {}
                Some([other, ..]) => spare = Some(if is_chain_end { other } else { first }),
            }
        }
        let [first, second, _] = kept.unwrap_or([Bits::EMPTY; 3]);
        let (taking, both) = (self.sides(first), self.sides(second));
        let declining = Layers([both.0[0] ^ taking.0[0], both.0[1] ^ taking.0[1]]);
        spare.map_or((taking, Some(declining)), |spare| (self.sides(spare), None))
    }

    /// The mover's net boxes when no line is safe, if the cheapest chain is always opened.
    #[inline(always)]
    fn endgame(mut self) -> Score {
        // For each chain: its boxes, and what it costs to keep control by declining the last.
        let (mut chains, mut opened) = ([(0_i8, 0_i8); MOST_BOXES], 0);
        while !self.links.is_empty() {
            let (mut links, mut cheapest) = (self.links, (Score::MAX, Bits::EMPTY, 0));
            while let Some(chain) = self.next_chain(&mut links) {
                let size = count(chain);
                let is_loop = size >= 4 && self.sides(chain).count() as Score == size;
                let price = if is_loop { 2 * size - 3 } else { 2 * size };
                if price < cheapest.0 {
                    cheapest = (price, chain, if is_loop { 8 } else { 4 });
                }
                if size == 1 {
                    break;
                }
            }
            let (mut taken, before) = (cheapest.1, count(self.unowned));
            while !taken.is_empty() {
                self.draw(self.sides(taken));
                taken = self.ripe;
            }
            chains[opened] = ((before - count(self.unowned)) as i8, cheapest.2);
            opened += 1;
        }
        chains[..opened].iter().rev().fold(0, |rest, &(size, control)| {
            let (size, control) = (Score::from(size), Score::from(control));
            -(size + if size > 2 { rest.max(-rest - control) } else { rest })
        })
    }
}

impl<const WORDS: usize> Judge for Boxes<WORDS> {
    type Notes = Web<WORDS>;

    const BY_MARGIN: bool = true;

    fn cost(&self) -> u32 {
        60 + 5 * self.boxes.count() * WORDS as u32
    }

    fn clear_lead(&self) -> Score {
        2 * POINT + 12 * count(self.boxes)
    }

    #[inline(always)]
    fn notes(&self, state: &State<WORDS>) -> Web<WORDS> {
        Web::new(state.open, self.grid.stride, self.boxes)
    }

    #[inline(always)]
    fn key(&self, state: &State<WORDS>, _: &Web<WORDS>) -> u64 {
        Key::of(0).and_all(&state.open.0[0].0).and_all(&state.open.0[1].0).0
    }

    #[inline(always)]
    fn banked(&self, state: &State<WORDS>) -> Score {
        margin(self, state, state.mover)
    }

    #[inline(always)]
    fn bounds(&self, state: &State<WORDS>, web: &Web<WORDS>) -> Span {
        Span::around(self.banked(state), count(web.unowned))
    }

    /// Plays out the safe lines in one order, and trusts the end less the more there were.
    #[inline(always)]
    fn estimate(&self, state: &State<WORDS>, web: &Web<WORDS>) -> Score {
        if web.safe().count() > FORESEEABLE {
            return self.banked(state);
        }
        let (mut web, mut drawn) = (*web, 0);
        while let Some(line) = web.safe().iter().next() {
            web.draw(Layers::one(line));
            drawn += 1;
        }
        let for_mover = if drawn % 2 == 0 { web.endgame() } else { -web.endgame() };
        self.banked(state) + 4 * POINT * for_mover / (4 + drawn * drawn)
    }

    #[inline(always)]
    fn is_forcing(&self, _: &State<WORDS>, web: &Web<WORDS>) -> bool {
        !web.ripe.is_empty()
    }

    #[inline(always)]
    fn candidates(&self, _: &State<WORDS>, web: &Web<WORDS>, scope: Scope, moves: &mut Candidates) {
        if !web.ripe.is_empty() {
            let (taking, declining) = web.take_or_decline();
            moves.offer(taking.nth(0), 0);
            if let Some(declining) = declining {
                moves.offer(declining.nth(0), 0);
            }
            return;
        }
        let safe = web.safe();
        moves.offer_all(safe, 0);
        let longest_gift = match safe.count() {
            _ if scope == Scope::Sound => Score::MAX,
            0 => Score::MAX,
            1..=FORESEEABLE => 2,
            _ => return,
        };
        // One line stands for a whole chain. Two boxes are split, so that they cannot be declined.
        let mut links = web.links;
        while let Some(chain) = web.next_chain(&mut links) {
            let size = count(chain);
            let lines = if size == 2 { web.between(chain, chain) } else { web.sides(chain) };
            if size <= longest_gift {
                moves.offer(lines.nth(0), -700 * size);
            }
        }
    }
}
