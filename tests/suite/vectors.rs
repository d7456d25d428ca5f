//! Expected values from a separate implementation of the rules, and from the literature.

use kavics::model::TextRecord;
use kavics::{Game, Turn};
use serde_json::{Value, json};

fn json_lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn mover(game: &Game) -> Option<&'static str> {
    match game.turn() {
        Turn::Player(player) => Some(player.into()),
        Turn::Chance => Some("chance"),
        Turn::Over(_) => None,
    }
}

fn assert_score_and_result(game: &Game, expected: &Value) {
    let result = game.turn().outcome().map(|outcome| outcome.key());
    assert_eq!(json!(game.score()), expected["score"], "{expected}");
    assert_eq!(json!(result), expected["result"], "{expected}");
}

#[test]
fn corner_cases() {
    for case in json_lines(include_str!("../data/cases.jsonl")) {
        let game: Game = case["record"].as_str().unwrap().parse().unwrap();
        let mut legal: Vec<_> = game.legal_moves().iter().map(ToString::to_string).collect();
        let mut expected: Vec<String> = serde_json::from_value(case["legal"].clone()).unwrap();
        legal.sort();
        expected.sort();
        assert_eq!(legal, expected, "{case}");
        assert_eq!(json!(mover(&game)), case["turn"], "{case}");
        assert_score_and_result(&game, &case);
    }
}

#[test]
fn whole_random_games() {
    for case in json_lines(include_str!("../data/games.jsonl")) {
        let history = case["record"].as_str().unwrap().parse::<TextRecord>().unwrap().history;
        let (end, before_moves) = history.positions().split_last().unwrap();
        let turns: String = before_moves.iter().map(|game| &mover(game).unwrap()[..1]).collect();
        let counts: Vec<_> = before_moves.iter().map(|game| game.legal_moves().len()).collect();
        assert_eq!(turns, case["turns"], "{case}");
        assert_eq!(json!(counts), case["legal_counts"], "{case}");
        assert_score_and_result(end, &case);
    }
}

#[test]
fn perft_counts() {
    for line in include_str!("../data/perft.tsv").lines() {
        let (position, counts) = line.split_once('\t').unwrap();
        let game: Game = position.parse().unwrap();
        for (count, depth) in counts.split(' ').zip(1..) {
            assert_eq!(game.perft(depth).to_string(), count, "depth {depth} of {position}");
        }
    }
}

#[test]
fn published_perft_counts() {
    let perft = |position: &str, depth| position.parse::<Game>().unwrap().perft(depth);
    assert_eq!(perft("drop-four rules=classic", 9), 39_394_572);
    assert_eq!(perft("morris", 6), 96_223_680);
    assert_eq!(perft("awari rules=classic", 10), 13_519_607);
}

#[test]
fn tic_tac_toe_has_255_168_games() {
    fn games(game: &Game) -> u32 {
        let after = |next| {
            let mut game = game.clone();
            game.play(next).unwrap();
            games(&game)
        };
        game.legal_moves().into_iter().map(after).sum::<u32>().max(1)
    }
    assert_eq!(games(&"tic-tac-toe".parse().unwrap()), 255_168);
}
