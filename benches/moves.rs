//! The rule cores: move generation, play, perft and random playouts, for every game.
//!
//! `cargo bench --bench moves -- perft/go` runs a part.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use kavics::{Action, ActionSet, Dice, Game, Kind, Rules, Setup, Visitor};
use multiversion::multiversion;

/// For each setup its start and a position in mid-game, each with its counts by depth.
const PERFT: &str = include_str!("../tests/data/perft.tsv");
/// Besides each game's defaults: those that other engines also play.
const COMPARABLE: [&str; 3] = ["go size=19", "drop-four rules=classic", "awari rules=classic"];
/// More positions than a branch predictor can learn by heart.
const POSITIONS: usize = 20_000;
const GAMES: u64 = 1_000;

fn setups() -> impl Iterator<Item = Setup> {
    let defaults = Kind::ALL.iter().map(|&kind| kind.into());
    defaults.chain(COMPARABLE.map(|text| text.parse().unwrap()))
}

/// A setup's two positions in [`PERFT`], each with a name and its counts.
fn counted_positions(setup: Setup) -> impl Iterator<Item = (String, Game, Vec<u64>)> {
    let read = |line: &str| {
        let (position, counts) = line.split_once('\t').unwrap();
        let counts = counts.split(' ').map(|count| count.parse().unwrap()).collect();
        (position.parse::<Game>().unwrap(), counts)
    };
    let mut lines = PERFT.lines().map(read).filter(move |(game, _)| game.setup() == setup);
    ["start", "mid-game"].into_iter().map(move |stage| {
        let (game, counts) = lines.next().expect("every setup has its counts");
        (format!("{setup}/{stage}"), game, counts)
    })
}

/// Every position of some random games, with the action played there.
fn random_turns<R: Rules>(rules: &R) -> Vec<(R::State, Action)> {
    let (mut state, mut dice) = (rules.start(), Dice::new(1));
    let next_turn = |_| {
        if rules.turn(&state).outcome().is_some() {
            state = rules.start();
        }
        let (before, action) = (state, rules.random_action(&state, &mut dice));
        rules.play(&mut state, action, &mut ());
        (before, action)
    };
    (0..POSITIONS).map(next_turn).collect()
}

/// Runs `work` on each turn, with the CPU features that perft and the search choose.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn for_each_turn<S: Copy, T>(turns: &[(S, Action)], work: impl Fn(S, Action) -> T) {
    for &(state, action) in turns {
        black_box(work(state, action));
    }
}

/// Times generation and play, in positions a second.
struct Steps<'a>(&'a mut Criterion, Setup);

impl Visitor for Steps<'_> {
    type Output = ();

    fn visit<R: Rules>(self, rules: R) {
        let (Self(criterion, setup), turns) = (self, random_turns(&rules));
        time(criterion, "generate", &setup.to_string(), POSITIONS as u64, || {
            for_each_turn(
                &turns,
                #[inline(always)]
                |state, _| {
                    let actions = rules.actions(&state);
                    (actions, actions.count())
                },
            );
        });
        time(criterion, "play", &setup.to_string(), POSITIONS as u64, || {
            for_each_turn(
                &turns,
                #[inline(always)]
                |mut state, action| {
                    rules.play(&mut state, action, &mut ());
                    (state, rules.turn(&state))
                },
            );
        });
    }
}

fn time<T>(
    criterion: &mut Criterion,
    group: &str,
    name: &str,
    elements: u64,
    mut work: impl FnMut() -> T,
) {
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(elements));
    group.bench_function(name, |bencher| bencher.iter(&mut work));
}

fn steps(criterion: &mut Criterion) {
    for setup in setups() {
        setup.visit(Steps(criterion, setup));
    }
}

/// In leaves a second, at the depth that has the most.
fn perft(criterion: &mut Criterion) {
    for (name, game, counts) in setups().flat_map(counted_positions) {
        let (leaves, depth) = counts.into_iter().zip(1..).max().unwrap();
        time(criterion, "perft", &name, leaves, || assert_eq!(game.perft(depth), leaves));
    }
}

/// In games a second. The dice run on, since a branch predictor would learn repeated games.
fn playouts(criterion: &mut Criterion) {
    for (name, game, _) in setups().flat_map(counted_positions) {
        let mut dice = Dice::new(1);
        time(criterion, "playouts", &name, GAMES, || game.playouts(GAMES, &mut dice));
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .nresamples(5_000)
        .warm_up_time(Duration::from_millis(150))
        .measurement_time(Duration::from_millis(600));
    targets = steps, perft, playouts
}
criterion_main!(benches);
