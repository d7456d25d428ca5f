//! What the engine proves, against plain minimax and known values.

use std::collections::HashMap;

use kavics::{Engine, Game, Kind, Level, Move, Outcome, Player, Solution, Stop, Unsolvable, Value};

use super::minimax::{Range, WON, by_margin, with_proved_positions};
use super::{choose, game};

fn solve(game: &Game) -> Result<Solution, Unsolvable> {
    Engine::default().solve(game, &Stop::default())
}

/// How many times over to run the comparisons with minimax.
fn thoroughness() -> usize {
    std::env::var("KAVICS_THOROUGHNESS").map_or(1, |times| times.parse().unwrap())
}

const SOLVABLE: [&str; 24] = [
    "go size=3 rounds=6",
    "go size=4",
    "enclosure size=5",
    "enclosure size=6",
    "enclosure size=8",
    "morris",
    "morris rules=classic",
    "boxes size=4",
    "boxes size=9x8",
    "chameleons size=3",
    "chameleons size=5",
    "black-hole size=5",
    "tricky-five rules=classic size=5",
    "tricky-five rules=classic size=8",
    "drop-four size=5x4",
    "drop-four size=4x5 rules=classic",
    "drop-four size=9x7 rules=classic",
    "push size=3",
    "hunt size=3",
    "awari size=6 stones=3",
    "awari size=8 rules=classic",
    "awari rules=classic",
    "drop-four rules=classic",
    "tic-tac-toe",
];

fn check_solution(game: &Game, ranges: &HashMap<Move, Range>, best: i32, record: &str) {
    let (solution, mover) = (solve(game).unwrap(), game.turn().player().unwrap());
    let outcome = match best {
        1.. => Outcome::Win(mover),
        0 => Outcome::Draw,
        ..0 => Outcome::Win(mover.other()),
    };
    let by_margin = by_margin(game.setup().kind());
    let margin = by_margin.then_some([best, -best][mover]);
    let length = (!by_margin && best != 0).then_some((WON - best.abs()) as u32);
    assert_eq!(
        (solution.outcome, solution.margin, solution.length),
        (outcome, margin, length),
        "{record}"
    );
    assert_eq!(ranges[&solution.best.unwrap()][1], best, "{record}");
}

#[test]
fn solve_agrees_with_minimax() {
    let is_covered = |kind| SOLVABLE.iter().any(|setup| game(setup).setup().kind() == kind);
    assert!(Kind::ALL.iter().all(|&kind| is_covered(kind) || kind == Kind::Robots));
    for setup in SOLVABLE {
        with_proved_positions(setup, false, 6 * thoroughness(), check_solution);
    }
}

#[test]
fn solve_agrees_with_minimax_near_the_stall_limit() {
    for setup in ["morris", "chameleons size=3", "black-hole size=5"] {
        let mut draws = 0;
        with_proved_positions(setup, true, 8 * thoroughness(), |game, ranges, best, record| {
            check_solution(game, ranges, best, record);
            draws += u32::from(best == 0);
        });
        assert!(draws > 0 || setup.starts_with("chameleons"), "{setup} never stalled");
    }
}

#[test]
fn the_chosen_move_keeps_what_minimax_proves() {
    let mut engine = Engine::default();
    for setup in SOLVABLE.into_iter().chain(["tricky-five size=6"]) {
        with_proved_positions(setup, false, 3 * thoroughness(), |game, ranges, best, record| {
            let chosen = choose(&mut engine, game, Level::Hard, 1);
            assert_eq!(ranges[&chosen][1].signum(), best.signum(), "{record}: {chosen}");
        });
    }
}

#[test]
fn analysis_proves_nothing_that_minimax_denies() {
    let mut engine = Engine::default();
    let setups =
        ["boxes size=4", "drop-four size=5x4", "hunt size=3", "awari size=6", "tricky-five size=5"];
    for setup in setups {
        with_proved_positions(setup, false, 2 * thoroughness(), |game, ranges, _, record| {
            let analysis = engine.analyse(game, &Stop::default());
            assert_eq!(analysis.iter().map(|it| it.0).collect::<Vec<_>>(), game.legal_moves());
            for (analysed, value) in analysis {
                let [least, most] = ranges[&analysed];
                let is_possible = match value {
                    Value::Wins(Some(moves)) => (least..=most).contains(&(WON - i32::from(moves))),
                    Value::Loses(Some(moves)) => (least..=most).contains(&(i32::from(moves) - WON)),
                    Value::Wins(None) => most > 0,
                    Value::Loses(None) => least < 0,
                    Value::Draws => least <= 0 && most >= 0,
                    Value::Estimate(standing) => least != most && standing.abs() < 1.0,
                };
                assert!(is_possible, "{record}: {analysed} is {value:?}, not {least} to {most}");
            }
        });
    }
}

#[test]
fn solve_gives_the_known_values() {
    for line in include_str!("../../data/solved.tsv").lines().skip(1) {
        let [position, result, margin, length] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        if thoroughness() == 1 && ["hunt size=5", "boxes size=4"].contains(&position) {
            continue;
        }
        let solution = solve(&game(position)).unwrap();
        let expected = (result, margin.parse().ok(), length.parse().ok());
        assert_eq!(
            (solution.outcome.key(), solution.margin, solution.length),
            expected,
            "{position}"
        );
    }
}

#[test]
fn chameleons_are_a_draw_from_5_by_5_up_but_their_moves_still_differ_in_an_analysis() {
    for start in ["chameleons size=5", "chameleons size=11"] {
        assert_eq!(solve(&game(start)).unwrap().outcome, Outcome::Draw, "{start}");
    }
    let analysis = Engine::default().analyse(&game("chameleons size=5"), &Stop::default());
    assert!(analysis.iter().any(|&(_, value)| value != analysis[0].1), "{analysis:?}");
}

#[test]
fn solve_refuses_chance_and_secrets_and_reports_an_ended_game() {
    assert_eq!(solve(&game("push")), Err(Unsolvable::Chance));
    assert_eq!(solve(&game("tricky-five")), Err(Unsolvable::Chance));
    assert_eq!(solve(&game("robots")), Err(Unsolvable::Secrets));
    let ended = solve(&game("tic-tac-toe a1 b1 a2 b2 a3")).unwrap();
    assert_eq!(
        (ended.outcome, ended.best, ended.length),
        (Outcome::Win(Player::First), None, Some(0))
    );
}
