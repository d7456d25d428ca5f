//! Robot Pigs: two secret programs of five instructions run side by side.

use std::hint::select_unpredictable;

use crate::model::board::Bits;
use crate::model::{
    Action, Cell, Counter, Direction, Effect, Instruction, Measure, Move, Outcome, Piece,
    PlannedStep, Player, Refusal, Rules, Secrets, Setup, Sink, Site, Size, Snapshot, Turn,
};

/// The instructions in a program.
pub const STEPS: usize = 5;
pub const FATAL_HITS: u16 = 3;
const QUIET_LIMIT: u8 = 50;
const QUIET_WARNING: u8 = 15;
/// An instruction's action is its place in [`Instruction::ALL`], and this one follows them.
const READY: Action = Action(8);

/// For each instruction, in quarter turns from the robot's facing: its step, and its turn.
const MOTIONS: [(Option<u8>, u8); 8] = [
    (Some(0), 0), // forward
    (Some(2), 0), // back
    (Some(1), 0), // left
    (Some(3), 0), // right
    (None, 1),    // turn left
    (None, 3),    // turn right
    (None, 0),    // fire
    (None, 0),    // punch
];

pub type Program = [Instruction; STEPS];

pub struct Robots {
    pub size: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub cell: Cell,
    pub facing: Direction,
}

/// All that both sides see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arena {
    pub poses: [Pose; 2],
    pub hits_landed: [u16; 2],
    pub quiet_rounds: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub arena: Arena,
    programs: [Program; 2],
    pub mover: Player,
    /// How many instructions the mover has given.
    given: u8,
}

impl State {
    /// The mover's own instructions so far. Nothing opens the other program.
    pub fn unsealed(&self) -> &[Instruction] {
        &self.programs[self.mover][..self.given.into()]
    }
}

impl Arena {
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.hits_landed.contains(&FATAL_HITS) {
            Some(Outcome::by_score(self.hits_landed))
        } else {
            (self.quiet_rounds == QUIET_LIMIT).then_some(Outcome::Draw)
        }
    }
}

impl Pose {
    /// Whether an instruction, carried out from here, hits a robot on `target`.
    #[inline(always)]
    fn hits(self, instruction: Instruction, target: Cell) -> bool {
        let right = target.column as i8 - self.cell.column as i8;
        let up = target.row as i8 - self.cell.row as i8;
        let facing = self.facing.offset();
        // The orders are anybody's guess, so nothing here branches.
        let ahead = (right.signum() == facing.0) & (up.signum() == facing.1);
        let near = (right.abs() <= 1) & (up.abs() <= 1);
        (instruction == Instruction::Fire) & ahead | (instruction == Instruction::Punch) & near
    }
}

impl Robots {
    pub fn new(setup: &Setup) -> Self {
        Self { size: setup.board() }
    }

    /// Where an instruction takes a robot that has the board to itself.
    #[inline(always)]
    pub fn intended(&self, Pose { cell, facing }: Pose, instruction: Instruction) -> Pose {
        let (stepping, turning) = MOTIONS[instruction as usize];
        let next = cell.step(facing.turned(stepping.unwrap_or(0)));
        let moves = stepping.is_some() & self.size.contains(next);
        Pose { cell: select_unpredictable(moves, next, cell), facing: facing.turned(turning) }
    }

    /// Runs a round's two programs.
    #[inline(always)]
    pub fn run(&self, arena: &mut Arena, programs: &[Program; 2], sink: &mut impl Sink) {
        let hits_before = arena.hits_landed;
        for (first, second) in programs[0].into_iter().zip(programs[1]) {
            self.step(arena, [first, second], sink);
            if arena.hits_landed.contains(&FATAL_HITS) {
                break;
            }
        }
        let quiet = arena.hits_landed == hits_before;
        arena.quiet_rounds = if quiet { arena.quiet_rounds + 1 } else { 0 };
    }

    #[inline(always)]
    fn step(&self, arena: &mut Arena, orders: [Instruction; 2], sink: &mut impl Sink) {
        let before = arena.poses;
        let wanted = [self.intended(before[0], orders[0]), self.intended(before[1], orders[1])];
        for player in Player::BOTH {
            let (goal, other) = (wanted[player].cell, player.other());
            let blocked = (goal == before[other].cell) | (goal == wanted[other].cell);
            let cell = select_unpredictable(blocked, before[player].cell, goal);
            arena.poses[player] = Pose { cell, facing: wanted[player].facing };
        }
        let mut hits = [None; 2];
        for player in Player::BOTH {
            let target = arena.poses[player.other()].cell;
            hits[player] = arena.poses[player].hits(orders[player], target).then_some(target);
            arena.hits_landed[player] += u16::from(hits[player].is_some());
        }
        sink.report(|effects| {
            for player in Player::BOTH {
                let (old, Pose { cell, facing }) = (before[player], arena.poses[player]);
                let turn = Effect::Change(Site::Cell(cell), Piece::Robot(player, facing));
                effects.extend((cell != old.cell).then_some(Effect::Slide(old.cell, cell)));
                effects.extend((facing != old.facing).then_some(turn));
            }
            effects.push(Effect::Beat);
            for player in Player::BOTH {
                let (Pose { cell: from, facing: direction }, hit) =
                    (arena.poses[player], hits[player]);
                effects.extend(match orders[player] {
                    Instruction::Fire => Some(Effect::Shot { from, direction, hit }),
                    Instruction::Punch => Some(Effect::Punch { from, hit }),
                    _ => None,
                });
            }
            effects.push(Effect::Beat);
        });
    }
}

impl Rules for Robots {
    type State = State;
    type Actions = Bits<1>;

    fn start(&self) -> State {
        let (middle, top) = (self.size.columns / 2, self.size.rows - 1);
        let poses = [
            Pose { cell: Cell::new(middle, 0), facing: Direction::Up },
            Pose { cell: Cell::new(middle - 1, top), facing: Direction::Down },
        ];
        State {
            arena: Arena { poses, hits_landed: [0; 2], quiet_rounds: 0 },
            programs: Default::default(),
            mover: Player::First,
            given: 0,
        }
    }

    #[inline(always)]
    fn turn(&self, state: &State) -> Turn {
        Turn::of(state.mover, state.arena.outcome())
    }

    #[inline(always)]
    fn actions(&self, state: &State) -> Bits<1> {
        let ready = 1 << READY.index();
        Bits([if usize::from(state.given) == STEPS { ready } else { ready - 1 }])
    }

    #[inline(always)]
    fn play(&self, state: &mut State, action: Action, sink: &mut impl Sink) {
        if let Some(&instruction) = Instruction::ALL.get(action.index()) {
            state.programs[state.mover][usize::from(state.given) % STEPS] = instruction;
            state.given += 1;
            return;
        }
        if state.mover == Player::Second {
            self.run(&mut state.arena, &std::mem::take(&mut state.programs), sink);
        }
        state.mover = state.mover.other();
        state.given = 0;
    }

    #[inline(always)]
    fn score(&self, state: &State) -> Option<[u16; 2]> {
        Some(state.arena.hits_landed)
    }

    fn name(&self, _: &State, action: Action) -> Move {
        Instruction::ALL.get(action.index()).map_or(Move::Ready, |&order| Move::Instruct(order))
    }

    fn refusal(&self, _: &State, wanted: Move) -> Refusal {
        if wanted == Move::Ready { Refusal::ProgramShort } else { Refusal::ProgramFull }
    }

    fn describe(&self, State { arena, .. }: &State, snapshot: &mut Snapshot) {
        for player in Player::BOTH {
            let Pose { cell, facing } = arena.poses[player];
            snapshot.pieces.insert(Site::Cell(cell), Piece::Robot(player, facing));
        }
        let [first, second] = arena.hits_landed;
        snapshot.counters.push(Counter::Each(Measure::Damage, [second, first]));
        let left = QUIET_LIMIT - arena.quiet_rounds;
        if left <= QUIET_WARNING {
            snapshot.counters.push(Counter::Stall { measure: Measure::Rounds, left: left.into() });
        }
    }

    fn draft(&self, state: &State) -> Vec<PlannedStep> {
        let mut pose = state.arena.poses[state.mover];
        // Only in the first step is it certain where the other robot stands.
        let mut obstacle = Some(state.arena.poses[state.mover.other()].cell);
        let plan = |&instruction: &Instruction| {
            let next = self.intended(pose, instruction);
            if obstacle.take() != Some(next.cell) {
                pose = next;
            }
            PlannedStep { instruction, cell: pose.cell, facing: pose.facing }
        };
        state.unsealed().iter().map(plan).collect()
    }

    fn secrets(&self, state: &State) -> Secrets {
        let unsealed = usize::from(state.given);
        let sealed = if state.mover == Player::Second { STEPS + 1 } else { 0 };
        Secrets { hidden: sealed + unsealed, unsealed }
    }
}
