//! Tic-tac-toe as a bare board, the way programming exercises ask for it.

use std::fmt;

use super::games::tic_tac_toe::outcome;
use super::{Outcome, Player};

/// A tic-tac-toe board with `(0, 0)` at the top left. X is [`Player::First`].
///
/// Unlike a [`Game`](super::Game), it leaves the order of turns to its caller. It displays as the
/// console prints it.
///
/// ```
/// use kavics::{Outcome, Player, TicTacToe};
///
/// let mut board = TicTacToe::default();
/// for x in 0..3 {
///     assert!(board.make_placement(Player::First, x, 0));
/// }
/// assert!(!board.make_placement(TicTacToe::change_player(Player::First), 1, 0));
/// assert_eq!(board.grid_string(), "XXX      ");
/// assert_eq!(board.has_won(), Some(Outcome::Win(Player::First)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TicTacToe {
    /// A bit for each string index. The game counts rows from below, but has the same lines.
    marks: [u16; 2],
}

impl TicTacToe {
    /// Where a cell is in the [`grid_string`](Self::grid_string): `x + 3y`, unless it is off the
    /// board.
    pub fn string_index_for_coordinates(x: i32, y: i32) -> Option<usize> {
        ((0..3).contains(&x) && (0..3).contains(&y)).then(|| (x + 3 * y) as usize)
    }

    /// The nine cells, row by row from the top: `X`, `O`, or a space for an empty one.
    pub fn grid_string(&self) -> String {
        (0..9).map(|index| self.sign(index)).collect()
    }

    /// Places a mark, whoever's turn it is. False, with no change, if the cell is taken or off
    /// the board.
    pub fn make_placement(&mut self, player: Player, x: i32, y: i32) -> bool {
        let empty = Self::string_index_for_coordinates(x, y).filter(|&at| self.sign(at) == ' ');
        empty.map(|index| self.marks[player] |= 1 << index).is_some()
    }

    /// Who has a line (X, if both have), a draw for a full board with none, or nothing yet.
    pub fn has_won(&self) -> Option<Outcome> {
        let taken = self.marks[0] | self.marks[1];
        match Player::BOTH.map(|player| outcome(player, self.marks[player], taken)) {
            [won @ Some(Outcome::Win(_)), _] => won,
            [_, other] => other,
        }
    }

    /// The other player.
    pub fn change_player(player: Player) -> Player {
        player.other()
    }

    fn sign(&self, index: usize) -> char {
        match self.marks.map(|marks| marks >> index & 1) {
            [1, _] => 'X',
            [_, 1] => 'O',
            _ => ' ',
        }
    }
}

impl fmt::Display for TicTacToe {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (y, above) in ["┌───┬───┬───┐", "├───┼───┼───┤", "├───┼───┼───┤"].iter().enumerate()
        {
            let [left, middle, right] = [0, 1, 2].map(|x| self.sign(x + 3 * y));
            writeln!(formatter, "   {above}\n {} │ {left} │ {middle} │ {right} │", 3 - y)?;
        }
        formatter.write_str("   └───┴───┴───┘\n     a   b   c")
    }
}
