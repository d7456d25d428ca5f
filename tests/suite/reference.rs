//! The cores' bit tricks against the same rules written cell by cell, on every size.

use std::collections::{BTreeMap, BTreeSet};

use kavics::{
    Cell, Direction, Instruction, Kind, Move, Outcome, Piece, Player, Setup, Site, Size, Snapshot,
    Turn,
};

use crate::contract::{every_setup, random_game};

/// Across, both diagonals, and upright.
const LINES: [(i8, i8); 4] = [(1, 0), (1, 1), (1, -1), (0, 1)];

struct Board {
    size: Size,
    pieces: BTreeMap<Site, Piece>,
}

impl Board {
    fn get(&self, cell: Cell) -> Option<Piece> {
        self.pieces.get(&Site::Cell(cell)).copied()
    }

    fn put(&mut self, cell: Cell, piece: Piece) {
        self.pieces.insert(Site::Cell(cell), piece);
    }

    fn take(&mut self, cell: Cell) -> Option<Piece> {
        self.pieces.remove(&Site::Cell(cell))
    }

    fn is_empty(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.get(cell).is_none()
    }

    fn reach(&self, mut waiting: Vec<Cell>, passable: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
        let mut reached = BTreeSet::new();
        while let Some(cell) = waiting.pop() {
            if self.size.contains(cell) && passable(cell) && reached.insert(cell) {
                waiting.extend(around(cell));
            }
        }
        reached
    }

    fn longest_line(&self, through: Cell, lines: &[(i8, i8)]) -> usize {
        let run = |right: i8, up: i8| {
            let cells = ray(through, (right, up));
            cells.take_while(|&cell| self.get(cell) == self.get(through)).count()
        };
        lines.iter().map(|&(right, up)| run(right, up) + 1 + run(-right, -up)).max().unwrap()
    }
}

fn around(cell: Cell) -> [Cell; 4] {
    Direction::ALL.map(|direction| cell.step(direction))
}

/// The cells beyond `from`, on and off the board.
fn ray(from: Cell, (right, up): (i8, i8)) -> impl Iterator<Item = Cell> {
    (1..20).map(move |steps| {
        let column = from.column.wrapping_add_signed(right * steps);
        Cell::new(column, from.row.wrapping_add_signed(up * steps))
    })
}

/// Plays random games on every size. `rule` makes each move on the plain board, given the
/// snapshots before and after it, and the two boards must then agree.
fn compare(kind: Kind, games: u64, mut rule: impl FnMut(&mut Board, Move, &Snapshot, &Snapshot)) {
    let setups: Vec<Setup> = every_setup().into_iter().filter(|it| it.kind() == kind).collect();
    for (setup, seed) in (0..games).flat_map(|_| &setups).zip(5_000..) {
        let mut before = kavics::Game::new(*setup).snapshot(None);
        let mut board = Board { size: setup.board(), pieces: before.pieces.clone() };
        random_game(*setup, seed, |_, chosen, game| {
            let after = game.snapshot(None);
            rule(&mut board, chosen, &before, &after);
            assert_eq!(board.pieces, after.pieces, "{setup}, seed {seed}, {chosen}");
            before = after;
        });
    }
}

fn mover(snapshot: &Snapshot) -> Player {
    snapshot.turn.player().unwrap()
}

fn last_cell(chosen: Move) -> Cell {
    chosen.cells().last().unwrap()
}

#[test]
fn go_captures() {
    compare(Kind::Go, 4, |board, chosen, before, after| {
        let (cell, mover, mut score) = (last_cell(chosen), mover(before), before.score.unwrap());
        board.put(cell, Piece::Plain(mover));
        let suspects = around(cell).map(|next| (next, mover.other()));
        for (start, owner) in suspects.into_iter().chain([(cell, mover)]) {
            let group = board.reach(vec![start], |it| board.get(it) == Some(Piece::Plain(owner)));
            if !group.iter().flat_map(|&stone| around(stone)).any(|it| board.is_empty(it)) {
                score[owner.other()] +=
                    group.iter().filter_map(|&it| board.take(it)).count() as u16;
            }
        }
        assert_eq!(after.score, Some(score));
    });
}

#[test]
fn enclosures() {
    compare(Kind::Enclosure, 30, |board, chosen, before, _| {
        let (Move::Pair(one, other), mover) = (chosen, mover(before)) else { panic!("{chosen}") };
        for (half, rest) in [(one, other), (other, one)] {
            board.put(half, Piece::Domino(mover, half.direction_to(rest).unwrap()));
        }
        let size = board.size;
        let open = |cell| !matches!(board.get(cell), Some(Piece::Domino(it, _)) if it == mover);
        let border = size.cells().filter(|&cell| around(cell).iter().any(|&it| !size.contains(it)));
        let outside = board.reach(border.collect(), open);
        let won: Vec<_> = size.cells().filter(|&it| open(it) && !outside.contains(&it)).collect();
        won.into_iter().for_each(|cell| board.put(cell, Piece::Territory(mover)));
    });
}

#[test]
fn tricky_five_lines() {
    let (mut owed, mut last) = (0, Player::First);
    compare(Kind::TrickyFive, 12, |board, chosen, before, after| {
        let (cell, mut length) = (last_cell(chosen), 0);
        if owed > 0 {
            assert_eq!(board.take(cell), Some(Piece::Plain(last)));
            owed -= 1;
        } else {
            last = mover(before);
            board.put(cell, Piece::Plain(last));
            length = board.longest_line(cell, &LINES);
            owed = if (3..=4).contains(&length) && !before.setup.is_classic() {
                length - 2
            } else {
                0
            };
        }
        assert_eq!(after.turn == Turn::Over(Outcome::Win(last)), length >= 5);
        assert_eq!(after.turn == Turn::Chance, owed > 0);
        assert_ne!(after.turn, Turn::Player(last));
    });
}

#[test]
fn drop_four_lines() {
    compare(Kind::DropFour, 2, |board, chosen, before, after| {
        let (column, mover) = (last_cell(chosen).column, mover(before));
        let cell =
            board.size.cells().find(|&it| it.column == column && board.is_empty(it)).unwrap();
        board.put(cell, Piece::Plain(mover));
        let top = |&column: &u8| board.is_empty(Cell::new(column, board.size.rows - 1));
        let open = (0..board.size.columns).filter(top).count();
        if board.longest_line(cell, &LINES[..3 + usize::from(before.setup.is_classic())]) >= 4 {
            assert_eq!(after.turn, Turn::Over(Outcome::Win(mover)));
        } else if open == 0 {
            assert_eq!(after.turn, Turn::Over(Outcome::Draw));
        } else {
            assert_eq!((after.turn, after.legal.len()), (Turn::Player(mover.other()), open));
        }
    });
}

#[test]
fn black_hole_flights() {
    compare(Kind::BlackHole, 10, |board, chosen, before, _| {
        let hole = Cell::new(board.size.columns / 2, board.size.rows / 2);
        let mut flights = Vec::new();
        for from in
            board.size.cells().filter(|&it| board.get(it) == Some(Piece::Plain(mover(before))))
        {
            for direction in Direction::ALL {
                let way: Vec<_> =
                    ray(from, direction.offset()).take_while(|&it| board.is_empty(it)).collect();
                let stop = way.iter().find(|&&cell| cell == hole).or(way.last());
                flights.extend(stop.map(|&to| Move::Pair(from, to)));
            }
        }
        assert!(flights.iter().all(|flight| before.legal.contains(flight)));
        assert_eq!(before.legal.len(), flights.len().max(1));
        if let Move::Pair(from, to) = chosen {
            let ship = board.take(from).filter(|_| to != hole);
            ship.into_iter().for_each(|ship| board.put(to, ship));
        }
    });
}

#[test]
fn pushed_rows() {
    compare(Kind::Push, 40, |board, chosen, _, _| {
        let Move::Push(mut cell, direction) = chosen else {
            let owner = Player::BOTH[board.pieces.len() / usize::from(board.size.rows)];
            return board.put(last_cell(chosen), Piece::Plain(owner));
        };
        let mut carried = board.take(cell);
        while let Some(pebble) = carried.filter(|_| board.size.contains(cell.step(direction))) {
            cell = cell.step(direction);
            carried = board.take(cell);
            board.put(cell, pebble);
        }
    });
}

#[test]
fn closed_boxes() {
    compare(Kind::Boxes, 1, |board, chosen, before, after| {
        let (Move::Pair(one, other), mover) = (chosen, mover(before)) else { panic!("{chosen}") };
        board.pieces.insert(Site::Line(one, other), Piece::Plain(mover));
        let mut next = mover.other();
        for dot in [one, one.step(Direction::Left), one.step(Direction::Down)] {
            let (right, up) = (dot.step(Direction::Right), dot.step(Direction::Up));
            let far = right.step(Direction::Up);
            let sides = [(dot, right), (dot, up), (right, far), (up, far)];
            let closed =
                sides.iter().all(|&(from, to)| board.pieces.contains_key(&Site::Line(from, to)));
            if closed && sides.contains(&(one, other)) {
                board.pieces.insert(Site::Box(dot), Piece::Plain(mover));
                next = mover;
            }
        }
        assert!(after.turn.player().is_none_or(|player| player == next));
    });
}

#[test]
fn chameleon_jumps_and_changes() {
    compare(Kind::Chameleons, 4, |board, chosen, before, _| {
        let (own, opposing) = (Piece::Plain(mover(before)), Piece::Plain(mover(before).other()));
        let ground = |cell| kavics::Feature::Ground(cell, mover(before).other());
        let foreign = |cell| before.features.contains(&ground(cell));
        let mut newcomer = None;
        if let Move::Pair(from, to) = chosen {
            assert_eq!((board.take(from), board.is_empty(to)), (Some(own), true));
            board.put(to, own);
            if from.direction_to(to).is_none() {
                let over = Cell::new(from.column.midpoint(to.column), from.row.midpoint(to.row));
                assert_eq!(board.take(over), Some(opposing));
            }
            newcomer = Some(to).filter(|_| !foreign(from));
        }
        if board.pieces.values().any(|&piece| piece == opposing) {
            for cell in board.size.cells().filter(|&cell| Some(cell) != newcomer) {
                if board.get(cell) == Some(own) && foreign(cell) {
                    board.put(cell, opposing);
                }
            }
        }
    });
}

fn robot_step(board: &mut Board, orders: [Instruction; 2], hits: &mut [u16; 2]) {
    use Instruction::{Back, Fire, Forward, Left, Punch, Right, TurnLeft, TurnRight};
    let old = Player::BOTH.map(|player| {
        let pose = |cell| match board.get(cell)? {
            Piece::Robot(owner, facing) if owner == player => Some((cell, facing)),
            _ => None,
        };
        board.size.cells().find_map(pose).unwrap()
    });
    let goals = Player::BOTH.map(|player| {
        let (cell, facing) = old[player];
        let quarters = [Forward, Left, Back, Right].iter().position(|&it| it == orders[player]);
        quarters.map(|quarters| cell.step(facing.turned(quarters as u8)))
    });
    let cells = Player::BOTH.map(|player| {
        goals[player]
            .filter(|&goal| board.is_empty(goal) && goals[0] != goals[1])
            .unwrap_or(old[player].0)
    });
    board.pieces.clear();
    for player in Player::BOTH {
        let (cell, target, mut facing) = (cells[player], cells[player.other()], old[player].1);
        let distance = cell.column.abs_diff(target.column).max(cell.row.abs_diff(target.row));
        match orders[player] {
            TurnLeft => facing = facing.turned(1),
            TurnRight => facing = facing.turned(3),
            Fire if ray(cell, facing.offset()).any(|it| it == target) => hits[player] += 1,
            Punch if distance == 1 => hits[player] += 1,
            _ => {}
        }
        board.put(cell, Piece::Robot(player, facing));
    }
}

#[test]
fn robot_rounds() {
    let mut orders = Vec::new();
    compare(Kind::Robots, 30, |board, chosen, before, after| {
        let mut hits = before.score.unwrap();
        if let Move::Instruct(order) = chosen {
            orders.push(order);
        } else if mover(before) == Player::Second {
            for step in 0..5 {
                if !hits.contains(&3) {
                    robot_step(board, [orders[step], orders[5 + step]], &mut hits);
                }
            }
            orders.clear();
        }
        assert_eq!(after.score, Some(hits));
    });
}
