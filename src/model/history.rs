use super::{Game, Move, Refusal, Setup};

/// A line of moves, and a cursor that stands after some of them.
#[derive(Clone, Debug)]
pub struct History {
    moves: Vec<Move>,
    /// The position before each move, and the one after the last.
    positions: Vec<Game>,
    cursor: usize,
}

impl History {
    pub fn new(setup: Setup) -> Self {
        Self { moves: Vec::new(), positions: vec![Game::new(setup)], cursor: 0 }
    }

    /// The position at the cursor.
    pub fn game(&self) -> &Game {
        &self.positions[self.cursor]
    }

    /// The position at the end of the line.
    pub fn end(&self) -> &Game {
        &self.positions[self.moves.len()]
    }

    /// The start, and the position after each move of the line.
    pub fn positions(&self) -> &[Game] {
        &self.positions
    }

    /// The whole line, secrets and undone moves included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The first `count` moves, less those that are still secret after them.
    pub fn revealed(&self, count: usize) -> &[Move] {
        let count = count.min(self.moves.len());
        &self.moves[..count - self.positions[count].secrets().hidden]
    }

    /// How many moves lie before the cursor.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves.len());
    }

    /// Plays at the cursor. The moves after it stay only if this is the first of them.
    pub fn play(&mut self, wanted: Move) -> Result<Move, Refusal> {
        let mut next = self.game().clone();
        let played = next.play(wanted)?;
        if self.moves.get(self.cursor) != Some(&played) {
            self.cut();
            self.moves.push(played);
            self.positions.push(next);
        }
        self.cursor += 1;
        Ok(played)
    }

    /// Forgets the moves after the cursor.
    pub fn cut(&mut self) {
        self.moves.truncate(self.cursor);
        self.positions.truncate(self.cursor + 1);
    }
}
