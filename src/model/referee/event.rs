use crate::model::{Effect, Move, Outcome, Snapshot};
use crate::words::Message;

/// What the referee tells its front end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Another game is on the board, new or loaded.
    Started,
    /// A person, the computer or chance has moved. A secret move is not named.
    Moved { before: Box<Snapshot>, played: Option<Move>, effects: Vec<Effect> },
    /// The move just made ended the game. Loading or redoing a finished game does not say so.
    Ended(Outcome),
    /// Undo, redo or a jump has moved the cursor.
    Jumped,
    /// A hint or an analysis is ready.
    Advised,
    /// The review of a finished game is ready.
    Reviewed,
    /// The list of saves has changed.
    Listed,
    /// A save that a person asked for is safely stored.
    Saved,
    /// Something could not be stored, listed or read; the game goes on.
    Failed(Message),
}
