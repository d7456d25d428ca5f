//! Plain minimax, and random positions whose scores it proves.

use std::collections::HashMap;

use kavics::{ActionSet, Dice, Game, Kind, Move, Outcome, Player, Rules, Turn, Visitor};

use super::{game, random_game};

pub const WON: i32 = 100_000;

pub fn by_margin(kind: Kind) -> bool {
    matches!(kind, Kind::Go | Kind::Enclosure | Kind::Boxes | Kind::Push | Kind::Awari)
}

/// The least and the most that first's score can be: a margin, or `WON` less the moves to a win.
pub type Range = [i32; 2];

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

/// Calls `check` on positions near the ends of random games whose score minimax can prove.
pub fn with_proved_positions(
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
