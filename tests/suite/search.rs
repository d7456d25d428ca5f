//! The computer player, against plain minimax and known values.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use kavics::model::search::{Answer, Task, Worker};
use kavics::{
    ActionSet, Budget, Dice, Engine, Game, Kind, Level, Move, Outcome, Player, Rules, Solution,
    Stop, Turn, Unsolvable, Value, Visitor,
};

const FOR_EVER: Budget = Budget::Time(Duration::MAX);
const WON: i32 = 100_000;

fn game(record: &str) -> Game {
    record.parse().unwrap()
}

fn after(game: &Game, played: Move) -> Game {
    let mut next = game.clone();
    next.play(played).unwrap();
    next
}

fn choose(engine: &mut Engine, game: &Game, level: Level, seed: u64) -> Move {
    engine.choose(game, Budget::Level(level), seed, &Stop::default()).unwrap().chosen
}

fn solve(game: &Game) -> Result<Solution, Unsolvable> {
    Engine::default().solve(game, &Stop::default())
}

fn by_margin(kind: Kind) -> bool {
    matches!(kind, Kind::Go | Kind::Enclosure | Kind::Boxes | Kind::Push | Kind::Awari)
}

/// The least and the most that first's score can be: a margin, or `WON` less the moves to a win.
type Range = [i32; 2];

/// Minimax with no pruning and no knowledge. What lies past its depth, or with chance, is open.
struct Minimax<R: Rules> {
    rules: R,
    by_margin: bool,
    seen: HashMap<(R::State, u32), Range>,
}

impl<R: Rules> Minimax<R> {
    const MOST_STATES: usize = 12_000;

    fn range(&mut self, state: R::State, depth: u32) -> Option<Range> {
        let turn = self.rules.turn(&state);
        match (turn, self.rules.score(&state)) {
            (Turn::Over(_), Some([first, second])) if self.by_margin => {
                return Some([i32::from(first) - i32::from(second); 2]);
            }
            (Turn::Over(Outcome::Draw), _) => return Some([0; 2]),
            (Turn::Over(Outcome::Win(winner)), _) => return Some([[WON, -WON][winner]; 2]),
            _ if depth == 0 => return Some([1 - WON, WON - 1]),
            _ if self.seen.len() > Self::MOST_STATES => return None,
            _ => {}
        }
        if let Some(&range) = self.seen.get(&(state, depth)) {
            return Some(range);
        }
        let mut best = None;
        for action in self.rules.actions(&state).iter() {
            let [least, most] = self.range_after(state, action, depth)?;
            let [other_least, other_most] = best.unwrap_or([least, most]);
            best = Some(match turn.player() {
                Some(Player::First) => [least.max(other_least), most.max(other_most)],
                Some(Player::Second) => [least.min(other_least), most.min(other_most)],
                None => [least.min(other_least), most.max(other_most)],
            });
        }
        self.seen.insert((state, depth), best?);
        best
    }

    fn range_after(
        &mut self,
        mut state: R::State,
        action: kavics::Action,
        depth: u32,
    ) -> Option<Range> {
        self.rules.play(&mut state, action, &mut ());
        let range = self.range(state, depth - 1)?;
        Some(range.map(|score| if score.abs() > WON / 2 { score - score.signum() } else { score }))
    }
}

/// What minimax makes of each move after these, for the mover, as deep as it can afford.
struct Ranges<'a>(&'a [Move], bool);

impl Visitor for Ranges<'_> {
    type Output = HashMap<Move, Range>;

    fn visit<R: Rules>(self, rules: R) -> Self::Output {
        let mut state = rules.start();
        for &played in self.0 {
            let action = rules.find(&state, played).unwrap();
            rules.play(&mut state, action, &mut ());
        }
        let is_first = rules.turn(&state) == Turn::Player(Player::First);
        let actions = rules.actions(&state);
        let mut minimax = Minimax { rules, by_margin: self.1, seen: HashMap::new() };
        let mut ranges = HashMap::new();
        for depth in [1, 2, 3, 4, 5, 7, 10, 16, 40] {
            let range = |action| {
                let [least, most] = minimax.range_after(state, action, depth)?;
                let range = if is_first { [least, most] } else { [-most, -least] };
                Some((minimax.rules.name(&state, action), range))
            };
            let Some(deeper) = actions.iter().map(range).collect() else { break };
            ranges = deeper;
            if ranges.values().all(|[least, most]| least == most) {
                break;
            }
        }
        ranges
    }
}

/// A random game. One that dawdles avoids every change of score that it can.
fn random_game(start: &Game, dawdles: bool, dice: &mut Dice) -> (Vec<Game>, Vec<Move>) {
    let (mut games, mut moves) = (vec![start.clone()], Vec::new());
    loop {
        let last = games.last().unwrap();
        let Some(mut played) = last.random_move(dice) else { return (games, moves) };
        for _ in 0..20 * u32::from(dawdles) {
            let next = after(last, played);
            if next.score() != last.score() || next.turn() == last.turn() {
                played = last.random_move(dice).unwrap();
            }
        }
        games.push(after(last, played));
        moves.push(played);
    }
}

/// Calls `check` on positions near the ends of random games whose score minimax can prove.
fn with_proved_positions(
    setup: &str,
    dawdles: bool,
    count: usize,
    mut check: impl FnMut(&Game, &HashMap<Move, Range>, i32, &str),
) {
    let (start, mut dice, mut checked) = (game(setup), Dice::new(7), 0);
    for _ in 0..40 * count {
        let (games, moves) = random_game(&start, dawdles, &mut dice);
        let mut deepest = None;
        for back in [1, 2, 3, 4, 6, 9, 12].into_iter().take(2 + dice.below(7) as usize) {
            let Some(played) = moves.len().checked_sub(back) else { break };
            if games[played].turn().player().is_none() {
                continue;
            }
            let ranges =
                start.setup().visit(Ranges(&moves[..played], by_margin(start.setup().kind())));
            let [least, most] = [0, 1].map(|end| ranges.values().map(|it| it[end]).max().unwrap());
            if least != most {
                break;
            }
            deepest = Some((played, ranges, least));
        }
        if let Some((played, ranges, best)) = deepest {
            let words: Vec<_> = moves[..played].iter().map(Move::to_string).collect();
            check(&games[played], &ranges, best, &format!("{setup} {}", words.join(" ")));
            checked += 1;
            if checked == count {
                return;
            }
        }
    }
    panic!("minimax proved only {checked} positions of {setup}");
}

/// How many times over to run the comparisons with minimax.
fn thoroughness() -> usize {
    std::env::var("KAVICS_THOROUGHNESS").map_or(1, |times| times.parse().unwrap())
}

const SOLVABLE: [&str; 20] = [
    "go size=3 rounds=6",
    "go size=4",
    "enclosure size=5",
    "enclosure size=8",
    "morris",
    "morris rules=classic",
    "boxes size=4",
    "boxes size=9x8",
    "chameleons size=3",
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
    for line in include_str!("../data/solved.tsv").lines().skip(1) {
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

/// The default game of a kind, some random moves in, with a player to move.
fn opened(kind: Kind) -> Game {
    let (games, _) = random_game(&Game::new(kind), false, &mut Dice::new(3));
    games.into_iter().skip(2).find(|game| game.turn().player().is_some()).unwrap()
}

#[test]
fn a_level_repeats_under_a_seed_whatever_came_before() {
    let (mut used, stop) = (Engine::default(), Stop::default());
    for &kind in Kind::ALL {
        for level in [Level::Beginner, Level::Medium, Level::Hard] {
            let ask =
                |engine: &mut Engine| engine.choose(&opened(kind), Budget::Level(level), 5, &stop);
            assert_eq!(ask(&mut used), ask(&mut Engine::default()), "{kind} at {level:?}");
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

/// Runs an endless search, and stops it once it shows progress.
fn stopped<T: Send>(search: impl FnOnce(&mut Engine, &Stop) -> T + Send) -> T {
    let stop = Stop::default();
    thread::scope(|scope| {
        let searching = scope.spawn(|| search(&mut Engine::default(), &stop));
        while stop.nodes() < 2000 {
            thread::yield_now();
        }
        stop.stop();
        searching.join().unwrap()
    })
}

#[test]
fn a_stopped_search_answers_with_what_it_has() {
    for endless in [game("go size=19 rounds=1000 j10"), game("morris")] {
        assert_eq!(stopped(|engine, stop| engine.solve(&endless, stop)), Err(Unsolvable::Stopped));
        let choice = stopped(|engine, stop| engine.choose(&endless, FOR_EVER, 0, stop)).unwrap();
        assert!(endless.legal_moves().contains(&choice.chosen));
    }
}

fn task(record: &str, level: Level) -> Task {
    Task::Choose { game: game(record), level, seed: 0 }
}

#[test]
fn the_worker_answers_only_its_latest_task() {
    let mut worker = Worker::default();
    assert_eq!((worker.is_busy(), worker.poll(), worker.wait()), (false, None, None));
    for earlier in [task("go size=19", Level::Master), task("drop-four a a b b c c", Level::Easy)] {
        worker.ask(earlier);
        thread::sleep(Duration::from_millis(5));
        worker.ask(task("tic-tac-toe a1 b1 a2 b2", Level::Easy));
        assert!(worker.is_busy());
        assert_eq!(worker.wait(), Some(Answer::Move("a3".parse().unwrap())));
        assert_eq!((worker.is_busy(), worker.poll()), (false, None));
    }
}

#[test]
fn a_cancelled_answer_is_never_given_even_if_it_was_ready() {
    let mut worker = Worker::default();
    worker.ask(task("tic-tac-toe a1 b1 a2 b2", Level::Master));
    thread::sleep(Duration::from_millis(20));
    assert!(worker.is_busy());
    worker.cancel();
    assert_eq!((worker.is_busy(), worker.poll(), worker.wait()), (false, None, None));
}

#[test]
fn the_worker_reviews_each_position_and_does_not_hang_without_a_move() {
    let mut worker = Worker::default();
    worker.ask(task("push", Level::Easy));
    assert_eq!((worker.wait(), worker.is_busy()), (None, false));
    let records = ["tic-tac-toe", "tic-tac-toe b2 b1", "tic-tac-toe a1 b1 a2 b2 c3 b3"];
    worker.ask(Task::Review(records.map(game).into()));
    let answer = std::iter::repeat_with(|| worker.poll()).flatten().next();
    assert_eq!(answer, Some(Answer::Review(vec![0.0, 1.0, -1.0])));
}
