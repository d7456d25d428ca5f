//! How long the computer takes: a move at `hard` in every game, an analysis and two proofs.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use kavics::{Budget, Dice, Engine, Game, Kind, Level, Outcome, Player, Stop};

/// A game's default size, some random moves in.
fn opened(kind: Kind) -> Game {
    let (mut game, mut dice) = (Game::new(kind), Dice::new(1));
    let moves = match kind {
        Kind::TicTacToe | Kind::Robots => 0,
        Kind::Boxes | Kind::Go => 14,
        _ => 8,
    };
    for _ in 0..moves {
        game.play(game.random_move(&mut dice).unwrap()).unwrap();
    }
    game
}

fn search(criterion: &mut Criterion) {
    let (mut engine, stop) = (Engine::default(), Stop::default());
    let mut group = criterion.benchmark_group("search");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.warm_up_time(Duration::from_millis(100)).measurement_time(Duration::from_millis(600));

    for &kind in Kind::ALL {
        let game = opened(kind);
        // A new engine each time, since an old one would remember the robots' program.
        let choose = || Engine::default().choose(&game, Budget::Level(Level::Hard), 1, &stop);
        group.throughput(Throughput::Elements(choose().unwrap().nodes));
        group.bench_function(format!("hard/{kind}"), |bencher| bencher.iter(choose));
    }

    group.throughput(Throughput::Elements(1));
    for (position, winner) in [("boxes size=4x3", Player::Second), ("hunt size=3", Player::First)] {
        let game: Game = position.parse().unwrap();
        assert_eq!(engine.solve(&game, &stop).unwrap().outcome, Outcome::Win(winner));
        let solve = format!("solve/{position}");
        group.bench_function(solve, |bencher| bencher.iter(|| engine.solve(&game, &stop)));
    }

    let game = opened(Kind::DropFour);
    group.bench_function("assess", |bencher| bencher.iter(|| engine.assess(&game, &stop)));
    group.measurement_time(Duration::from_secs(4));
    group.bench_function("analyse", |bencher| bencher.iter(|| engine.analyse(&game, &stop)));
}

criterion_group!(benches, search);
criterion_main!(benches);
