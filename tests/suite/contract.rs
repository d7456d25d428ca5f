//! What every game promises, checked with seeded random games on every size.

use std::collections::HashSet;

use kavics::model::History;
use kavics::{
    ActionSet, Cell, Dice, Direction, Game, Instruction, Kind, Move, Options, Refusal, Rules,
    Setting, Setup, Size, Sowing, Variant, Visitor,
};

/// No random game is longer: Tricky Five on 19 by 19 places 3,610 marks and removes fewer.
const LONGEST_GAME: usize = 7_220;

/// Every game on every allowed size: with its defaults, and with each other option changed.
pub fn every_setup() -> Vec<Setup> {
    let mut setups = Vec::new();
    for &kind in Kind::ALL {
        let spec = kind.spec();
        for size in spec.sizes.map_or(vec![None], |sizes| sizes.all().map(Some).collect()) {
            let plain = Options { size, ..Options::default() };
            let changed = spec.options.iter().flat_map(|&setting| changes(plain, setting));
            setups.extend(changed.chain([plain]).map(|it| Setup::new(kind, it).unwrap()));
        }
    }
    setups
}

fn changes(plain: Options, setting: Setting) -> Vec<Options> {
    let rules = Some(Variant::Classic);
    match setting {
        Setting::Size => Vec::new(),
        Setting::Rounds => [1, 300].map(|it| Options { rounds: Some(it), ..plain }).into(),
        Setting::Stones => {
            let stated = [(1, None), (12, None), (1, rules), (12, rules)];
            stated.map(|(stones, rules)| Options { stones: Some(stones), rules, ..plain }).into()
        }
        Setting::Direction => vec![Options { direction: Some(Sowing::Counterclockwise), ..plain }],
        Setting::Rules => vec![Options { rules, ..plain }],
    }
}

/// Plays a random game to its end, and shows `check` each position with the move played there.
pub fn random_game(setup: Setup, seed: u64, mut check: impl FnMut(&Game, Move, &Game)) -> Game {
    let (mut game, mut dice) = (Game::new(setup), Dice::new(seed));
    for _ in 0..LONGEST_GAME {
        if game.turn().outcome().is_some() {
            return game;
        }
        let chosen = game.random_move(&mut dice).expect("a game that goes on has a move");
        let before = game.clone();
        assert_eq!(game.play(chosen), Ok(chosen), "{setup}, seed {seed}");
        check(&before, chosen, &game);
    }
    panic!("{setup} does not end with seed {seed}");
}

/// Moves of every shape, from a cell that is on the board, just off it or far away.
fn wild_moves(board: Size, dice: &mut Dice) -> Vec<Move> {
    let mut line = |length: u8| match dice.below(8) {
        0 => dice.below(256) as u8,
        _ => dice.below(u32::from(length) + 1) as u8,
    };
    let [from, to] = [(); 2].map(|()| Cell::new(line(board.columns), line(board.rows)));
    let direction = Direction::ALL[dice.below(4) as usize];
    let next = from.step(direction);
    let pairs = [from, next, next.step(direction), to].map(|to| Move::Pair(from, to));
    let order = Move::Instruct(Instruction::ALL[dice.below(8) as usize]);
    let singles = [Move::At(from), Move::Remove(from), Move::Push(from, direction)];
    [&pairs[..], &singles, &[Move::Drop(from.column), order, Move::Ready, Move::Pass]].concat()
}

fn check_moves(game: &Game, dice: &mut Dice) {
    let (before, mut refuser) = (game.snapshot(game.turn().player()), game.clone());
    assert_eq!(before.legal.iter().collect::<HashSet<_>>().len(), before.legal.len(), "{game:?}");
    for &legal in &before.legal {
        assert_eq!(legal.to_string().parse(), Ok(legal));
        assert_eq!(game.clone().play(legal), Ok(legal), "{game:?}");
    }
    for wanted in (0..4).flat_map(|_| wild_moves(game.setup().board(), dice)) {
        let spelt = match (wanted, game.setup().kind()) {
            (Move::Pair(one, other), Kind::Boxes | Kind::Enclosure) if other < one => {
                Move::Pair(other, one)
            }
            _ => wanted,
        };
        if before.legal.contains(&spelt) {
            assert_eq!(game.clone().play(wanted), Ok(spelt), "{game:?}");
        } else {
            let refusal = refuser.play(wanted).expect_err(&format!("{game:?} took {wanted:?}"));
            assert_eq!(game.effects(wanted), Err(refusal));
            assert_eq!(refusal == Refusal::GameOver, game.turn().outcome().is_some());
            assert_ne!(refusal.to_string(), "");
        }
    }
    assert_eq!(refuser.snapshot(game.turn().player()), before);
}

/// About the square root of a long game's positions, and more of the early ones.
fn is_sampled(moves_played: usize, dice: &mut Dice) -> bool {
    dice.below(moves_played as u32 / 2 + 1) == 0
}

#[test]
fn every_setup_covers_the_catalog() {
    let setups: HashSet<_> = every_setup().into_iter().collect();
    assert!(Kind::ALL.iter().all(|&kind| setups.contains(&kind.into())));
    for named in ["drop-four size=19x4 rules=classic", "boxes size=2", "awari size=14 stones=12"] {
        assert!(setups.contains(&named.parse().unwrap()), "{named}");
    }
}

#[test]
fn legal_moves_play_and_others_are_refused() {
    for (setup, seed) in every_setup().into_iter().zip(0..) {
        let (mut dice, mut played) = (Dice::new(!seed), 0);
        let end = random_game(setup, seed, |game, _, _| {
            if is_sampled(played, &mut dice) {
                check_moves(game, &mut dice);
            }
            played += 1;
        });
        assert_eq!(end.legal_moves(), []);
        check_moves(&end, &mut dice);
    }
}

#[test]
fn effects_turn_one_snapshot_into_the_next() {
    for (setup, seed) in every_setup().into_iter().zip(1_000..) {
        let mut pieces = Game::new(setup).snapshot(None).pieces;
        random_game(setup, seed, |before, chosen, after| {
            before.effects(chosen).unwrap().into_iter().for_each(|it| it.apply(&mut pieces));
            assert_eq!(pieces, after.snapshot(None).pieces, "{setup}, seed {seed}, {chosen}");
        });
    }
}

#[test]
fn text_records_round_trip() {
    let check = |history: &History| {
        let read: Game = history.to_text().parse().unwrap();
        let revealed = &history.positions()[history.revealed(history.cursor()).len()];
        assert_eq!(read.snapshot(None), revealed.snapshot(None), "{}", history.to_text());
    };
    for (setup, seed) in every_setup().into_iter().zip(2_000..) {
        let (mut history, mut dice) = (History::new(setup), Dice::new(!seed));
        random_game(setup, seed, |_, chosen, _| {
            if is_sampled(4 * history.cursor(), &mut dice) {
                check(&history);
            }
            history.play(chosen).unwrap();
        });
        check(&history);
    }
}

struct CheckActions(Setup);

impl Visitor for CheckActions {
    type Output = ();

    fn visit<R: Rules>(self, rules: R) {
        let (Self(setup), mut state, mut dice) = (self, rules.start(), Dice::new(3));
        while rules.turn(&state).outcome().is_none() {
            let actions = rules.actions(&state);
            let by_place = (0..actions.count()).map(|place| actions.nth(place));
            assert!(actions.iter().eq(by_place), "{setup}: {state:?}");
            assert!(actions.iter().all(|action| action.index() < kavics::Action::LIMIT));
            let chosen = rules.random_action(&state, &mut dice);
            assert_eq!(rules.find(&state, rules.name(&state, chosen)), Some(chosen), "{setup}");
            rules.play(&mut state, chosen, &mut ());
        }
    }
}

#[test]
fn action_sets_count_list_and_index_alike() {
    for setup in every_setup() {
        setup.visit(CheckActions(setup));
    }
}

fn plain_perft(game: &Game, depth: u32) -> u64 {
    let below = |chosen| {
        let mut next = game.clone();
        next.play(chosen).unwrap();
        plain_perft(&next, depth - 1)
    };
    if depth == 0 { 1 } else { game.legal_moves().into_iter().map(below).sum() }
}

#[test]
fn perft_counts_what_can_be_played_near_the_end() {
    for &kind in Kind::ALL {
        let size = kind.spec().sizes.map(|sizes| sizes.offered[0]);
        let setup = Setup::new(kind, Options { size, ..Options::default() }).unwrap();
        let mut positions = Vec::new();
        let end = random_game(setup, 4, |game, _, _| positions.push(game.clone()));
        for game in positions.iter().rev().take(3).chain([&end]) {
            for depth in 0..=3 {
                assert_eq!(game.perft(depth), plain_perft(game, depth), "{game:?}, depth {depth}");
            }
        }
    }
}
