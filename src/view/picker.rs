//! Narrows the legal moves down to one as places on the board are chosen, in every game alike.

use crate::model::{Cell, Direction, Kind, Move, Snapshot};

/// A place that a click or the cursor can choose. In Push it may lie just off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Cell(Cell),
    Line(Cell, Cell),
    Column(u8),
}

/// The one or two spots that make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture {
    pub first: Spot,
    pub second: Option<Spot>,
}

impl Gesture {
    /// None for moves that are made with a button.
    pub fn of(kind: Kind, made: Move) -> Option<Self> {
        let (first, second) = match made {
            Move::At(cell) | Move::Remove(cell) => (Spot::Cell(cell), None),
            Move::Drop(column) => (Spot::Column(column), None),
            Move::Pair(start, end) if kind == Kind::Boxes => (Spot::Line(start, end), None),
            Move::Pair(from, to) => (Spot::Cell(from), Some(Spot::Cell(to))),
            Move::Push(cell, way) => (Spot::Cell(cell), Some(Spot::Cell(cell.step(way)))),
            Move::Instruct(_) | Move::Ready | Move::Pass => return None,
        };
        Some(Self { first, second })
    }
}

/// What choosing a spot comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Play(Move),
    Select(Spot),
    /// Nothing legal. The move is what was probably meant, so that the rules can say why not.
    Refuse(Move),
}

/// The legal moves of a position, seen from the spot chosen so far.
#[derive(Clone, Copy)]
pub struct Picker<'a> {
    pub snapshot: &'a Snapshot,
    pub selected: Option<Spot>,
}

impl Picker<'_> {
    fn gestures(&self) -> impl Iterator<Item = (Gesture, Move)> {
        let kind = self.snapshot.setup.kind();
        let gestures =
            self.snapshot.legal.iter().filter_map(move |&it| Some((Gesture::of(kind, it)?, it)));
        gestures.flat_map(move |(gesture, made)| {
            // A domino can be laid from either end.
            let other_end = gesture.second.filter(|_| kind == Kind::Enclosure);
            let reversed = other_end.map(|first| Gesture { first, second: Some(gesture.first) });
            [Some(gesture), reversed].into_iter().flatten().map(move |gesture| (gesture, made))
        })
    }

    /// Each move that is still possible, with the spot to choose next for it.
    pub fn choices(&self) -> impl Iterator<Item = (Spot, Move)> {
        self.gestures().filter_map(|(gesture, made)| match self.selected {
            None => Some((gesture.first, made)),
            Some(selected) => {
                gesture.second.filter(|_| gesture.first == selected).map(|it| (it, made))
            }
        })
    }

    pub fn offers(&self, spot: Spot) -> bool {
        self.choices().any(|(choice, _)| choice == spot)
    }

    pub fn pick(&self, spot: Spot) -> Pick {
        let finishing =
            self.choices().find(|&(choice, _)| self.selected.is_some() && choice == spot);
        match (finishing, self.gestures().find(|(gesture, _)| gesture.first == spot)) {
            (Some((_, made)), _) | (None, Some((Gesture { second: None, .. }, made))) => {
                Pick::Play(made)
            }
            (None, Some(_)) => Pick::Select(spot),
            (None, None) => Pick::Refuse(self.meant(spot)),
        }
    }

    fn meant(&self, spot: Spot) -> Move {
        let cell = match spot {
            Spot::Cell(cell) => cell,
            Spot::Line(start, end) => return Move::Pair(start, end),
            Spot::Column(column) => return Move::Drop(column),
        };
        match (self.snapshot.legal.first(), self.selected) {
            (Some(Move::Pair(..)), Some(Spot::Cell(from))) => Move::Pair(from, cell),
            (Some(Move::Pair(..) | Move::Pass), _) => Move::Pair(cell, cell),
            (Some(Move::Remove(_)), _) => Move::Remove(cell),
            (Some(Move::Push(..)), _) => Move::Push(cell, Direction::Up),
            _ => Move::At(cell),
        }
    }
}
