//! Each game's board in characters, with its coordinates.

use anstyle::Style;

use super::emblem::Emblem;
use super::sheet::{FAINT, Sheet, Spot};
use crate::model::{Cell, Direction, Feature, Kind, Piece, Player, Site, Snapshot, Sowing};

/// The columns that the rows' numbers take.
const MARGIN: usize = 3;

/// The board, with the cells of the last move underlined.
pub fn draw(snapshot: &Snapshot, last: &[Cell]) -> Sheet {
    let (first, pitch, ground): (_, _, fn(&mut Board)) = match snapshot.setup.kind() {
        Kind::Go | Kind::TrickyFive | Kind::DropFour => ((2, 1), (2, 1), Board::dots_in_a_frame),
        Kind::Morris => ((1, 0), (4, 2), Board::tracks),
        Kind::Boxes => ((1, 0), (4, 2), Board::dots_and_lines),
        Kind::Awari => ((9, 1), (6, 2), Board::bowls),
        _ => ((2, 1), (4, 2), Board::squares),
    };
    let first = Spot::new(MARGIN + first.0, first.1);
    let mut board = Board { snapshot, sheet: Sheet::default(), first, pitch };
    board.coordinates();
    ground(&mut board);
    board.features();
    board.pieces();
    board.emphasis(last);
    board.sheet
}

struct Board<'a> {
    snapshot: &'a Snapshot,
    sheet: Sheet,
    /// Where the top left cell is.
    first: Spot,
    /// From one column to the next, and from one row to the next.
    pitch: (usize, usize),
}

impl<'a> Board<'a> {
    fn spot(&self, cell: Cell) -> Spot {
        let from_top = self.snapshot.setup.board().rows - 1 - cell.row;
        let (across, down) = self.pitch;
        Spot::new(
            self.first.x + across * usize::from(cell.column),
            self.first.y + down * usize::from(from_top),
        )
    }

    /// Where the bottom right cell is.
    fn last(&self) -> Spot {
        self.spot(Cell::new(self.snapshot.setup.board().columns - 1, 0))
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<'a> {
        self.snapshot.setup.board().cells()
    }

    fn emblem(&self, player: Player) -> Emblem {
        Emblem::of(self.snapshot.setup.kind(), player)
    }

    fn coordinates(&mut self) {
        let below = self.last().y + self.first.y + 1;
        for cell in self.cells() {
            let (spot, number) = (self.spot(cell), (cell.row + 1).to_string());
            self.sheet.put(Spot::new(spot.x, below), Cell::letter(cell.column), Style::new());
            self.sheet.write_up_to(Spot::new(MARGIN - 2, spot.y), &number, Style::new());
        }
    }

    fn dots(&mut self, sign: char) {
        self.cells().for_each(|cell| self.sheet.put(self.spot(cell), sign, FAINT));
    }

    fn dots_in_a_frame(board: &mut Board) {
        board.sheet.frame(board.first.moved(-2, -1), board.last().moved(2, 1));
        board.dots('·');
    }

    fn squares(board: &mut Board) {
        for cell in board.cells() {
            let (mut from, mut to) = (board.spot(cell), board.spot(cell));
            if let Some(&Piece::Domino(_, way)) = board.snapshot.pieces.get(&Site::Cell(cell)) {
                let other_half = board.spot(cell.step(way));
                (from, to) = (from.min(other_half), to.max(other_half));
            }
            board.sheet.frame(from.moved(-2, -1), to.moved(2, 1));
        }
    }

    fn tracks(board: &mut Board) {
        let tracks = board.snapshot.features.iter().filter_map(|feature| match *feature {
            Feature::Track(from, to) => Some([board.spot(from), board.spot(to)]),
            _ => None,
        });
        let tracks: Vec<_> = tracks.collect();
        tracks.iter().for_each(|&[from, to]| board.sheet.line(from, to));
        for feature in &board.snapshot.features {
            if let Feature::Mill(from, to) = *feature {
                board.sheet.stroke(board.spot(from), board.spot(to), ['═', '║'], Style::new());
            }
        }
        tracks.iter().flatten().for_each(|&point| board.sheet.put(point, '·', Style::new()));
    }

    fn dots_and_lines(board: &mut Board) {
        for (&site, piece) in &board.snapshot.pieces {
            if let (Site::Line(from, to), Some(owner)) = (site, piece.owner()) {
                let (signs, style) = ([['─', '│'], ['═', '║']][owner], board.emblem(owner).style);
                board.sheet.stroke(board.spot(from), board.spot(to), signs, style);
            }
        }
        board.dots('•');
    }

    fn bowls(board: &mut Board) {
        for spot in board.cells().map(|cell| board.spot(cell)).collect::<Vec<_>>() {
            board.sheet.frame(spot.moved(-3, -1), spot.moved(3, 1));
        }
        let arrows = match board.snapshot.setup.sowing() {
            Sowing::Clockwise => ['←', '→'],
            Sowing::Counterclockwise => ['→', '←'],
        };
        for player in Player::BOTH {
            let (store, emblem) = (board.store(player), board.emblem(player));
            board.sheet.frame(store.moved(-3, -2), store.moved(3, 2));
            board.sheet.put(store.moved(0, 3), emblem.sign, emblem.style);
            let row = board.spot(Cell::new(0, player as u8)).y;
            let beside = Spot::new(board.store(Player::First).x + 5, row);
            board.sheet.put(beside, arrows[player], emblem.style);
        }
    }

    fn store(&self, owner: Player) -> Spot {
        [self.last().moved(6, -1), self.first.moved(-6, 1)][owner]
    }

    fn features(&mut self) {
        for feature in &self.snapshot.features {
            let (cell, signs, style) = match *feature {
                Feature::Ground(cell, side) => {
                    (cell, ["░░░", "···"][side], self.emblem(side).tint())
                }
                Feature::AboutToChange(cell) => (cell, "( )", Style::new()),
                Feature::Hole(cell) => (cell, "(@)", Style::new().bold()),
                Feature::Track(..) | Feature::Mill(..) | Feature::WinningLine(..) => continue,
            };
            self.sheet.write(self.spot(cell).moved(-1, 0), signs, style);
        }
    }

    fn pieces(&mut self) {
        for (&site, &piece) in &self.snapshot.pieces {
            let (spot, side) = match site {
                Site::Cell(cell) => (self.spot(cell), Player::BOTH[usize::from(cell.row > 0)]),
                Site::Store(owner) => (self.store(owner), owner),
                Site::Box(dot) => (self.spot(dot).moved(2, -1), Player::First),
                Site::Line(..) => continue,
            };
            let emblem = self.emblem(piece.owner().unwrap_or(side));
            match piece {
                Piece::Plain(_) | Piece::Domino(..) => {
                    self.sheet.put(spot, emblem.sign, emblem.style);
                }
                Piece::Territory(_) => {
                    let filling = format!("░{}░", emblem.sign.to_ascii_lowercase());
                    self.sheet.write(spot.moved(-1, 0), &filling, emblem.tint());
                }
                Piece::Robot(_, facing) => {
                    self.sheet.write(
                        spot,
                        &format!("{}{}", emblem.sign, arrow(facing)),
                        emblem.style,
                    );
                }
                Piece::Stones(count) => {
                    let end = spot.moved(isize::from(count > 99), 0);
                    self.sheet.write_up_to(end, &count.to_string(), emblem.style);
                }
            }
        }
    }

    fn emphasis(&mut self, last: &[Cell]) {
        last.iter().for_each(|&cell| self.sheet.restyle(self.spot(cell), Style::underline));
        for feature in &self.snapshot.features {
            if let Feature::WinningLine(mut cell, end) = *feature {
                let towards = |from: u8, to: u8| from + u8::from(from < to) - u8::from(from > to);
                while cell != end {
                    self.sheet.restyle(self.spot(cell), Style::invert);
                    cell = Cell::new(towards(cell.column, end.column), towards(cell.row, end.row));
                }
                self.sheet.restyle(self.spot(end), Style::invert);
            }
        }
    }
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Right => '→',
        Direction::Up => '↑',
        Direction::Left => '←',
        Direction::Down => '↓',
    }
}
