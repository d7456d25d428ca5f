//! The robots' player. A tree search would read the sealed program, so a round is taken as a
//! matrix game between two pools of programs, and one is drawn from the mixed strategy.
//!
//! All that gets past [`Plans::choose`] is the arena and the mover's own instructions.

mod matrix;
mod round;

use std::time::Instant;

use self::round::Round;
pub use self::round::standing;
use super::Choice;
use super::effort::{Budget, Meter, Stop};
use crate::model::games::robots::{Arena, Program, Robots, STEPS, State};
use crate::model::{Dice, Instruction, Level, Move, Player, Size};

/// The nanoseconds that one run of two programs takes on the nominal machine.
const COST: u32 = 90;

#[derive(Clone, Copy, PartialEq)]
struct Occasion {
    size: Size,
    arena: Arena,
    mover: Player,
    budget: Budget,
    seed: u64,
}

/// The programs thought out for the latest round, so that its six moves pay only once.
#[derive(Default)]
pub struct Plans {
    occasion: Option<Occasion>,
    /// Each under the instructions that it had to begin with.
    programs: Vec<(Vec<Instruction>, Program)>,
}

impl Plans {
    pub fn choose(
        &mut self,
        rules: &Robots,
        state: &State,
        budget: Budget,
        seed: u64,
        stop: &Stop,
    ) -> Choice {
        let given = state.unsealed();
        if given.len() == STEPS {
            return Choice { chosen: Move::Ready, nodes: 0 };
        }
        let occasion =
            Occasion { size: rules.size, arena: state.arena, mover: state.mover, budget, seed };
        if self.occasion.replace(occasion) != Some(occasion) {
            self.programs.clear();
        }
        // Think anew wherever somebody else gave an instruction that the plan did not have.
        let (mut program, mut nodes) = (Program::default(), 0);
        for fixed in 0..=given.len() {
            if fixed == 0 || !program.starts_with(&given[..fixed]) {
                program = self.plan(rules, occasion, &given[..fixed], stop, &mut nodes);
            }
        }
        Choice { chosen: Move::Instruct(program[given.len()]), nodes }
    }

    fn plan(
        &mut self,
        rules: &Robots,
        Occasion { arena, mover, budget, seed, .. }: Occasion,
        opening: &[Instruction],
        stop: &Stop,
        nodes: &mut u64,
    ) -> Program {
        if let Some(&(_, program)) = self.programs.iter().find(|(begun, _)| begun == opening) {
            return program;
        }
        // There may be four second thoughts, which together get less than the first.
        let share = if opening.is_empty() { 1 } else { 8 };
        let mut meter = Meter::new(stop);
        meter.allow_budget(budget, share, COST, Instant::now());
        let dice = &mut Dice::for_move(seed, mover as usize);
        let mut program = Round::new(rules, arena, mover, opening).plan(dice, &mut meter);
        for instruction in &mut program[opening.len()..] {
            if dice.below(100) < slips(budget) {
                *instruction = round::any_instruction(dice);
            }
        }
        *nodes += meter.nodes;
        if !stop.is_stopped() {
            self.programs.push((opening.to_vec(), program));
        }
        program
    }
}

/// How many instructions in a hundred come out wrong.
fn slips(budget: Budget) -> u32 {
    match budget {
        Budget::Level(Level::Beginner) => 60,
        Budget::Level(Level::Easy) => 25,
        Budget::Level(Level::Medium) => 10,
        _ => 0,
    }
}
