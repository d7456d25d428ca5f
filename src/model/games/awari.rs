//! Awari, and Kalah under classic rules.
//!
//! A side is one word with a byte for each bowl, in sowing order, and its store in the top byte.
//! A pit is a byte's number: the mover's from 0, the opponent's from 8. An action is the top bit
//! of its bowl's byte.

use std::hint::select_unpredictable;

use crate::model::board::Bits;
use crate::model::{
    Action, Cell, Effect, Move, Outcome, Piece, Player, Refusal, Rules, Setup, Sink, Site,
    Snapshot, Sowing, Turn,
};

const STORE: u8 = 7;
const OPPOSING: u8 = 8;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// All the bowls of a side.
pub const ROW: u64 = u64::MAX >> 8;

pub struct Awari {
    /// The bowls of one side.
    pub bowls: u8,
    pub classic: bool,
    pub clockwise: bool,
    pub stones_each: u8,
    /// What sowing does, by the number of stones and then by bowl.
    harvests: Vec<[Harvest; 8]>,
}

/// What a move adds to each side. Its size is a power of two, which makes it quicker to find.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Harvest {
    /// Less the stones taken from the emptied bowl, so it wraps.
    own: u64,
    opposing: u64,
    last_pit: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub own: u64,
    pub opposing: u64,
    pub mover: Player,
    /// This move is an extra one, and so cannot earn another.
    pub extra: bool,
}

/// The stones in one pit of a side.
#[inline(always)]
pub fn stones(side: u64, pit: u8) -> u8 {
    (side >> (8 * (pit % 8))) as u8
}

/// The stones in a side's store.
#[inline(always)]
pub fn stored(side: u64) -> u8 {
    stones(side, STORE)
}

#[inline(always)]
fn only(pit: u8, stones: u8) -> u64 {
    u64::from(stones) << (8 * (pit % 8))
}

#[inline(always)]
pub fn bowl_of(action: Action) -> u8 {
    (action.index() / 8) as u8 % 8
}

impl Awari {
    pub fn new(setup: &Setup) -> Self {
        let (bowls, stones_each) = (setup.board().columns, setup.stones());
        let clockwise = setup.sowing() == Sowing::Clockwise;
        let classic = setup.is_classic();
        let mut rules = Self { bowls, classic, clockwise, stones_each, harvests: Vec::new() };
        let mut harvests = vec![[Harvest::default(); 8]; usize::from(2 * bowls * stones_each) + 1];
        for bowl in 0..bowls {
            let mut harvest = Harvest::default();
            for (by_bowl, pit) in harvests[1..].iter_mut().zip(rules.path(bowl)) {
                let side = if pit < OPPOSING { &mut harvest.own } else { &mut harvest.opposing };
                *side = side.wrapping_add(only(pit, 1));
                harvest.own = harvest.own.wrapping_sub(only(bowl, 1));
                harvest.last_pit = pit;
                by_bowl[usize::from(bowl)] = harvest;
            }
        }
        rules.harvests = harvests;
        rules
    }

    /// The pits that a bowl's stones fall into, lap after lap.
    fn path(&self, bowl: u8) -> impl Iterator<Item = u8> {
        let mut stores = [STORE, OPPOSING + STORE];
        stores.rotate_left(self.clockwise.into());
        let lap = (0..self.bowls).chain([stores[0]]);
        let lap = lap.chain(OPPOSING..OPPOSING + self.bowls).chain([stores[1]]);
        let skipped = if self.classic { OPPOSING + STORE } else { bowl };
        lap.cycle().skip(usize::from(bowl) + 1).filter(move |&pit| pit != skipped)
    }

    fn bowl_cell(&self, owner: Player, bowl: u8) -> Cell {
        let leftwards = self.clockwise == (owner == Player::First);
        Cell::new(if leftwards { self.bowls - 1 - bowl } else { bowl }, owner as u8)
    }

    fn site(&self, mover: Player, pit: u8) -> Site {
        let owner = if pit < OPPOSING { mover } else { mover.other() };
        match pit % OPPOSING {
            STORE => Site::Store(owner),
            bowl => Site::Cell(self.bowl_cell(owner, bowl)),
        }
    }

    /// Reports that the stones of some pits go to the store of one side.
    fn report_gathering(
        &self,
        state: &State,
        pits: impl Iterator<Item = (u8, u8)>,
        effects: &mut Vec<Effect>,
    ) {
        for (pit, store) in pits {
            let stones = stones(if pit < OPPOSING { state.own } else { state.opposing }, pit);
            let (from, to) = (self.site(state.mover, pit), self.site(state.mover, store));
            effects.extend((stones > 0).then_some(Effect::Carry { from, to, stones }));
        }
        effects.push(Effect::Beat);
    }

    #[inline(always)]
    fn capture(&self, state: &mut State, bowl: u8, sink: &mut impl Sink) {
        let facing = self.bowls - 1 - bowl;
        let prey = stones(state.opposing, facing);
        let captures = (prey > 0) | !self.classic;
        sink.report(|effects| {
            if captures {
                let pits = [(bowl, STORE), (OPPOSING + facing, STORE)];
                self.report_gathering(state, pits.into_iter(), effects);
            }
        });
        state.own += only(STORE, prey + u8::from(captures)) - only(bowl, captures.into());
        state.opposing -= only(facing, prey);
    }

    #[inline(always)]
    fn clear_rows(&self, state: &mut State, sink: &mut impl Sink) {
        sink.report(|effects| {
            let row = |side| (0..self.bowls).map(move |bowl| (side + bowl, side + STORE));
            self.report_gathering(state, row(0).chain(row(OPPOSING)), effects);
        });
        // The multiplication adds up all eight bytes in the top one.
        state.own = state.own.wrapping_mul(EACH_BYTE) & !ROW;
        state.opposing = state.opposing.wrapping_mul(EACH_BYTE) & !ROW;
    }
}

impl State {
    #[inline(always)]
    fn is_over(&self) -> bool {
        self.own & ROW == 0 || self.opposing & ROW == 0
    }

    #[inline(always)]
    fn stores(&self) -> [u16; 2] {
        self.mover.arrange(stored(self.own).into(), stored(self.opposing).into())
    }
}

impl Rules for Awari {
    type State = State;
    type Actions = Bits<1>;

    fn start(&self) -> State {
        let side = (0..self.bowls).map(|bowl| only(bowl, self.stones_each)).sum();
        State { own: side, opposing: side, mover: Player::First, extra: false }
    }

    #[inline(always)]
    fn turn(&self, state: &State) -> Turn {
        Turn::of(state.mover, state.is_over().then(|| Outcome::by_score(state.stores())))
    }

    #[inline(always)]
    fn actions(&self, state: &State) -> Bits<1> {
        const LOW_BITS: u64 = 0x7f * EACH_BYTE;
        Bits([(((state.own & LOW_BITS) + LOW_BITS) | state.own) & !LOW_BITS & ROW])
    }

    #[inline(always)]
    fn play(&self, state: &mut State, action: Action, sink: &mut impl Sink) {
        let bowl = bowl_of(action);
        let sown = stones(state.own, bowl);
        let harvest = self.harvests[usize::from(sown)][usize::from(bowl)];
        state.own = state.own.wrapping_add(harvest.own);
        state.opposing += harvest.opposing;
        sink.report(|effects| {
            for pit in self.path(bowl).take(sown.into()) {
                let (from, to) = (self.site(state.mover, bowl), self.site(state.mover, pit));
                effects.extend([Effect::Carry { from, to, stones: 1 }, Effect::Beat]);
            }
        });
        // One test, as it seldom holds: every pit but an own bowl reads as the masked store.
        if stones(state.own & ROW, harvest.last_pit.min(STORE)) == 1 {
            self.capture(state, harvest.last_pit, sink);
        }
        if self.classic && state.is_over() {
            self.clear_rows(state, sink);
        }
        let State { own, opposing, mover, extra } = *state;
        let again = (harvest.last_pit == STORE) & !extra;
        *state = State {
            own: select_unpredictable(again, own, opposing),
            opposing: select_unpredictable(again, opposing, own),
            mover: select_unpredictable(again, mover, mover.other()),
            extra: again & !self.classic,
        };
    }

    #[inline(always)]
    fn score(&self, state: &State) -> Option<[u16; 2]> {
        Some(state.stores())
    }

    fn name(&self, state: &State, action: Action) -> Move {
        Move::At(self.bowl_cell(state.mover, bowl_of(action)))
    }

    fn refusal(&self, state: &State, wanted: Move) -> Refusal {
        let own = wanted.cells().all(|cell| cell.row == state.mover as u8);
        if own { Refusal::BowlEmpty } else { Refusal::NotYourBowl }
    }

    fn describe(&self, state: &State, snapshot: &mut Snapshot) {
        for (side, first_pit) in [(state.own, 0), (state.opposing, OPPOSING)] {
            for pit in (0..self.bowls).chain([STORE]) {
                let site = self.site(state.mover, first_pit + pit);
                snapshot.pieces.insert(site, Piece::Stones(stones(side, pit)));
            }
        }
    }
}
