//! Plain UCT (Kocsis and Szepesvári, 2006) with uniformly random playouts, on the rule cores.

use std::time::Duration;

use cpu_time::ProcessTime;
use kavics::{Action, ActionSet, Dice, Move, Outcome, Player, Rules, Turn, Visitor};

/// Reading the CPU clock takes a system call.
const PLAYOUTS_BETWEEN_LOOKS: u32 = 64;

/// A search for the move that follows these, for so much CPU time.
pub struct Uct<'a> {
    pub moves: &'a [Move],
    pub time: Duration,
    pub dice: &'a mut Dice,
}

#[derive(Default)]
struct Node {
    children: Vec<(Action, Node)>,
    visits: f32,
    /// The points of `[first, second]` in the playouts through here.
    points: [f32; 2],
}

impl Node {
    /// The child to try: by lot for chance, and else one never tried or the most promising.
    fn select(&mut self, mover: Option<Player>, dice: &mut Dice) -> &mut (Action, Node) {
        let count = self.children.len();
        let lot = dice.below(count as u32) as usize;
        let Some(mover) = mover else { return &mut self.children[lot] };
        let curiosity = 2.0 * self.visits.ln();
        let mut best = (lot, f32::MIN);
        for place in (lot..count).chain(0..lot) {
            let Node { visits, points, .. } = self.children[place].1;
            if visits == 0.0 {
                return &mut self.children[place];
            }
            let promise = points[mover] / visits + (curiosity / visits).sqrt();
            if promise > best.1 {
                best = (place, promise);
            }
        }
        &mut self.children[best.0]
    }

    fn simulate<R: Rules>(&mut self, rules: &R, mut state: R::State, dice: &mut Dice) -> Outcome {
        let outcome = match rules.turn(&state) {
            Turn::Over(outcome) => outcome,
            _ if self.visits == 0.0 => playout(rules, state, dice),
            turn => {
                if self.children.is_empty() {
                    self.children
                        .extend(rules.actions(&state).iter().map(|it| (it, Node::default())));
                }
                let (action, child) = self.select(turn.player(), dice);
                rules.play(&mut state, *action, &mut ());
                child.simulate(rules, state, dice)
            }
        };
        self.visits += 1.0;
        match outcome {
            Outcome::Win(winner) => self.points[winner] += 1.0,
            Outcome::Draw => self.points = self.points.map(|points| points + 0.5),
        }
        outcome
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn playout<R: Rules>(rules: &R, mut state: R::State, dice: &mut Dice) -> Outcome {
    loop {
        if let Turn::Over(outcome) = rules.turn(&state) {
            return outcome;
        }
        let action = rules.random_action(&state, dice);
        rules.play(&mut state, action, &mut ());
    }
}

impl Visitor for Uct<'_> {
    type Output = Move;

    fn visit<R: Rules>(self, rules: R) -> Move {
        let (mut states, mut actions) = (vec![rules.start()], Vec::new());
        for &played in self.moves {
            let mut state = states[actions.len()];
            actions.push(rules.find(&state, played).unwrap());
            rules.play(&mut state, actions[actions.len() - 1], &mut ());
            states.push(state);
        }
        let now = states[actions.len()];
        if rules.actions(&now).count() == 1 {
            return rules.name(&now, rules.actions(&now).nth(0));
        }
        let secrets = rules.secrets(&now);
        let (mut root, start) = (Node::default(), ProcessTime::now());
        let has_time =
            |done: &u32| done % PLAYOUTS_BETWEEN_LOOKS != 2 || start.elapsed() < self.time;
        for _ in (0..).take_while(has_time) {
            // What the opponent has sealed is guessed anew for each playout.
            let mut state = states[actions.len() - secrets.hidden];
            for _ in secrets.unsealed..secrets.hidden {
                let guess = rules.random_action(&state, self.dice);
                rules.play(&mut state, guess, &mut ());
            }
            for &own in &actions[actions.len() - secrets.unsealed..] {
                rules.play(&mut state, own, &mut ());
            }
            root.simulate(&rules, state, self.dice);
        }
        let most_tried =
            root.children.iter().max_by(|one, other| one.1.visits.total_cmp(&other.1.visits));
        rules.name(&now, most_tried.unwrap().0)
    }
}
