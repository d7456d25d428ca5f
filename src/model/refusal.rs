use strum::{IntoStaticStr, VariantArray};

use crate::words::{Explain, Message, english_error};

/// Why a move cannot be played. It displays as a reason in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Refusal {
    Unreadable,
    NotThisGame,
    GameOver,
    OffBoard,
    CannotPass,
    MustPass,
    PointTaken,
    CellTaken,
    NotNeighbours,
    NoRoom,
    LineDrawn,
    NotYours,
    Blocked,
    OneStep,
    StepOrJump,
    WrongStop,
    NotAPoint,
    MustPlace,
    MustSlide,
    MustRemove,
    NoMill,
    NotOpposing,
    InMill,
    NotAlongLine,
    ProgramFull,
    ProgramShort,
    ChanceRemoves,
    NothingToRemove,
    NotMoversMark,
    ColumnFull,
    ChanceDeals,
    MustPush,
    NotYourBowl,
    BowlEmpty,
    Paused,
    ComputersTurn,
    HandOver,
}

impl Explain for Refusal {
    fn explain(&self) -> Message {
        Message::of("refusal", self)
    }
}

english_error!(Refusal);
