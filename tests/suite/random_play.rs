//! Random play is uniform, and the cores allocate nothing.

use std::hint::black_box;

use kavics::{Action, ActionSet, Dice, Game, Kind, Outcome, Player, Rules, Setup, Visitor};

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

#[test]
fn random_tic_tac_toe_has_its_known_odds() {
    let games = 200_000;
    let tally = Game::new(Kind::TicTacToe).playouts(games, &mut Dice::new(1));
    for (count, odds) in [(tally.wins[0], 737.0), (tally.wins[1], 363.0), (tally.draws, 160.0)] {
        assert!((count as f64 / games as f64 - odds / 1260.0).abs() < 0.005, "{tally:?}");
    }
}

#[test]
fn playouts_play_exactly_the_games_asked_for() {
    let start: Game = "go size=3 rounds=2".parse().unwrap();
    let over: Game = "tic-tac-toe a1 b1 a2 b2 a3".parse().unwrap();
    assert_eq!(over.turn().outcome(), Some(Outcome::Win(Player::First)));
    for count in 0..10 {
        let tally = start.playouts(count, &mut Dice::new(count));
        assert_eq!((tally.wins[0] + tally.wins[1] + tally.draws, tally.moves), (count, 4 * count));
        let tally = over.playouts(count, &mut Dice::new(count));
        assert_eq!((tally.wins, tally.draws, tally.moves), ([count, 0], 0, 0));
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
            black_box((game.perft(2), game.playouts(2, &mut dice)));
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
