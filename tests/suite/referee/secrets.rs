//! A robot's program stays secret until it runs.

use kavics::{Dice, Move, Player, Refusal};

use super::*;

const SEALED: &str = "back back punch punch back ready";
const ROUND: &str = "left left left left left ready left left left left left ready";

/// All that a front end can learn from the referee.
fn visible(referee: &mut Referee) -> String {
    let listed: Vec<_> = (0..60).map(|index| referee.listed_move(index)).collect();
    let previews: Vec<_> = referee.snapshot().legal.iter().map(|&it| referee.preview(it)).collect();
    referee.list_saves();
    let told = events(referee);
    let saves: Vec<_> = referee.saves().iter().map(|save| save.glimpse()).collect();
    let board = (referee.snapshot(), referee.last_effects(), referee.hand_over(), referee.hint());
    let navigation = (referee.cursor(), referee.listed_moves(), referee.can_redo());
    format!(
        "{board:?} {navigation:?} {listed:?} {previews:?} {told:?} {saves:?} {}",
        referee.to_text()
    )
}

#[test]
fn nothing_that_anybody_does_tells_two_sealed_programs_apart() {
    for seed in 0..20 {
        let views = [SEALED, "turn-left fire forward right fire ready"].map(|program| {
            let (mut referee, store) = opened(&format!("robots {ROUND} {program}"), PEOPLE);
            let mut dice = Dice::new(seed);
            let step = |_| {
                match dice.below(12) {
                    0 | 1 => drop(referee.undo()),
                    2..5 => drop(referee.redo()),
                    5 => drop(referee.step_back()),
                    6 => drop(referee.go_to(10 + dice.below(14) as usize)),
                    7 => drop(referee.play("back".parse().unwrap())),
                    8 => {
                        referee = store.referee();
                        assert!(referee.resume());
                    }
                    _ => referee.take_over(),
                }
                visible(&mut referee)
            };
            (0..30).map(step).collect::<Vec<_>>()
        });
        for (one, other) in views[0].iter().zip(&views[1]) {
            assert_eq!(one, other, "seed {seed}");
        }
    }
}

#[test]
fn a_hint_and_the_computer_see_only_what_their_player_sees() {
    let answers = [SEALED, "forward forward forward fire fire ready"].map(|program| {
        let (mut referee, _) = opened(&format!("robots size=4 {program}"), PEOPLE);
        referee.take_over();
        referee.ask_hint().unwrap();
        referee.wait_for_computer();
        let hint = referee.hint().unwrap();
        referee.set_seat(Player::Second, Seat::Computer(Level::Easy));
        let_computer_play(&mut referee);
        (hint, referee.whole_match().history.moves()[6..12].to_vec())
    });
    assert_eq!(answers[0], answers[1]);
}

#[test]
fn every_change_of_viewer_and_every_load_needs_a_hand_over() {
    let (mut referee, store) = opened("robots", PEOPLE);
    assert_eq!(referee.hand_over(), None);
    play(&mut referee, SEALED);
    assert!(events(&mut referee).iter().all(|it| matches!(it, Event::Moved { played: None, .. })));
    assert_eq!(referee.hand_over(), Some(Player::Second));
    assert_eq!(referee.play(Move::Ready), Err(Refusal::HandOver));
    assert_eq!(referee.ask_hint(), Err(Refusal::HandOver));
    play(&mut referee, "fire fire");

    let mut restarted = store.referee();
    assert!(restarted.resume());
    assert_eq!(
        (restarted.hand_over(), restarted.snapshot().draft.len()),
        (Some(Player::Second), 0)
    );
    restarted.take_over();
    assert_eq!(restarted.snapshot().draft.len(), 2);
    play(&mut restarted, "fire fire fire ready");
    assert_eq!(restarted.hand_over(), Some(Player::First));
    assert!(restarted.to_text().contains(SEALED) && restarted.listed_moves() == 12);
}

#[test]
fn undo_takes_back_ones_own_instructions_singly_and_a_sealed_program_whole() {
    let (mut referee, _) = opened("robots", PEOPLE);
    play(&mut referee, &format!("{SEALED} fire fire"));
    for (cursor, draft, hand_over) in [(7, 1, None), (6, 0, None), (0, 0, Some(Player::First))] {
        assert!(referee.undo());
        let found = (referee.cursor(), referee.snapshot().draft.len(), referee.hand_over());
        assert_eq!(found, (cursor, draft, hand_over));
    }
    referee.take_over();
    assert!(referee.redo());
    assert_eq!((referee.cursor(), referee.hand_over()), (6, Some(Player::Second)));
}

#[test]
fn the_computers_program_is_secret_and_needs_no_hand_over() {
    let (mut referee, _) = opened("robots", [Seat::Random, Seat::Human]);
    while referee.play_reply() {
        assert!(referee.snapshot().draft.is_empty() && referee.listed_moves() == 0);
    }
    assert_eq!((referee.cursor(), referee.may_move()), (6, Ok(())));
    assert!(referee.step_back() && referee.cursor() == 0);
}
