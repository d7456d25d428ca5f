//! One round's pools of programs, grown by good replies to each other's mix (the double oracle
//! of McMahan, Gordon and Blum, 2003).

use std::array;

use super::matrix::Matrix;
use crate::model::games::robots::{Arena, FATAL_HITS, Program, Robots, STEPS};
use crate::model::search::effort::Meter;
use crate::model::{Dice, Instruction, Outcome, Player};

/// Beyond this many programs a side, more thought changes little.
const LARGEST_POOL: usize = 120;
/// How many aimless programs stand for an opponent who errs, and how many good replies to such.
const AIMLESS: usize = 12;
const NAIVE: usize = 4;
/// How far the opponent is expected to err. Pure caution would only ever draw.
const HOPE: f32 = 0.4;
const REFINEMENTS: usize = 48;
/// A program that is played less often than this is not worth a reply.
const RARE: f32 = 0.01;

/// How well the first player stands between rounds.
pub fn standing(arena: &Arena) -> f32 {
    match arena.outcome() {
        Some(Outcome::Win(Player::First)) => 1.0,
        Some(Outcome::Win(Player::Second)) => -1.0,
        Some(Outcome::Draw) => 0.0,
        None => {
            let [first, second] = arena.hits_landed.map(|hits| f32::from(FATAL_HITS - hits));
            1.3 * (second - first) / (second + first)
        }
    }
}

pub fn any_instruction(dice: &mut Dice) -> Instruction {
    Instruction::ALL[dice.below(Instruction::ALL.len() as u32) as usize]
}

/// A place drawn by its share.
fn draw(mix: &[f32], dice: &mut Dice) -> usize {
    let mut left = dice.below(1 << 24) as f32 / (1 << 24) as f32;
    let is_drawn = |share: &f32| {
        left -= share;
        left < 0.0
    };
    mix.iter().position(is_drawn).unwrap_or(0)
}

pub struct Round<'a> {
    rules: &'a Robots,
    arena: Arena,
    mover: Player,
    /// What the mover's programs must begin with.
    opening: &'a [Instruction],
}

impl<'a> Round<'a> {
    pub fn new(rules: &'a Robots, arena: Arena, mover: Player, opening: &'a [Instruction]) -> Self {
        Self { rules, arena, mover, opening }
    }

    pub fn plan(&self, dice: &mut Dice, meter: &mut Meter) -> Program {
        let (mover, opponent) = (self.mover, self.mover.other());
        let erring = self.erring_opponent(dice, meter);
        let (mut own, mut opposing) = (Vec::new(), Vec::<Program>::new());
        let (mut matrix, mut hopes) = (Matrix::default(), Vec::new());
        let mut mixes = [Vec::new(), Vec::new()];
        let usual = |pool: &[Program], mix: &[f32], weight: f32| -> Vec<(Program, f32)> {
            let shares = pool.iter().zip(mix).filter(|&(_, &share)| share > RARE);
            shares.map(|(&program, share)| (program, share * weight)).collect()
        };
        for _ in 0..LARGEST_POOL {
            let expected = [usual(&opposing, &mixes[1], 1.0 - HOPE), erring.clone()].concat();
            let row = self.reply(mover, &expected, dice, meter);
            let hope = self.mean_gain(mover, row, &erring);
            let payoff = |row, column, hope| hope + (1.0 - HOPE) * self.gain(mover, row, column);
            matrix.rows.push(opposing.iter().map(|&column| payoff(row, column, hope)).collect());
            own.push(row);
            hopes.push(hope);

            let mut expected = usual(&own, &mixes[0], 0.9);
            expected.push((row, 0.1));
            let column = self.reply(opponent, &expected, dice, meter);
            for ((payoffs, &row), &hope) in matrix.rows.iter_mut().zip(&own).zip(&hopes) {
                payoffs.push(payoff(row, column, hope));
            }
            opposing.push(column);
            mixes = matrix.equilibrium(REFINEMENTS);
            if meter.count((own.len() * (own.len() + 100) * REFINEMENTS / 100) as u64) {
                break;
            }
        }
        own[draw(&mixes[0], dice)]
    }

    /// Half of the hope is for an aimless opponent, and half for one who expects that of the mover.
    fn erring_opponent(&self, dice: &mut Dice, meter: &mut Meter) -> Vec<(Program, f32)> {
        let aimless = |side, dice: &mut Dice| -> Vec<_> {
            (0..AIMLESS)
                .map(|_| (self.any_program(side, dice), HOPE / (2 * AIMLESS) as f32))
                .collect()
        };
        let mut programs = aimless(self.mover.other(), dice);
        for _ in 0..NAIVE {
            let reply = self.reply(self.mover.other(), &aimless(self.mover, dice), dice, meter);
            programs.push((reply, HOPE / (2 * NAIVE) as f32));
        }
        programs
    }

    fn fixed(&self, side: Player) -> &[Instruction] {
        if side == self.mover { self.opening } else { &[] }
    }

    fn any_program(&self, side: Player, dice: &mut Dice) -> Program {
        let fixed = self.fixed(side);
        array::from_fn(|step| fixed.get(step).copied().unwrap_or_else(|| any_instruction(dice)))
    }

    /// A program that no change of one instruction improves, climbed to from the best of a few.
    fn reply(
        &self,
        side: Player,
        expected: &[(Program, f32)],
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Program {
        let mut best = (self.any_program(side, dice), f32::MIN);
        let mut attempt = |program, best: &mut (Program, f32)| {
            let gain = self.mean_gain(side, program, expected);
            if gain > best.1 {
                *best = (program, gain);
            }
            meter.count(expected.len() as u64)
        };
        for _ in 0..24 {
            attempt(self.any_program(side, dice), &mut best);
        }
        loop {
            let (before, mut halted) = (best.0, false);
            for step in self.fixed(side).len()..STEPS {
                for instruction in Instruction::ALL {
                    let mut program = best.0;
                    program[step] = instruction;
                    halted = attempt(program, &mut best);
                }
            }
            if halted || best.0 == before {
                return best.0;
            }
        }
    }

    fn mean_gain(&self, side: Player, program: Program, expected: &[(Program, f32)]) -> f32 {
        expected.iter().map(|&(other, share)| share * self.gain(side, program, other)).sum()
    }

    fn gain(&self, side: Player, own: Program, opposing: Program) -> f32 {
        let mut arena = self.arena;
        self.rules.run(&mut arena, &side.arrange(own, opposing), &mut ());
        let for_first = standing(&arena) + self.placing(&arena);
        if side == Player::First { for_first } else { -for_first }
    }

    /// First's edge from where the robots stand: facing the other, with room to dodge.
    fn placing(&self, arena: &Arena) -> f32 {
        let edge = |side: Player| {
            let (pose, target) = (arena.poses[side], arena.poses[side.other()].cell);
            let (right, up) = pose.facing.offset();
            let across = target.column as i8 - pose.cell.column as i8;
            let along = target.row as i8 - pose.cell.row as i8;
            let (ahead, aside) = (right * across + up * along, (right * along - up * across).abs());
            let aim = if ahead <= 0 { 0 } else { (4 - aside).max(1) };
            let last = self.rules.size.rows - 1;
            let room = [pose.cell.column, pose.cell.row].map(|line| i8::from(line % last != 0));
            f32::from(aim + room[0] + room[1])
        };
        if arena.outcome().is_some() {
            0.0
        } else {
            0.015 * (edge(Player::First) - edge(Player::Second))
        }
    }
}
