//! The bare tic-tac-toe board.

use kavics::Player::{First, Second};
use kavics::{Kind, Move, Outcome, TicTacToe};

use crate::console::picture;
use crate::contract::random_game;

fn board(grid: &str) -> TicTacToe {
    let mut board = TicTacToe::default();
    for (sign, index) in grid.chars().zip(0..).filter(|&(sign, _)| sign != ' ') {
        assert!(board.make_placement(
            if sign == 'X' { First } else { Second },
            index % 3,
            index / 3
        ));
    }
    assert_eq!(board.grid_string(), grid);
    board
}

#[test]
fn indices_count_from_the_top_left() {
    let indices = [(0, 0), (2, 0), (0, 1), (2, 2), (3, 0), (0, -1)]
        .map(|(x, y)| TicTacToe::string_index_for_coordinates(x, y));
    assert_eq!(indices, [Some(0), Some(2), Some(3), Some(8), None, None]);
    assert_eq!([First, Second].map(TicTacToe::change_player), [Second, First]);
}

#[test]
fn a_taken_cell_or_one_off_the_board_changes_nothing() {
    let before = board("X   O    ");
    for (x, y) in [(0, 0), (1, 1), (3, 0), (-1, 1), (0, 3), (i32::MAX, i32::MAX), (0, i32::MIN)] {
        let mut after = before;
        assert!(!after.make_placement(First, x, y) && !after.make_placement(Second, x, y));
        assert_eq!(after, before);
    }
}

#[test]
fn results_need_no_order_of_turns() {
    for (grid, result) in [
        ("         ", None),
        ("XX XX    ", None),
        ("  O O O  ", Some(Outcome::Win(Second))),
        ("XOXXOOOOX", Some(Outcome::Win(Second))),
        ("XOXOXOOXX", Some(Outcome::Win(First))),
        ("XOXXOOOXX", Some(Outcome::Draw)),
    ] {
        assert_eq!(board(grid).has_won(), result, "{grid}");
    }
}

#[test]
fn it_agrees_with_the_game_and_prints_as_the_console_does() {
    for seed in 0..50 {
        let mut board = TicTacToe::default();
        random_game(Kind::TicTacToe.into(), seed, |before, chosen, after| {
            let (Move::At(cell), Some(player)) = (chosen, before.turn().player()) else { panic!() };
            assert!(board.make_placement(player, cell.column.into(), 2 - i32::from(cell.row)));
            assert_eq!(board.has_won(), after.turn().outcome());
            assert_eq!(picture(after).split("\n\n").next().unwrap(), board.to_string());
        });
    }
}
