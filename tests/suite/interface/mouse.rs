use std::time::Duration;

use kavics::model::{Instruction, Kind, Move, Player, Seat, Size, Turn};
use kavics::view::command::Command;
use kavics::view::input::{Input, Key, Wish};
use kavics::view::picker::{Gesture, Spot};
use kavics::view::raster::Point;
use kavics::view::scene::Mark;
use kavics::view::screens::Choice;

use super::tour::random_record;
use super::user::{TWO_PEOPLE, User};
use crate::contract::every_setup;

fn cell(name: &str) -> Spot {
    let Ok(Move::At(cell)) = name.parse() else { panic!("{name} is no cell") };
    Spot::Cell(cell)
}

/// How many pieces are drawn translucent.
fn ghosts(user: &mut User) -> usize {
    let is_ghost = |mark: &Mark| matches!(*mark, Mark::Figure { opacity, .. } if opacity < u8::MAX);
    user.interface.scene().items.iter().filter(|item| is_ghost(&item.mark)).count()
}

#[test]
fn two_people_choose_a_game_and_play_it_to_the_end() {
    let mut user = User::at_picker();
    user.click(Command::Pick(Kind::Boxes));
    user.click(Command::Choose(Choice::Size(Size::square(3))));
    user.click(Command::Choose(Choice::TwoPeople(true)));
    user.click(Command::Start);
    assert_eq!(user.interface.title(), "Dots and Boxes – Kavics");
    user.must_see("Blue to move");
    user.make("a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3 b1-b2 a2-b2 b2-c2 b2-b3");
    user.wait(Duration::from_secs(1));
    user.must_see("Orange wins Every line is drawn.");
    assert_eq!(user.referee().snapshot().score, Some([0, 4]));
}

#[test]
fn every_legal_move_can_be_clicked_at_two_window_sizes() {
    let largest = |kind| {
        every_setup().into_iter().filter(|it| it.kind() == kind).max_by_key(|it| it.board().columns)
    };
    let classic = ["morris rules=classic", "awari rules=classic"].map(|it| it.parse().unwrap());
    let setups =
        Kind::ALL.iter().flat_map(|&kind| [kind.into(), largest(kind).unwrap()]).chain(classic);
    for setup in setups {
        for (share, (width, height, scale)) in [(0.3, (720, 480, 1.0)), (0.9, (2560, 1440, 2.0))] {
            let record = random_record(setup, 7, share);
            let mut user = User::at(&record);
            user.resize(width, height, scale);
            let start = user.referee().cursor();
            for made in record.parse::<kavics::Game>().unwrap().legal_moves() {
                user.make(&made.to_string());
                assert_eq!(
                    user.referee().whole_match().history.moves().get(start),
                    Some(&made),
                    "{record}"
                );
                user.give(Input::Pasted(record.clone()));
            }
        }
    }
}

#[test]
fn a_refused_click_says_why_and_costs_no_turn() {
    let mut user = User::at("go size=5 c3");
    user.click_spot(cell("c3"));
    user.must_see("White to move That point is taken");
    user.make("d3");
    assert_eq!(user.moves(), "c3 d3");
}

#[test]
fn a_piece_moves_by_dragging_and_stays_if_dropped_off_the_board() {
    let mut user = User::at("hunt size=5");
    let [from, to] = ["a1", "a2"].map(|name| user.centre_of(cell(name)));
    for (end, moves) in [(Point::new(990.0, 5.0), ""), (to, "a1-a2")] {
        user.now += Duration::from_secs(1);
        user.drag(from, end);
        assert_eq!(user.moves(), moves);
    }
}

#[test]
fn the_pointer_previews_a_move_without_making_it() {
    let mut user = User::at("go size=5");
    assert_eq!(ghosts(&mut user), 0);
    let at = user.centre_of(cell("b2"));
    user.give(Input::PointerMoved(at));
    assert_eq!((ghosts(&mut user), user.moves()), (1, String::new()));
}

#[test]
fn a_double_click_makes_one_move() {
    let mut user = User::at("drop-four");
    let at = user.centre_of(Spot::Column(3));
    user.click_at(at);
    user.now += Duration::from_millis(120);
    user.tap(at);
    assert_eq!(user.moves(), "d");
    user.click_at(at);
    assert_eq!(user.moves(), "d d");
}

#[test]
fn fire_twice_is_meant_but_a_double_click_on_ready_takes_over_nothing() {
    let mut user = User::at("robots size=4 forward forward left");
    user.click(Command::TakeOver);
    for made in [Move::Instruct(Instruction::Fire), Move::Ready] {
        let at = user.place_of(Command::Play(made));
        user.click_at(at);
        user.tap(at);
    }
    assert_eq!(user.moves(), "forward forward left fire fire ready");
    assert_eq!(user.referee().hand_over(), Some(Player::Second));
}

#[test]
fn nothing_on_the_screen_depends_on_a_sealed_program() {
    let seen = |program: &str| {
        let mut user = User::at("robots size=4");
        user.make(&format!("{program} ready"));
        user.give(Input::PointerLeft);
        let handing_over = user.interface.scene();
        user.make("left fire");
        user.control('c');
        (handing_over.items.clone(), user.interface.scene().items.clone(), user.wishes())
    };
    assert_eq!(seen("fire fire fire fire fire"), seen("forward turn-left back punch right"));
}

#[test]
fn an_instruction_is_taken_back_and_the_path_shows_until_then() {
    let mut user = User::at("robots size=6");
    user.make("forward");
    assert_eq!(ghosts(&mut user), 1);
    user.click(Command::TakeBack);
    assert_eq!((ghosts(&mut user), user.moves()), (0, String::new()));
}

#[test]
fn after_a_smaller_board_the_old_edge_takes_no_click() {
    let mut user = User::at("drop-four size=19x19");
    let old_edge = user.centre_of(Spot::Column(18));
    user.give(Input::Pasted("drop-four size=19x4".into()));
    user.click_at(old_edge);
    assert_eq!(user.moves(), "");
}

#[test]
fn the_window_is_asked_to_follow_the_board() {
    let fitted = |record: &str| {
        let mut user = User::at_picker();
        user.give(Input::Pasted(record.into()));
        let [Wish::Fit(width, height)] = user.wishes()[..] else {
            panic!("no fitting for {record}")
        };
        (width, height)
    };
    let [small, large, wide] = ["go size=5", "go size=19", "awari size=12"].map(fitted);
    assert!(small.0 < large.0 && small.1 < large.1 && wide.0 / wide.1 > 1.2 * large.0 / large.1);
}

#[test]
fn a_forced_pass_is_shown_and_takes_one_click() {
    let must_pass =
        |record: &String| record.parse::<kavics::Game>().unwrap().legal_moves() == [Move::Pass];
    let with_pass = |seed| {
        Some(random_record(Kind::Morris.into(), seed, 1.0).split_once(" pass")?.0.to_owned())
    };
    let record = (0..1000).find_map(with_pass).filter(must_pass).unwrap();
    let mut user = User::at(&record);
    user.must_see("There is no move");
    user.click(Command::Play(Move::Pass));
    assert!(user.moves().ends_with(" pass"));
}

#[test]
fn the_result_leaves_the_board_and_the_last_move_in_view() {
    for &kind in Kind::ALL {
        let mut user = User::at(&random_record(kind.into(), 2, 1.0));
        let scene = user.interface.scene();
        let board = scene.control(Command::Board).unwrap().area;
        let is_result =
            |text: &str| text.ends_with(" wins") || text.ends_with(" win") || text == "Draw";
        let result = scene
            .items
            .iter()
            .find(|it| matches!(&it.mark, Mark::Text { text, .. } if is_result(text)));
        assert!(result.unwrap().bounds.min_x() as f32 > board.right(), "{kind}");
        let over_board = scene
            .controls
            .iter()
            .filter(|it| !it.area.pixels().intersection(&board.pixels()).is_empty());
        assert_eq!(over_board.count(), 1, "{kind}");
    }
}

#[test]
fn the_move_list_scrolls_and_a_click_on_it_goes_there() {
    let mut user = User::at(&random_record("go size=19".parse().unwrap(), 1, 0.5));
    assert!(user.interface.scene().control(Command::GoTo(3)).is_none());
    user.give(Input::Scrolled(-1000.0));
    user.click(Command::GoTo(3));
    assert_eq!(user.referee().cursor(), 3);
    user.press(Key::End);
    assert_eq!(user.referee().cursor(), 180);
}

#[test]
fn seats_are_offered_remembered_and_changed_in_mid_game() {
    let mut user = User::at_picker();
    user.click(Command::Pick(Kind::Hunt));
    user.click(Command::Choose(Choice::TwoPeople(true)));
    user.click(Command::Pick(Kind::Go));
    user.click(Command::Start);
    assert_eq!(user.referee().seats().map(Seat::key), ["human", "easy"]);
    user.click(Command::NewGame);
    user.click(Command::Pick(Kind::Hunt));
    user.click(Command::Start);
    assert_eq!(user.referee().seats(), TWO_PEOPLE);

    user.click(Command::Seats(Player::First));
    user.click(Command::SetSeat(Player::First, "beginner".parse().unwrap()));
    user.click(Command::Back);
    user.await_work();
    user.wait(Duration::from_secs(1));
    assert_eq!(user.referee().turn(), Turn::Player(Player::Second));
}

#[test]
fn a_line_is_the_one_dragged_from_dot_to_dot() {
    let mut user = User::at("boxes size=3");
    let line = |name: &str| Gesture::of(Kind::Boxes, name.parse().unwrap()).unwrap().first;
    let [left, right] = ["a2-b2", "b2-c2"].map(|name| user.centre_of(line(name)));
    let (middle, step) = (left.lerp(right, 0.5), (right - left).length());
    for way in [(1.0, 0.0), (0.0, -1.0), (-1.0, 0.0), (0.0, 1.0)].map(|(x, y)| Point::new(x, y)) {
        user.now += Duration::from_secs(1);
        user.drag(middle, middle + way * step);
    }
    assert_eq!(user.moves(), "b2-c2 b2-b3 a2-b2 b1-b2");
}

#[test]
fn what_chance_took_still_shows_after_the_reply() {
    for (reply, shown) in [("", 1), ("c6", 1), ("f5", 0), ("c6 d6", 0)] {
        let mut user = User::at(&format!("tricky-five size=6 f5 a1 f4 a3 f3 xf5 {reply}"));
        assert_eq!(ghosts(&mut user), shown, "{reply}");
    }
}

#[test]
fn a_preview_of_a_sowing_leaves_the_true_counts_in_view() {
    let mut user = User::at("awari size=4 stones=3");
    let at = user.centre_of(cell("b1"));
    user.give(Input::PointerMoved(at));
    user.must_see("3 3 3 3 0 0 +1 +1 -3 +1");
}
