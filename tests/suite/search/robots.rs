//! The robots' programs.

use kavics::{Budget, Engine, Level, Move, Stop};

use super::game;

/// The rest of the mover's program, and the nodes that each move took.
fn program(record: &str, seed: u64, engine: &mut Engine) -> Vec<(Move, u64)> {
    let (mut game, mut moves) = (game(record), Vec::new());
    while moves.last().is_none_or(|&(last, _)| last != Move::Ready) {
        let choice =
            engine.choose(&game, Budget::Level(Level::Medium), seed, &Stop::default()).unwrap();
        moves.push((game.play(choice.chosen).unwrap(), choice.nodes));
    }
    moves
}

#[test]
fn robots_give_the_same_program_whatever_the_opponent_sealed() {
    let answer = |sealed: &str, seed| {
        program(&format!("robots size=4 {sealed} ready"), seed, &mut Engine::default())
    };
    for seed in 0..4 {
        let expected = answer("fire fire fire fire fire", seed);
        assert_eq!(answer("left forward forward punch punch", seed), expected);
        assert_eq!(answer("turn-left back back back back", seed), expected);
        assert_ne!(answer("fire fire fire fire fire", seed + 4), expected);
    }
}

#[test]
fn robots_think_once_a_program_and_go_on_from_any_beginning() {
    for beginning in ["robots", "robots back turn-left"] {
        let whole = program(beginning, 9, &mut Engine::default());
        assert!(whole[0].1 > 0 && whole[1..].iter().all(|&(_, nodes)| nodes == 0));
        let resumed = format!("{beginning} {} {}", whole[0].0, whole[1].0);
        let rest = program(&resumed, 9, &mut Engine::default());
        assert!(rest.iter().map(|it| it.0).eq(whole[2..].iter().map(|it| it.0)));
    }
}
