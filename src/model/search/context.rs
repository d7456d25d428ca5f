//! What a search keeps from node to node, and how it consults a judge's network.

use super::effort::{Meter, Stop};
use super::judge::{Candidates, Judge};
use super::network::{Network, Traits, correction};
use super::score::{Score, Span};
use super::table::{Entry, Table};
use crate::model::{Action, Player};

/// Outside `solve`, which has a stack of its own, no line is followed further than this.
const LONGEST_LINE: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Search to a depth, selectively, and estimate what lies beyond.
    Play,
    /// The same, but the judge reads each estimate out, at any cost.
    ReadOut,
    /// Search until the window is decided for certain. Chance makes its moves for `lucky`.
    Prove { lucky: Player },
    /// A proof, in a game without chance, that also knows the judge's fortresses. An analysis does
    /// without them, or it would call every move a draw, however careless.
    Solve,
}

/// The network that a search asks, in a game that has one.
#[derive(Clone, Copy)]
pub enum Adviser<'a> {
    Nobody,
    Trained,
    Pupil(Network<'a>),
}

pub struct Search<'a> {
    pub meter: Meter,
    pub mode: Mode,
    pub adviser: Adviser<'a>,
    /// The side that counts on its opponent's errors.
    pub hopeful: Option<Player>,
    /// How often a score has rested on an estimate.
    pub guesses: u64,
    /// In a proof, the side for which a draw counts as a win.
    pub draws_to: Option<Player>,
    pub moves: Candidates,
    /// The distance from the root.
    pub ply: usize,
    table: &'a mut Table,
    traits: Traits,
    /// For each side and action, how well it has done lately.
    history: [[i16; Action::LIMIT]; 2],
    /// For each distance from the root, the move that last refuted something.
    killers: [Option<Action>; 64],
}

impl<'a> Search<'a> {
    pub fn new(table: &'a mut Table, stop: &Stop) -> Self {
        table.clear();
        Self {
            meter: Meter::new(stop),
            mode: Mode::Play,
            adviser: Adviser::Trained,
            hopeful: None,
            guesses: 0,
            draws_to: None,
            moves: Candidates::default(),
            ply: 0,
            table,
            traits: Traits::NONE,
            history: [[0; Action::LIMIT]; 2],
            killers: [None; 64],
        }
    }

    /// Changes the mode, and forgets the scores of the old one.
    pub fn switch(&mut self, mode: Mode) {
        self.mode = mode;
        self.table.clear();
    }

    #[inline(always)]
    pub fn is_proving(&self) -> bool {
        matches!(self.mode, Mode::Prove { .. } | Mode::Solve)
    }

    #[inline(always)]
    pub fn is_too_deep(&self) -> bool {
        self.ply >= LONGEST_LINE && self.mode != Mode::Solve
    }

    /// The network to ask, if there is one, with the traits of the position ready for it.
    #[inline(always)]
    fn consult<R: Judge>(
        &mut self,
        rules: &R,
        state: &R::State,
        notes: &R::Notes,
    ) -> Option<Network<'a>> {
        let network = match (rules.network()?, self.adviser) {
            (_, Adviser::Nobody) => return None,
            (network, Adviser::Trained) | (_, Adviser::Pupil(network)) => network,
        };
        self.traits.clear();
        rules.traits(state, notes, &mut self.traits);
        Some(network)
    }

    /// The judge's estimate, with all that this search adds to it.
    #[inline(always)]
    pub fn estimate<R: Judge>(
        &mut self,
        rules: &R,
        state: &R::State,
        notes: &R::Notes,
        mover: Player,
        window: Span,
    ) -> Score {
        let mut estimate = rules.estimate(state, notes);
        if let Some(network) = self.consult(rules, state, notes) {
            estimate += correction(network, &self.traits, rules.clear_lead() * R::TRUST / 100);
        }
        if let Some(hopeful) = self.hopeful {
            estimate += if hopeful == mover { rules.hope(state) } else { -rules.hope(state) };
        }
        if self.mode == Mode::ReadOut {
            estimate = rules.read_out(notes, estimate, window, self);
        }
        estimate
    }

    /// Has the network rank the moves from `start` on, and gives the top priority if it did.
    #[inline(always)]
    pub fn advise<R: Judge>(
        &mut self,
        rules: &R,
        state: &R::State,
        notes: &R::Notes,
        start: usize,
    ) -> Option<i32> {
        let network = self.consult(rules, state, notes)?;
        let (impression, mut top) = (network.look(&self.traits), i32::MIN);
        for candidate in &mut self.moves.0[start..] {
            let of_move = rules.move_trait(candidate.action());
            candidate.promote(network.preference(&impression, of_move));
            top = top.max(candidate.priority());
        }
        Some(top)
    }

    #[inline(always)]
    pub fn order<R: Judge>(&mut self, start: usize, mover: Player, remembered: Option<Action>) {
        let killer = self.killers[self.ply % self.killers.len()];
        for candidate in &mut self.moves.0[start..] {
            let action = candidate.action();
            if Some(action) == remembered {
                candidate.promote(500 * Candidates::EXPERIENCE);
            } else if R::LEARNS_ORDER {
                let history = i32::from(self.history[mover][action.index()]) / 32;
                candidate.promote(history + i32::from(Some(action) == killer) * 512);
            }
        }
    }

    /// Moves an action's history towards 2¹⁴ or its negative.
    #[inline(always)]
    pub fn learn(&mut self, mover: Player, action: Action, change: i32) {
        let history = &mut self.history[mover][action.index()];
        *history += (change - ((i32::from(*history) * change.abs()) >> 14)) as i16;
    }

    /// Remembers a refutation, from among the moves one step further from the root.
    #[inline(always)]
    pub fn note_killer(&mut self, action: Action) {
        self.killers[(self.ply - 1) % self.killers.len()] = Some(action);
    }

    #[inline(always)]
    pub fn find(&self, key: u64) -> Option<Entry> {
        self.table.find(key)
    }

    #[inline(always)]
    pub fn store(&mut self, entry: Entry) {
        if self.table.store(entry) {
            self.table.grow(&|| self.meter.is_interrupted());
        }
    }
}
