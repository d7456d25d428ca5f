//! A move in two bytes, as saves store it. The codes never change.

use super::{Cell, Direction, Instruction, Move};

/// The codes of single cells count on a board of this side.
const WIDE: u16 = 19;
/// The codes of pairs count on a board of this side.
const NARROW: u16 = 13;
const CELLS: u16 = WIDE * WIDE;

const PASS: u16 = 0;
const READY: u16 = 1;
const INSTRUCT: u16 = 2;
const DROP: u16 = INSTRUCT + 8;
const AT: u16 = DROP + WIDE;
const REMOVE: u16 = AT + CELLS;
const PUSH: u16 = REMOVE + CELLS;
const PAIR: u16 = PUSH + 4 * CELLS;
const END: u16 = PAIR + NARROW.pow(4);

impl Move {
    /// The code of a move that some game allows.
    pub(super) fn code(self) -> u16 {
        let number = |cell: Cell, side: u16| u16::from(cell.row) * side + u16::from(cell.column);
        match self {
            Self::Pass => PASS,
            Self::Ready => READY,
            Self::Instruct(instruction) => INSTRUCT + instruction as u16,
            Self::Drop(column) => DROP + u16::from(column),
            Self::At(cell) => AT + number(cell, WIDE),
            Self::Remove(cell) => REMOVE + number(cell, WIDE),
            Self::Push(cell, direction) => PUSH + 4 * number(cell, WIDE) + direction as u16,
            Self::Pair(from, to) => {
                PAIR + number(from, NARROW) * NARROW.pow(2) + number(to, NARROW)
            }
        }
    }

    pub(super) fn from_code(code: u16) -> Option<Self> {
        let cell = |number: u16, side: u16| Cell::new((number % side) as u8, (number / side) as u8);
        Some(match code {
            PASS => Self::Pass,
            READY => Self::Ready,
            INSTRUCT..DROP => Self::Instruct(Instruction::ALL[usize::from(code - INSTRUCT)]),
            DROP..AT => Self::Drop((code - DROP) as u8),
            AT..REMOVE => Self::At(cell(code - AT, WIDE)),
            REMOVE..PUSH => Self::Remove(cell(code - REMOVE, WIDE)),
            PUSH..PAIR => {
                let direction = Direction::ALL[usize::from((code - PUSH) % 4)];
                Self::Push(cell((code - PUSH) / 4, WIDE), direction)
            }
            PAIR..END => {
                let (from, to) = ((code - PAIR) / NARROW.pow(2), (code - PAIR) % NARROW.pow(2));
                Self::Pair(cell(from, NARROW), cell(to, NARROW))
            }
            END.. => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_names_one_move_and_its_notation_reads_back() {
        for code in 0..END {
            let decoded = Move::from_code(code).unwrap();
            assert_eq!(decoded.code(), code);
            assert_eq!(decoded.to_string().parse(), Ok(decoded));
        }
        assert_eq!(Move::from_code(END), None);
    }
}
