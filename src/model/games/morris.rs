//! Nine Men's Morris.
//!
//! A point is a bit: eight to a square from the outside in, counter-clockwise from the square's
//! lower left corner. An action is a point in one of four lanes of 32 bits. A slide's lane is its
//! way and its point the start; a flight's lane is which man flies and its point the end.

use super::stall::Stall;
use crate::model::board::Bits;
use crate::model::{
    Action, ActionSet, Cell, Counter, Effect, Feature, Measure, Move, Outcome, Piece, Player,
    Refusal, Rules, Setup, Sink, Site, Snapshot, Turn,
};

pub const POINTS: u32 = 0xff_ffff;
const MIDPOINTS: u32 = 0xaa_aaaa;
const LANE: usize = 32;
const PASS: Action = Action(31);
const MEN: u8 = 9;
/// With fewer men a side has lost; with exactly this many it flies under classic rules.
const FEWEST: u16 = 3;

pub struct Morris {
    pub classic: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub men: [u32; 2],
    pub in_hand: [u8; 2],
    pub mover: Player,
    /// The mover has closed a mill and has yet to remove a man.
    pub removing: bool,
    pub stall: Stall,
    outcome: Option<Outcome>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Place,
    Slide,
    Fly,
    Remove,
}

impl State {
    #[inline(always)]
    pub fn empty(&self) -> u32 {
        POINTS & !(self.men[0] | self.men[1])
    }

    /// A side's men on the board and in hand.
    #[inline(always)]
    pub fn strength(&self, player: Player) -> u16 {
        self.men[player].count_ones() as u16 + u16::from(self.in_hand[player])
    }
}

/// Each point moved one step: on round its square, inwards, back round, or outwards.
#[inline(always)]
pub fn stepped(points: u32) -> [u32; 4] {
    [
        (points << 1 & 0xfe_fefe) | (points >> 7 & 0x01_0101),
        points << 8 & MIDPOINTS,
        (points >> 1 & 0x7f_7f7f) | (points << 7 & 0x80_8080),
        points >> 8 & MIDPOINTS,
    ]
}

/// The middle men of the mills along the squares, and of those across them.
#[inline(always)]
fn mill_centres(men: u32) -> [u32; 2] {
    let [on, inwards, back, outwards] = stepped(men);
    [men & on & back & MIDPOINTS, men & inwards & outwards]
}

#[inline(always)]
pub fn in_mills(men: u32) -> u32 {
    let [along, across] = mill_centres(men);
    let [on, _, back, _] = stepped(along);
    along | on | back | across | across << 8 | across >> 8
}

fn cell(point: u32) -> Cell {
    let (square, place) = (point.trailing_zeros() as u8 / 8, point.trailing_zeros() as usize % 8);
    let line = |third: u8| [square, 3, 6 - square][usize::from(third)];
    Cell::new(line([0, 1, 2, 2, 2, 1, 0, 0][place]), line([0, 0, 0, 1, 2, 2, 2, 1][place]))
}

fn each(points: u32) -> impl Iterator<Item = u32> {
    Bits([points.into()]).indices().map(|index| 1 << index)
}

impl Morris {
    pub fn new(setup: &Setup) -> Self {
        Self { classic: setup.is_classic() }
    }

    #[inline(always)]
    pub fn phase(&self, state: &State) -> Phase {
        if state.removing {
            Phase::Remove
        } else if state.in_hand[state.mover] > 0 {
            Phase::Place
        } else if self.classic && state.strength(state.mover) == FEWEST {
            Phase::Fly
        } else {
            Phase::Slide
        }
    }

    #[inline(always)]
    fn removable(&self, state: &State) -> u32 {
        let men = state.men[state.mover.other()];
        let loose = men & !in_mills(men);
        if loose == 0 && self.classic { men } else { loose }
    }

    #[inline(always)]
    fn moves(&self, state: &State) -> Bits<2> {
        let (men, empty) = (state.men[state.mover], state.empty());
        let lanes = match self.phase(state) {
            Phase::Place => [empty, 0, 0, 0],
            Phase::Remove => [self.removable(state), 0, 0, 0],
            Phase::Fly => [empty, empty, empty, 0],
            Phase::Slide => {
                let [on, inwards, back, outwards] = stepped(empty);
                [men & back, men & outwards, men & on, men & inwards]
            }
        };
        let word = |lane: usize| u64::from(lanes[lane]) | u64::from(lanes[lane + 1]) << LANE;
        Bits([word(0), word(2)])
    }

    /// The point that an action empties and the one that it fills, each 0 if there is none.
    #[inline(always)]
    pub fn ends(&self, state: &State, action: Action) -> (u32, u32) {
        let (lane, point) = (action.index() / LANE % 4, 1 << (action.index() % LANE) & POINTS);
        match self.phase(state) {
            Phase::Place => (0, point),
            Phase::Remove => (point, 0),
            Phase::Slide => (point, stepped(point)[lane]),
            Phase::Fly => {
                (1 << Bits([state.men[state.mover].into()]).nth(lane as u32).index(), point)
            }
        }
    }
}

impl Rules for Morris {
    type State = State;
    type Actions = Bits<2>;

    fn start(&self) -> State {
        State {
            men: [0; 2],
            in_hand: [MEN; 2],
            mover: Player::First,
            removing: false,
            stall: Stall::default(),
            outcome: None,
        }
    }

    #[inline(always)]
    fn turn(&self, state: &State) -> Turn {
        Turn::of(state.mover, state.outcome)
    }

    #[inline(always)]
    fn actions(&self, state: &State) -> Bits<2> {
        let moves = self.moves(state);
        if moves.is_empty() { Bits::one(PASS.index()) } else { moves }
    }

    #[inline(always)]
    fn play(&self, state: &mut State, action: Action, sink: &mut impl Sink) {
        let (mover, opponent) = (state.mover, state.mover.other());
        let (phase, (from, to)) = (self.phase(state), self.ends(state, action));
        sink.report(|effects| {
            effects.extend(match self.name(state, action) {
                Move::At(cell) => Some(Effect::Put(Site::Cell(cell), Piece::Plain(mover))),
                Move::Pair(from, to) => Some(Effect::Slide(from, to)),
                Move::Remove(cell) => Some(Effect::Remove(Site::Cell(cell))),
                _ => None,
            });
        });
        state.men[if phase == Phase::Remove { opponent } else { mover }] ^= from | to;
        state.in_hand[mover] -= u8::from(phase == Phase::Place);
        state.removing = in_mills(state.men[mover]) & to != 0 && self.removable(state) != 0;
        let progress = state.removing || matches!(phase, Phase::Place | Phase::Remove);
        state.outcome = state.stall.count(progress);
        if !state.removing {
            state.mover = opponent;
            if state.strength(opponent) < FEWEST || self.classic && self.moves(state).is_empty() {
                state.outcome = Some(Outcome::Win(mover));
            }
        }
    }

    #[inline(always)]
    fn score(&self, state: &State) -> Option<[u16; 2]> {
        Some(Player::BOTH.map(|player| state.strength(player)))
    }

    fn name(&self, state: &State, action: Action) -> Move {
        match self.ends(state, action) {
            (0, 0) => Move::Pass,
            (0, to) => Move::At(cell(to)),
            (from, 0) => Move::Remove(cell(from)),
            (from, to) => Move::Pair(cell(from), cell(to)),
        }
    }

    fn refusal(&self, state: &State, wanted: Move) -> Refusal {
        let among = |points, wanted| each(points).any(|point| cell(point) == wanted);
        let (own, opposing) = (state.men[state.mover], state.men[state.mover.other()]);
        match (self.phase(state), wanted) {
            _ if wanted.cells().any(|cell| !among(POINTS, cell)) => Refusal::NotAPoint,
            (Phase::Remove, Move::Remove(man)) if among(opposing, man) => Refusal::InMill,
            (Phase::Remove, Move::Remove(_)) => Refusal::NotOpposing,
            (Phase::Remove, _) => Refusal::MustRemove,
            (_, Move::Remove(_)) => Refusal::NoMill,
            (Phase::Place, Move::At(_)) => Refusal::PointTaken,
            (Phase::Place, _) => Refusal::MustPlace,
            (_, Move::Pair(from, _)) if !among(own, from) => Refusal::NotYours,
            (_, Move::Pair(from, to)) if from == to => Refusal::Blocked,
            (_, Move::Pair(_, to)) if among(own | opposing, to) => Refusal::PointTaken,
            (_, Move::Pair(..)) => Refusal::NotAlongLine,
            _ => Refusal::MustSlide,
        }
    }

    fn describe(&self, state: &State, snapshot: &mut Snapshot) {
        for point in each(POINTS) {
            let [on, inwards, ..] = stepped(point);
            let tracks = each(on | inwards).map(|next| Feature::Track(cell(point), cell(next)));
            snapshot.features.extend(tracks);
        }
        for player in Player::BOTH {
            snapshot.place(each(state.men[player]).map(cell), Piece::Plain(player));
            for (way, centres) in mill_centres(state.men[player]).into_iter().enumerate() {
                let mill = |ends: [u32; 4]| Feature::Mill(cell(ends[way]), cell(ends[way + 2]));
                snapshot.features.extend(each(centres).map(stepped).map(mill));
            }
        }
        snapshot.counters.push(Counter::Each(Measure::InHand, state.in_hand.map(u16::from)));
        state.stall.describe(snapshot);
    }
}
