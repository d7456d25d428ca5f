//! Random play is uniform, and the cores allocate nothing.

use std::collections::HashMap;
use std::hint::black_box;

use kavics::{
    Action, ActionSet, Dice, Game, Kind, Outcome, Player, Playouts, Rules, Setup, Visitor,
};

use crate::contract::every_setup;

const DRAWS_PER_ACTION: u32 = 60;

/// Pearson's chi-square of tallies that should be equal, as a standard normal score
/// (Wilson and Hilferty's cube root).
fn unevenness(tallies: &[u32]) -> f64 {
    let (expected, freedom) = (f64::from(DRAWS_PER_ACTION), tallies.len() as f64 - 1.0);
    let squares: f64 = tallies.iter().map(|&tally| (f64::from(tally) - expected).powi(2)).sum();
    let variance = 2.0 / (9.0 * freedom);
    ((squares / expected / freedom).cbrt() - 1.0 + variance) / variance.sqrt()
}

/// Chance alone passes this once in thirty million times.
const TOO_UNEVEN: f64 = 5.4;

/// The unevenness of `random_action` at the start, in the middle and at the end of a game.
struct Unevenness(u64);

impl Visitor for Unevenness {
    type Output = Vec<f64>;

    fn visit<R: Rules>(self, rules: R) -> Vec<f64> {
        let (mut state, mut dice, mut choices) = (rules.start(), Dice::new(self.0), Vec::new());
        while rules.turn(&state).outcome().is_none() {
            choices.extend((rules.actions(&state).count() > 1).then_some(state));
            let action = rules.random_action(&state, &mut dice);
            rules.play(&mut state, action, &mut ());
        }
        let sampled = [0, 50, 90, 99].map(|percent| choices.get(choices.len() * percent / 100));
        let score = |state| {
            let (actions, mut tallies) = (rules.actions(state), [0; Action::LIMIT]);
            let draws = DRAWS_PER_ACTION * actions.count();
            for _ in 0..draws {
                tallies[rules.random_action(state, &mut dice).index()] += 1;
            }
            let legal: Vec<_> = actions.iter().map(|action| tallies[action.index()]).collect();
            assert_eq!(legal.iter().sum::<u32>(), draws, "illegal actions in {state:?}");
            unevenness(&legal)
        };
        sampled.into_iter().flatten().map(score).collect()
    }
}

#[test]
fn random_actions_are_uniform() {
    for &kind in Kind::ALL {
        let mut scores = Vec::new();
        let setups: Vec<_> = every_setup().into_iter().filter(|it| it.kind() == kind).collect();
        for (setup, seed) in setups.iter().cycle().zip(0..setups.len().max(60) as u64) {
            let own = setup.visit(Unevenness(seed));
            assert!(own.iter().all(|&score| score < TOO_UNEVEN), "{setup}: {own:?}");
            scores.extend(own);
        }
        // A slight lean that no single position shows adds up here.
        let together = scores.iter().sum::<f64>() / (scores.len() as f64).sqrt();
        assert!(together.abs() < TOO_UNEVEN, "{kind}: {together}");
    }
}

#[test]
fn a_lean_is_noticed() {
    assert!(unevenness(&[120, 50, 50, 50, 50, 50, 50]) > TOO_UNEVEN);
    assert!(unevenness(&[66, 54, 60, 63, 57, 68, 52]) < 1.0);
}

/// What a uniformly random game comes to on average: first's wins, second's, draws, and moves.
type Expectation = [f64; 4];

/// Works the expectation out exactly, over every position.
struct Expected;

impl Visitor for Expected {
    type Output = Expectation;

    fn visit<R: Rules>(self, rules: R) -> Expectation {
        expected(&rules, rules.start(), &mut HashMap::new())
    }
}

fn expected<R: Rules>(
    rules: &R,
    state: R::State,
    known: &mut HashMap<R::State, Expectation>,
) -> Expectation {
    if let Some(outcome) = rules.turn(&state).outcome() {
        let [first, second] = Player::BOTH.map(|player| outcome == Outcome::Win(player));
        return [first, second, outcome == Outcome::Draw, false].map(f64::from);
    } else if let Some(&expectation) = known.get(&state) {
        return expectation;
    }
    let (actions, mut mean) = (rules.actions(&state), [0.0, 0.0, 0.0, 1.0]);
    for action in actions.iter() {
        let mut next = state;
        rules.play(&mut next, action, &mut ());
        for (mean, part) in mean.iter_mut().zip(expected(rules, next, known)) {
            *mean += part / f64::from(actions.count());
        }
    }
    known.insert(state, mean);
    mean
}

#[test]
fn random_tic_tac_toe_has_its_known_odds() {
    let odds = Setup::from(Kind::TicTacToe).visit(Expected).map(|part| (1260.0 * part).round());
    assert_eq!(odds[..3], [737.0, 363.0, 160.0]);
}

#[test]
fn playouts_come_to_what_uniform_games_must() {
    // Few games to a batch, so that a fault in how a batch ends weighs much.
    let (batches, games) = (400, 200);
    for text in ["tic-tac-toe", "drop-four size=4 rules=classic", "awari size=4", "hunt size=3"] {
        let setup: Setup = text.parse().unwrap();
        let (game, mut dice) = (Game::new(setup), Dice::new(1));
        let batch = |_| {
            let Playouts { wins, draws, moves } = game.playouts(games, &mut dice);
            [wins[0], wins[1], draws, moves].map(|total| total as f64 / games as f64)
        };
        let samples: Vec<_> = (0..batches).map(batch).collect();
        for (part, exact) in setup.visit(Expected).into_iter().enumerate() {
            let errors = || samples.iter().map(|sample| sample[part] - exact);
            let (lean, spread) = (errors().sum::<f64>(), errors().fold(0.0, f64::hypot));
            assert!(lean.abs() <= TOO_UNEVEN * spread, "{text}, part {part}: {lean}, {spread}");
        }
    }
}

#[test]
fn playouts_play_exactly_the_games_asked_for() {
    // Each with the number of moves that every game from there has.
    let positions = [
        ("go size=3 rounds=2", 4),
        ("tic-tac-toe a1 b1 a2 b2 a3", 0),
        ("drop-four rules=classic a b a b a b a", 0),
        ("drop-four size=4 a a a a b b b b c c c c", 1),
    ];
    for (text, length) in positions {
        let game: Game = text.parse().unwrap();
        for count in 0..300 {
            let Playouts { wins, draws, moves } = game.playouts(count, &mut Dice::new(count));
            assert_eq!((wins[0] + wins[1] + draws, moves), (count, length * count), "{text}");
        }
    }
}

struct Allocations(Setup);

impl Visitor for Allocations {
    type Output = u64;

    fn visit<R: Rules>(self, rules: R) -> u64 {
        let (game, mut dice) = (Game::new(self.0), Dice::new(1));
        let use_everything = || {
            let mut state = rules.start();
            while rules.turn(&state).outcome().is_none() {
                let action = rules.random_action(&state, &mut dice);
                black_box((rules.find(&state, rules.name(&state, action)), rules.score(&state)));
                rules.play(&mut state, action, &mut ());
            }
            black_box((game.perft(2), game.playouts(if R::ABREAST { 200 } else { 2 }, &mut dice)));
        };
        allocation_counter::measure(use_everything).count_total
    }
}

#[test]
fn the_cores_allocate_nothing() {
    let game = Game::new(Kind::Go);
    let listing = allocation_counter::measure(|| drop(black_box(game.legal_moves())));
    assert!(listing.count_total > 0, "the counter counts");
    for setup in every_setup() {
        assert_eq!(setup.visit(Allocations(setup)), 0, "{setup}");
    }
}
