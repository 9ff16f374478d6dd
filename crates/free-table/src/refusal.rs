//! Why a command or a scenario is refused.

use rangeband_core::Cause;
use serde::Serialize;

use crate::limits::{
    HIGHEST_COUNT, LARGEST_DECK, LENGTHS, LONGEST_PROSE, LONGEST_TEXT, MAT_SIDES, MOST_CARDS, MOST_CORNERS,
    MOST_COUNTERS, MOST_DECKS, MOST_DICE, MOST_MOVES, MOST_PIECES,
};
use crate::pictures;

/// Why a command, or a part of a scenario, is not taken.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Refusal {
    NoSuchSeat,
    /// The command names no piece, or one that is not on the table.
    NoSuchPiece,
    Locked,
    TooManyPieces,
    OffTheMat,
    BadHeading,
    BadShape,
    BadReach,
    BadText,
    UnknownPicture(String),
    BadMat,
    BadTemplate,
    BadDice,
    /// The command names no die, one that is not in the last roll, or a face that it lacks.
    NoSuchDie,
    BadCounters,
    BadCards,
    BadDial,
    NoDial,
    BadDeck,
    DeckEmpty,
    NoSuchCard,
    CannotRide,
    RecordFull,
}

impl Refusal {
    /// Its message, with the limit that was broken.
    pub fn cause(&self) -> Cause {
        let lengths = |id| Cause::new(id).with("min", *LENGTHS.start()).with("max", *LENGTHS.end());
        match self {
            Self::NoSuchSeat => Cause::new("free-no-seat"),
            Self::NoSuchPiece => Cause::new("free-no-piece"),
            Self::Locked => Cause::new("free-no-locked"),
            Self::TooManyPieces => Cause::new("free-no-room").with("limit", MOST_PIECES),
            Self::OffTheMat => Cause::new("free-no-off-mat"),
            Self::BadHeading => Cause::new("free-no-heading"),
            Self::BadShape => lengths("free-no-shape").with("corners", MOST_CORNERS),
            Self::BadReach => lengths("free-no-reach"),
            Self::BadText => Cause::new("free-no-text").with("limit", LONGEST_TEXT),
            Self::UnknownPicture(word) => Cause::unknown("free-no-picture", word, pictures()),
            Self::BadMat => Cause::new("free-no-mat").with("min", *MAT_SIDES.start()).with("max", *MAT_SIDES.end()),
            Self::BadTemplate => lengths("free-no-template"),
            Self::BadDice => Cause::new("free-no-dice").with("limit", MOST_DICE),
            Self::NoSuchDie => Cause::new("free-no-die"),
            Self::BadCounters => Cause::new("free-no-counters")
                .with("limit", MOST_COUNTERS)
                .with("max", HIGHEST_COUNT)
                .with("letters", LONGEST_TEXT),
            Self::BadCards => Cause::new("free-no-cards")
                .with("limit", MOST_CARDS)
                .with("letters", LONGEST_TEXT)
                .with("max", LONGEST_PROSE),
            Self::BadDial => Cause::new("free-no-moves").with("limit", MOST_MOVES).with("letters", LONGEST_TEXT),
            Self::NoDial => Cause::new("free-no-dial"),
            Self::BadDeck => Cause::new("free-no-deck").with("limit", MOST_DECKS).with("max", LARGEST_DECK),
            Self::DeckEmpty => Cause::new("free-no-deck-empty"),
            Self::NoSuchCard => Cause::new("free-no-card"),
            Self::CannotRide => Cause::new("free-no-riding"),
            Self::RecordFull => Cause::new("free-no-record"),
        }
    }

    pub(crate) fn unless(self, is_fine: bool) -> Result<(), Self> {
        if is_fine { Ok(()) } else { Err(self) }
    }
}
