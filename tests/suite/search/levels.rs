//! How the levels choose, and how positions are assessed.

use kavics::{Budget, Dice, Engine, Game, Kind, Level, Outcome, Stop, Turn};

use super::{FOR_EVER, choose, game, random_game};

/// The default game of a kind, some random moves in, with a player to move.
fn opened(kind: Kind) -> Game {
    let (games, _) = random_game(&Game::new(kind), false, &mut Dice::new(3));
    games.into_iter().skip(2).find(|game| game.turn().player().is_some()).unwrap()
}

#[test]
fn a_work_budget_repeats_under_a_seed_whatever_came_before() {
    let (mut used, stop) = (Engine::default(), Stop::default());
    for &kind in Kind::ALL {
        let levels = [Level::Beginner, Level::Medium, Level::Hard].map(Budget::Level);
        for budget in levels {
            let ask = |engine: &mut Engine| engine.choose(&opened(kind), budget, 5, &stop);
            assert_eq!(ask(&mut used), ask(&mut Engine::default()), "{kind} at {budget:?}");
        }
    }
}

#[test]
fn seeds_vary_the_play() {
    let mut engine = Engine::default();
    for &kind in Kind::ALL {
        let moves: Vec<_> =
            (0..30).map(|seed| choose(&mut engine, &opened(kind), Level::Beginner, seed)).collect();
        assert!(moves.iter().any(|&other| other != moves[0]), "{kind}");
    }
}

#[test]
fn every_game_is_played_and_assessed_to_its_end_at_its_smallest_and_largest() {
    let setups = [
        "go size=3",
        "go size=19 rounds=30",
        "enclosure size=4",
        "enclosure size=12",
        "morris",
        "boxes size=2",
        "boxes size=11",
        "robots size=4",
        "robots size=12",
        "chameleons size=3",
        "chameleons size=11",
        "black-hole size=5",
        "black-hole size=13",
        "tricky-five size=5",
        "tricky-five size=19",
        "drop-four size=4x19",
        "drop-four size=19",
        "push size=3",
        "push size=8",
        "hunt size=3",
        "hunt size=11",
        "awari size=4 stones=1",
        "awari size=14 stones=12",
        "tic-tac-toe",
    ];
    let (mut engine, stop, mut dice) = (Engine::default(), Stop::default(), Dice::new(1));
    for setup in setups {
        let mut game = game(setup);
        assert!(engine.assess(&game, &stop).abs() <= 1.0, "{setup}");
        while let Some(random) = game.random_move(&mut dice) {
            let choice = engine.choose(&game, Budget::Level(Level::Easy), dice.roll(), &stop);
            // A new seed makes the robots think each instruction's program out again.
            let most = if game.setup().kind() == Kind::Robots { 50_000 } else { 10_000 };
            assert!(choice.is_none_or(|choice| choice.nodes <= most), "{setup}: {choice:?}");
            assert_eq!(choice.is_some(), game.turn() != Turn::Chance, "{setup}");
            game.play(choice.map_or(random, |choice| choice.chosen)).unwrap();
        }
        let standing = match game.turn() {
            Turn::Over(Outcome::Win(winner)) => [1.0, -1.0][winner],
            _ => 0.0,
        };
        assert_eq!(engine.assess(&game, &stop), standing, "{setup}");
        assert_eq!(engine.choose(&game, FOR_EVER, 0, &stop), None);
    }
}

#[test]
fn assessment_favours_the_side_that_is_about_to_win() {
    let assess = |record| Engine::default().assess(&game(record), &Stop::default());
    assert!(assess("drop-four d d e e") > 0.9);
    assert!(assess("tic-tac-toe a1 b2 c1 b1 a2") < -0.9);
}

#[test]
fn a_forced_move_takes_no_thought() {
    let forced = game("tic-tac-toe a1 b2 a2 a3 c1 b1 b3 c2");
    let choice = Engine::default().choose(&forced, FOR_EVER, 0, &Stop::default()).unwrap();
    assert_eq!((choice.chosen.to_string(), choice.nodes), ("c3".into(), 0));
}

#[test]
fn the_lower_levels_overlook_a_threat_now_and_then() {
    let (threatened, mut engine) = (game("drop-four a a b b c"), Engine::default());
    let mut misses = |level| {
        (0..100)
            .filter(|&seed| choose(&mut engine, &threatened, level, seed).to_string() != "d")
            .count()
    };
    assert!((20..=50).contains(&misses(Level::Beginner)));
    assert!((1..=15).contains(&misses(Level::Easy)));
    assert_eq!(misses(Level::Medium), 0);
}

#[test]
fn a_short_search_takes_little_memory_and_an_idle_engine_none() {
    assert_eq!(allocation_counter::measure(|| drop(Engine::default())).bytes_total, 0);
    for &kind in Kind::ALL {
        let game = opened(kind);
        let search = || _ = choose(&mut Engine::default(), &game, Level::Medium, 1);
        assert!(allocation_counter::measure(search).bytes_max < 1 << 20, "{kind}");
    }
}
