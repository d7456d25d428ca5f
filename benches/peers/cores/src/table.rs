//! Times our rule cores by turns with the peers' binary, and prints the rows of the table.

mod timing;

use std::collections::{HashMap, HashSet};
use std::process::Command;

use kavics::{Dice, Game, Kind, Options, Setting, Setup, Size, Variant};
use timing::{PERFT_DEPTH, PERFT_LEAVES, best_rate};

const ROUNDS: usize = 25;
/// About the moves in one call of `Game::playouts`.
const BATCH_MOVES: u64 = 80_000;
const PERFT: &str = "perft";

/// A row shows the slowest of its setups.
struct Row {
    setups: Vec<Setup>,
    /// The argument of the peers' binary.
    peer: &'static str,
    peer_name: &'static str,
    target: u8,
}

/// The sizes offered and those between, and the classic rules on those and on their own size.
fn offered_setups(kind: Kind) -> Vec<Setup> {
    let spec = kind.spec();
    let sizes = spec.sizes.map_or(vec![None], |sizes| {
        let [least, _, most] = sizes.offered;
        let between = |size: &Size| {
            (least.columns..=most.columns).contains(&size.columns)
                && (least.rows..=most.rows).contains(&size.rows)
        };
        sizes.all().filter(between).map(Some).collect()
    });
    let mut options: Vec<_> =
        sizes.iter().map(|&size| Options { size, ..Options::default() }).collect();
    if spec.options.contains(&Setting::Rules) {
        let classic = |size| Options { size, rules: Some(Variant::Classic), ..Options::default() };
        options.extend(sizes.into_iter().flatten().map(Some).chain([None]).map(classic));
    }
    let mut setups: Vec<_> = options.into_iter().map(|it| Setup::new(kind, it).unwrap()).collect();
    let mut seen = HashSet::new();
    setups.retain(|&setup| seen.insert(setup));
    setups
}

fn rows(every_size: bool) -> Vec<Row> {
    let matched = [
        ("tic-tac-toe", "tic-tac-toe", "board-game", 2),
        ("drop-four rules=classic", "connect-four", "connect-four-ai", 2),
        ("awari rules=classic", "kalah", "mancala_board", 2),
        ("go size=9", "go-9", "board-game", 6),
        ("go size=19", "go-19", "board-game", 6),
        ("drop-four rules=classic", PERFT, "board-game", 2),
    ];
    let mut rows = Vec::from(matched.map(|(setup, peer, peer_name, target)| Row {
        setups: vec![setup.parse().unwrap()],
        peer,
        peer_name,
        target,
    }));
    let matched: Vec<_> = rows.iter().map(|row| row.setups[0]).collect();
    for &kind in Kind::ALL {
        let mut setups = offered_setups(kind);
        setups.retain(|setup| !matched.contains(setup));
        rows.extend(setups.chunks(if every_size { 1 } else { usize::MAX }).map(|setups| Row {
            setups: setups.to_vec(),
            peer: "tic-tac-toe",
            peer_name: "board-game's tic-tac-toe",
            target: 1,
        }));
    }
    rows
}

fn our_rate(setup: Setup, peer: &str) -> f64 {
    let (game, mut dice) = (Game::new(setup), Dice::new(1));
    if peer != PERFT {
        let games = BATCH_MOVES * 20 / game.playouts(20, &mut dice).moves;
        return best_rate(|| game.playouts(games, &mut dice).moves);
    }
    best_rate(|| {
        let leaves = game.perft(PERFT_DEPTH);
        assert_eq!(leaves, PERFT_LEAVES);
        leaves
    })
}

fn peer_rate(binary: &str, peer: &str) -> f64 {
    let output = Command::new(binary).arg(peer).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().parse().unwrap()
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let binary = arguments.next().expect("the first argument is the peers' binary");
    let (flags, filters): (Vec<_>, Vec<_>) = arguments.partition(|it| it == "--every-size");
    let mut rows = rows(!flags.is_empty());
    let wanted = |row: &Row| filters.iter().any(|it| row.setups[0].to_string().contains(it));
    rows.retain(|row| filters.is_empty() || wanted(row));

    // The best rates so far: ours by setup, and the peer's under `None`.
    let mut best = HashMap::new();
    let mut note = |key, rate: f64| {
        let entry = best.entry(key).or_insert(rate);
        *entry = rate.max(*entry);
    };
    for round in 1..=ROUNDS {
        eprint!("\rcores: round {round} of {ROUNDS}");
        for row in &rows {
            note((row.peer, None), peer_rate(&binary, row.peer));
            for &setup in &row.setups {
                note((row.peer, Some(setup)), our_rate(setup, row.peer));
            }
        }
    }
    eprintln!();
    for Row { setups, peer, peer_name, target } in rows {
        let rates = setups.iter().map(|&setup| (setup, best[&(peer, Some(setup))]));
        let (setup, ours) = rates.min_by(|one, other| one.1.total_cmp(&other.1)).unwrap();
        let work = match setups.len() {
            _ if peer == PERFT => format!("Perft {PERFT_DEPTH}, `{setup}`"),
            1 => format!("Random moves, `{setup}`"),
            count => format!("Random moves, `{setup}` (slowest of {count})"),
        };
        let theirs = best[&(peer, None)];
        let ratio = ours / theirs;
        println!(
            "| {work} | {ours:.0} M/s | {peer_name} {theirs:.1} M/s | {ratio:.2}x | {target}x |"
        );
    }
}
