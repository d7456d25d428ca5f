//! The tree search: fail-soft alpha-beta with null windows, a table and chance nodes.

use multiversion::multiversion;
use multiversion::target::target_cfg_f;

use super::apart;
use super::context::{Mode, Search};
use super::judge::{Judge, Scope, margin};
use super::score::{INFINITE, Score, Span, earlier, length, loss_in, win_in};
use super::table::{Bound, Entry};
use crate::model::{Action, Outcome, Player, Turn};

/// The weight of an entry that rests on no estimate.
const CERTAIN: u8 = u8::MAX;
/// They keep apart the entries of proofs in which draws count for a side.
const DRAW_SALTS: [u64; 2] = [0x5851_f42d_4c95_7f2d, 0x1405_7b7e_f767_814f];
/// The deepest that iterative deepening goes.
pub const DEEPEST: i32 = 100;
/// A move is left out if it is doubted by this much more than the depth.
const HOPELESS_DOUBT: i32 = 2;

/// The score for `side`, which has just moved, counted from before that move.
///
/// A score at or outside an end of `window` is only a bound. After a halt it means nothing.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn value<R: Judge>(
    rules: &R,
    state: &R::State,
    side: Player,
    depth: i32,
    window: Span,
    search: &mut Search,
) -> Score {
    if search.meter.count(1) {
        return 0;
    }
    let window = Span::new(earlier(window.lower, -1), earlier(window.upper, -1));
    let (mover, is_chance) = match (rules.turn(state), search.mode) {
        (Turn::Player(mover), _) => (mover, false),
        (Turn::Over(_), _) if R::BY_MARGIN => return margin(rules, state, side),
        (Turn::Over(outcome), _) => {
            let winner =
                if let Outcome::Win(winner) = outcome { Some(winner) } else { search.draws_to };
            return winner.map_or(0, |winner| if winner == side { win_in(1) } else { loss_in(1) });
        }
        (Turn::Chance, _) if !R::HAS_CHANCE => return 0,
        (Turn::Chance, Mode::Prove { lucky }) => (lucky, true),
        (Turn::Chance, _) => {
            return expectation(rules, state, side, depth, window, search);
        }
    };
    // A side that moves again keeps its window, its sign and its depth.
    let (sign, window, depth) =
        if mover == side { (1, window, depth) } else { (-1, -window, depth - 1) };
    const INLINES: bool = target_cfg_f!(any(target_feature = "avx2", not(target_arch = "x86_64")));
    earlier(sign * node::<R, INLINES>(rules, state, mover, is_chance, depth, window, search), 1)
}

#[inline(always)]
fn node<R: Judge, const INLINES: bool>(
    rules: &R,
    state: &R::State,
    mover: Player,
    is_chance: bool,
    depth: i32,
    window: Span,
    search: &mut Search,
) -> Score {
    let notes = &if INLINES { rules.notes(state) } else { apart::notes(rules, state) };
    let known = match search.mode {
        _ if is_chance || search.draws_to.is_some() => Span::OPEN,
        Mode::Solve => rules.bounds(state, notes).without_losses(rules.fortresses(state)),
        _ => rules.bounds(state, notes),
    };
    if known.upper <= window.lower || known.is_exact() {
        return known.upper;
    } else if known.lower >= window.upper {
        return known.lower;
    }
    let window = Span::new(window.lower.max(known.lower), window.upper.min(known.upper));
    let (guesses_before, nodes_before) = (search.guesses, search.meter.nodes);
    let too_long = search.is_too_deep();
    let (mut scope, mut best) = (Scope::Plausible, -INFINITE);
    if search.is_proving() {
        scope = Scope::Sound;
        search.meter.halted |= too_long;
    } else if depth <= 0 && !rules.is_forcing(state, notes) || too_long {
        search.guesses += 1;
        let estimate = search.estimate(rules, state, notes, mover, window);
        (scope, best) = (Scope::Captures, estimate.max(known.lower).min(known.upper));
        if best >= window.upper || depth <= -R::CAPTURE_DEPTH || too_long {
            return best;
        }
    }

    let key = rules.key(state, notes) ^ search.draws_to.map_or(0, |side| DRAW_SALTS[side]);
    let banked = rules.banked(state);
    let uses_table = depth > 0 || search.is_proving();
    let entry = if uses_table { search.find(key) } else { None };
    if let Some(entry) = entry.filter(|it| search.is_proving() || i32::from(it.weight) >= depth) {
        let score = entry.score + banked;
        if score >= window.upper && entry.bound != Bound::AtMost
            || score <= window.lower && entry.bound != Bound::AtLeast
            || entry.bound == Bound::Exact
        {
            search.guesses += u64::from(entry.weight != CERTAIN);
            return score;
        }
    }

    let start = search.moves.0.len();
    if is_chance {
        search.moves.offer_all(rules.actions(state), 0);
    } else if INLINES {
        rules.candidates(state, notes, scope, &mut search.moves);
    } else {
        apart::candidates(rules, state, notes, scope, &mut search.moves);
    }
    let is_forced = search.moves.0.len() == start + 1 && depth > 0;
    let mut best_action = entry.map(|entry| entry.action);
    let has_choice = scope == Scope::Plausible && !is_forced;
    let top = if has_choice { search.advise(rules, state, notes, start) } else { None };
    search.order::<R>(start, mover, best_action);

    let mut tried = 0;
    search.ply += 1;
    while let Some(candidate) = search.moves.take_best(start) {
        let action = candidate.action();
        let doubt = top.filter(|_| tried > 0).map(|top| candidate.doubt(top));
        if doubt.is_some_and(|doubt| doubt >= depth + HOPELESS_DOUBT) && length(best).is_none() {
            search.guesses += 1;
            break;
        }
        let mut next = *state;
        if INLINES {
            rules.play(&mut next, action, &mut ())
        } else {
            apart::play(rules, &mut next, action)
        }
        // To hand over the turn without a choice costs no depth.
        let granted = depth + i32::from(is_forced && rules.turn(&next) != Turn::Player(mover));
        let floor = window.lower.max(best);
        let full = Span::new(floor, window.upper);
        let mut asked = if tried == 0 { full } else { Span::above(floor) };
        let mut reduction = match doubt {
            Some(doubt) => doubt.min(depth - 1).max(0),
            None if R::REDUCES && !search.is_proving() => reduction(depth, tried),
            None => 0,
        };
        let score = loop {
            let score = value(rules, &next, mover, granted - reduction, asked, search);
            if score <= floor || search.meter.halted {
                break score;
            } else if reduction > 0 {
                reduction = 0;
            } else if asked != full && score < window.upper {
                asked = full;
            } else {
                break score;
            }
        };
        tried += 1;
        best = best.max(score);
        if score > floor {
            best_action = Some(action);
        }
        if R::LEARNS_ORDER && uses_table {
            let change = if search.is_proving() { 64 } else { (16 * depth * depth).min(2048) };
            search.learn(mover, action, if score >= window.upper { change } else { -change / 4 });
        }
        if best >= window.upper || search.meter.halted {
            search.note_killer(action);
            break;
        } else if tried >= R::BREADTH && !search.is_proving() {
            search.guesses += 1;
            break;
        }
    }
    search.ply -= 1;
    search.moves.0.truncate(start);

    let best = best.max(known.lower).min(known.upper);
    if uses_table && !search.meter.halted {
        let bound = match best {
            _ if best >= window.upper => Bound::AtLeast,
            _ if best <= window.lower => Bound::AtMost,
            _ => Bound::Exact,
        };
        let weight = if search.is_proving() {
            ((search.meter.nodes - nodes_before) | 1).ilog2() as u8
        } else if search.guesses == guesses_before {
            CERTAIN
        } else {
            depth as u8
        };
        let action = best_action.unwrap_or(Action(u16::MAX));
        search.store(Entry { key, score: best - banked, action, weight, bound });
    }
    best
}

/// How much less deeply to search a move after so many others have failed.
#[inline(always)]
fn reduction(depth: i32, tried: usize) -> i32 {
    if depth < 3 || tried < 3 {
        return 0;
    }
    (1 + i32::from(tried >= 6) + i32::from(tried >= 12 && depth >= 6)).min(depth - 2)
}

/// The mean score over chance's moves, each searched only as far as the window needs (Ballard's
/// Star1). A win that chance can spoil counts as no more than a large lead.
#[inline(never)]
fn expectation<R: Judge>(
    rules: &R,
    state: &R::State,
    side: Player,
    depth: i32,
    window: Span,
    search: &mut Search,
) -> Score {
    search.guesses += 1;
    let cap = 2 * rules.clear_lead();
    let chances = rules.typical_chances(state);
    let total = chances.iter().map(|&(_, weight)| weight).sum::<i32>();
    let (lower, upper) = (total * window.lower.max(-cap - 1), total * window.upper.min(cap + 1));
    let (mut sum, mut unseen) = (0, total);
    for (action, weight) in chances.into_iter().filter(|&(_, weight)| weight > 0) {
        unseen -= weight;
        let floor = (lower - sum - unseen * cap).div_euclid(weight);
        let ceiling = -(sum - unseen * cap - upper).div_euclid(weight);
        if floor >= cap || ceiling <= -cap {
            return if floor >= cap { cap } else { -cap };
        }
        let mut next = *state;
        rules.play(&mut next, action, &mut ());
        let asked = Span::new(floor.max(-cap), ceiling.min(cap));
        let score = value(rules, &next, side, depth, asked, search).clamp(-cap, cap);
        sum += weight * score;
        if score <= floor {
            return (sum + unseen * cap).div_euclid(total);
        } else if score >= ceiling {
            return (sum - unseen * cap).div_euclid(total);
        }
    }
    sum / total
}
