//! Moves, undo, redo, chance and series.

use kavics::model::Tally;
use kavics::{Dice, Kind, Outcome, Player, Refusal, Turn};

use super::*;

#[test]
fn a_move_is_an_event_and_a_refused_one_costs_nothing() {
    let (mut referee, _) = opened("tic-tac-toe a1 b1 a2 b2", PEOPLE);
    assert_eq!(referee.play("a1".parse().unwrap()), Err(Refusal::CellTaken));
    assert_eq!((events(&mut referee), referee.cursor()), (vec![], 4));
    play(&mut referee, "a3");
    let won = Outcome::Win(Player::First);
    assert!(matches!(
        events(&mut referee)[..],
        [Event::Moved { played: Some(_), .. }, Event::Ended(outcome)] if outcome == won
    ));
    assert!(referee.undo() && referee.redo() && !referee.redo());
    assert_eq!(events(&mut referee), [Event::Jumped, Event::Jumped]);
    assert_eq!(referee.play("c3".parse().unwrap()), Err(Refusal::GameOver));
}

#[test]
fn undo_and_redo_go_from_one_decision_of_the_person_to_the_next() {
    // The second side closes two boxes, and so has moved three times in a row.
    let record = "boxes size=4 a1-b1 a1-a2 b1-c1 a2-b2 b1-b2 c1-c2 b2-c2 d3-d4";
    for (seats, stops) in [
        (PEOPLE, &[7, 6, 5, 4, 3, 2, 1, 0][..]),
        (AGAINST_RANDOM, &[5, 4, 2, 0]),
        ([Seat::Random, Seat::Human], &[7, 6, 3, 1]),
    ] {
        let (mut referee, _) = opened(record, seats);
        let undone: Vec<_> =
            std::iter::from_fn(|| referee.undo().then(|| referee.cursor())).collect();
        assert_eq!((&undone[..], referee.can_undo()), (stops, false));
        let redone: Vec<_> =
            std::iter::from_fn(|| referee.redo().then(|| referee.cursor())).collect();
        assert_eq!(redone, stops.iter().rev().skip(1).copied().chain([8]).collect::<Vec<_>>());
    }
}

#[test]
fn undo_and_reload_never_roll_chance_again() {
    let mut removals = Vec::new();
    for seed in 0..12 {
        let (mut referee, store) = opened("go", PEOPLE);
        referee.open(Match { seed, ..game("tricky-five a1 a5 b1 c5", PEOPLE) });
        play(&mut referee, "c1");
        let rolled = line(referee.whole_match());
        // Another move in between wipes the roll from the line, so only the seed remembers it.
        assert!(referee.undo() && referee.cursor() == 4);
        play(&mut referee, "j9");
        referee.undo();
        let mut reloaded = store.referee();
        assert!(reloaded.resume());
        for again in [&mut referee, &mut reloaded] {
            play(again, "c1");
            assert_eq!(line(again.whole_match()), rolled);
        }
        removals.push(rolled);
    }
    removals.sort();
    removals.dedup();
    assert_eq!(removals.len(), 3, "each of the three marks can go");
}

#[test]
fn the_deal_cannot_be_undone_and_each_new_game_has_its_own() {
    let (mut referee, _) = opened("push", PEOPLE);
    assert!(referee.cursor() == 8 && !referee.undo() && !referee.step_back() && !referee.go_to(3));
    let deal = line(referee.whole_match());
    referee.play_again();
    assert_ne!(line(referee.whole_match()), deal);
}

#[test]
fn chance_moves_at_the_end_of_a_line_that_stops_before_it() {
    let (mut referee, _) = opened("go", PEOPLE);
    let mut stopped = game("tricky-five a1 a5 b1 c5 c1", PEOPLE);
    stopped.history.seek(4);
    referee.open(stopped);
    assert!(referee.redo());
    assert_eq!(referee.turn(), Turn::Player(Player::Second));
}

#[test]
fn a_series_keeps_its_tally_and_its_previous_game() {
    let (mut referee, _) = opened("tic-tac-toe a1 b1 a2 b2 a3", PEOPLE);
    referee.play_again();
    play(&mut referee, "b2 a1 a2 c2 b1 b3 c1 a3 c3");
    let tally = Tally { wins: [1, 0], draws: 1 };
    for moves in [5, 9] {
        referee.switch_to_previous();
        assert_eq!((referee.cursor(), referee.tally()), (moves, tally));
    }
    referee.play_again_swapped();
    assert_eq!(referee.tally(), Tally { wins: [0, 1], draws: 1 });
    referee.start(Kind::Go.into(), PEOPLE);
    assert_eq!((referee.tally(), referee.has_previous()), (Tally::default(), false));
}

#[test]
fn random_commands_never_leave_a_game_stuck_or_unsaved() {
    for (&kind, seed) in Kind::ALL.iter().zip(0..) {
        let ((mut referee, store), mut dice) = (opened(kind.into(), PEOPLE), Dice::new(seed));
        for _ in 0..600 {
            match dice.below(20) {
                0 | 1 => drop(referee.undo()),
                2 => drop(referee.redo()),
                3 => drop(referee.step_back()),
                4 => drop(referee.go_to(dice.below(40) as usize)),
                5 => referee.set_paused(dice.below(4) == 0),
                6 => {
                    let player = Player::BOTH[dice.below(2) as usize];
                    referee.set_seat(player, Seat::ALL[dice.below(3) as usize]);
                }
                7 if dice.below(8) == 0 => referee.play_again(),
                7 => referee.switch_to_previous(),
                8 => referee.take_over(),
                9..13 => drop(referee.play_reply()),
                _ if referee.may_move().is_ok() => {
                    let position = referee.whole_match().history.game();
                    referee.play(position.random_move(&mut dice).unwrap()).unwrap();
                    assert_eq!(store.recent_lines()[0], line(referee.whole_match()));
                }
                _ => referee.wait_for_computer(),
            }
            let ways_on = [
                referee.may_move().is_ok(),
                referee.hand_over().is_some(),
                referee.is_thinking(),
                referee.is_held(),
                referee.turn().outcome().is_some(),
            ];
            let count = ways_on.iter().filter(|&&way| way).count();
            assert!(count == 1 || referee.is_paused() && !referee.is_thinking(), "{ways_on:?}");
        }
    }
}
