//! Times the peer that the argument names, and prints its rate in millions a second.
//!
//! A peer that can pick a random move does so itself. For one that cannot, we try each good way
//! that its interface allows, and the fastest counts.

mod timing;

use std::hint::black_box;

use board_game::board::Board;
use board_game::games::connect4::Connect4;
use board_game::games::go::{GoBoard, Komi, Rules};
use board_game::games::ttt::TTTBoard;
use board_game::util::game_stats::perft_naive;
use connect_four_ai::Position;
use mancala_board::{MancalaBoard, MoveResult, Side};
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use timing::{PERFT_DEPTH, PERFT_LEAVES, best_rate};

/// The games between two looks at the clock.
const BATCH: u64 = 50;
const BOWLS: usize = 6;

/// The generator and the method of `kavics::Dice::below`.
fn below(dice: &mut Pcg64Mcg, limit: usize) -> usize {
    ((u128::from(dice.next_u64()) * limit as u128) >> 64) as usize
}

/// Rolls until the number is legal.
fn by_rolling<const MOVES: usize>(dice: &mut Pcg64Mcg, legal: impl Fn(usize) -> bool) -> usize {
    loop {
        let number = below(dice, MOVES);
        if legal(number) {
            return number;
        }
    }
}

/// Lists the legal numbers, with no branch, and rolls once.
fn by_listing<const MOVES: usize>(dice: &mut Pcg64Mcg, legal: impl Fn(usize) -> bool) -> usize {
    let (mut list, mut length) = ([0; MOVES], 0);
    for number in 0..MOVES {
        list[length] = number;
        length += usize::from(legal(number));
    }
    list[below(dice, length)]
}

/// The rate of `play`, which makes some random moves and counts them.
fn playouts(mut play: impl FnMut(&mut Pcg64Mcg) -> u64) -> f64 {
    let mut dice = Pcg64Mcg::seed_from_u64(1);
    best_rate(|| (0..BATCH).map(|_| play(&mut dice)).sum())
}

fn tic_tac_toe(dice: &mut Pcg64Mcg) -> u64 {
    let (mut board, mut moves) = (TTTBoard::default(), 0);
    while let Ok(chosen) = board.random_available_move(dice) {
        board.play(chosen).unwrap();
        moves += 1;
    }
    black_box(board.outcome());
    moves
}

/// As many moves as Capture Go has on that board.
fn go(size: u8, dice: &mut Pcg64Mcg) -> u64 {
    let mut board = GoBoard::new(size, Komi::zero(), Rules::tromp_taylor());
    let mut moves = 0;
    while moves < u64::from(size).pow(2) / 2 * 2 {
        let Ok(Some(chosen)) = board.random_available_place_move(dice) else { break };
        board.play(chosen).unwrap();
        moves += 1;
    }
    black_box(board.stone_count());
    moves
}

/// `play` makes a move and tells whether it won.
fn connect_four(dice: &mut Pcg64Mcg, play: impl Fn(&mut Position, usize) -> bool) -> u64 {
    let mut position = Position::new();
    while position.get_moves() < Position::BOARD_SIZE {
        let column = by_rolling::<{ Position::WIDTH }>(dice, |it| position.is_playable(it));
        if play(&mut position, column) {
            break;
        }
    }
    position.get_moves() as u64
}

/// A move in each of many games side by side, which is how `Game::playouts` plays this game.
fn connect_four_abreast(dice: &mut Pcg64Mcg, lanes: &mut [Position; 64]) -> u64 {
    let (mut moves, mut ended, mut rolls) = (0, 0_u64, [0; 64]);
    for pair in rolls.as_chunks_mut().0 {
        let roll = dice.next_u64();
        *pair = [roll as u32, (roll >> 32) as u32];
    }
    for (lane, roll) in lanes.iter_mut().zip(rolls) {
        let (mut position, column) = (*lane, (roll as usize * Position::WIDTH) >> 32);
        if position.is_playable(column) {
            position.play(column);
            moves += 1;
        }
        *lane = position;
    }
    for (lane, position) in lanes.iter().enumerate() {
        let over = position.is_won_position() | (position.get_moves() == Position::BOARD_SIZE);
        ended |= u64::from(over) << lane;
    }
    while ended != 0 {
        lanes[ended.trailing_zeros() as usize] = Position::new();
        ended &= ended - 1;
    }
    moves
}

fn check_then_play(position: &mut Position, column: usize) -> bool {
    let wins = position.is_winning_move(column);
    position.play(column);
    wins
}

fn play_then_check(position: &mut Position, column: usize) -> bool {
    position.play(column);
    position.is_won_position()
}

fn kalah(mut pick: impl FnMut(&[usize; BOWLS]) -> usize) -> u64 {
    let (mut board, mut side, mut moves) = (MancalaBoard::<BOWLS>::default(), Side::Left, 0);
    while !board.game_over() {
        let result = board.move_piece(side, pick(board.side_to_dishes(side)));
        if let MoveResult::Capture(side, bowl) = result {
            board.capture(side, bowl);
        }
        side = if result == MoveResult::ExtraTurn { side } else { !side };
        moves += 1;
    }
    black_box(board.winner());
    moves
}

fn main() {
    let rate = match std::env::args().nth(1).unwrap_or_default().as_str() {
        "tic-tac-toe" => playouts(tic_tac_toe),
        "go-9" => playouts(|dice| go(9, dice)),
        "go-19" => playouts(|dice| go(19, dice)),
        "connect-four" => {
            let mut lanes = [Position::new(); 64];
            playouts(|dice| connect_four(dice, check_then_play))
                .max(playouts(|dice| connect_four(dice, play_then_check)))
                .max(playouts(|dice| connect_four_abreast(dice, &mut lanes)))
        }
        "kalah" => f64::max(
            playouts(|dice| kalah(|row| by_rolling::<BOWLS>(dice, |bowl| row[bowl] > 0))),
            playouts(|dice| kalah(|row| by_listing::<BOWLS>(dice, |bowl| row[bowl] > 0))),
        ),
        // Like ours, this perft has no table, and counts the last moves without playing them.
        "perft" => best_rate(|| {
            let leaves = perft_naive(&black_box(Connect4::default()), black_box(PERFT_DEPTH));
            assert_eq!(leaves, PERFT_LEAVES);
            leaves
        }),
        other => panic!("no peer is called {other:?}"),
    };
    println!("{rate}");
}
