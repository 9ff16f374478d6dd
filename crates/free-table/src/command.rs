//! What a player can ask to do, and the events that follow.

use rangeband_geometry::Pose;
use serde::{Deserialize, Serialize};

use crate::limits::text_bytes;
use crate::{Dealt, Deck, DeckChange, Die, Face, Flight, MatSurface, Piece, PieceId, Pool, SheetChange};

/// A deck is named by its place among the table's, and a die by its place in the last roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Command {
    /// From the tray, or as copies of others.
    Add(Vec<Piece>),
    /// A whole force with its deck, or a deck alone. `name` is for the log.
    Bring {
        name: String,
        pieces: Vec<Piece>,
        deck: Option<Deck>,
    },
    Move(Vec<(PieceId, Pose)>),
    /// As `Move`, with the figure that each piece then rides with.
    Put(Vec<(PieceId, Pose, Option<PieceId>)>),
    /// `template` is its name, for the log. It clears a revealed dial of that name.
    Fly {
        template: String,
        flights: Vec<Flight>,
    },
    Lock(Vec<PieceId>, bool),
    Label(Vec<PieceId>, String),
    /// Their tokens go with them, and the cards that they were dealt are discarded.
    Remove(Vec<PieceId>),
    Change(PieceId, SheetChange),
    /// Turns their dials face up.
    Reveal(Vec<PieceId>),
    Deal {
        deck: u8,
        piece: PieceId,
        face_up: bool,
    },
    Deck(u8, DeckChange),
    /// Changes the mat under the pieces.
    Spread(MatSurface),
    Roll(Pool),
    /// Adds dice to the last roll.
    RollMore(Pool),
    Reroll(Vec<u8>),
    TurnDice(Vec<(u8, Face)>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Event {
    Added(Vec<(PieceId, Piece)>),
    Brought { name: String, pieces: Vec<(PieceId, Piece)>, deck: Option<Deck> },
    Moved(Vec<(PieceId, Pose)>),
    Put(Vec<(PieceId, Pose, Option<PieceId>)>),
    Flown { template: String, flights: Vec<Flight> },
    Locked(Vec<PieceId>, bool),
    Labelled(Vec<PieceId>, String),
    Removed(Vec<PieceId>),
    Changed(PieceId, SheetChange),
    Revealed(Vec<PieceId>),
    Dealt(u8, Dealt),
    Deck(u8, DeckChange),
    Spread(MatSurface),
    Rolled(Vec<(Die, Face)>),
    RolledMore(Vec<(Die, Face)>),
    Rerolled(Vec<(u8, Face)>),
    TurnedDice(Vec<(u8, Face)>),
}

impl Command {
    /// The most bytes that its step takes in a save, where the event says it all again.
    pub(crate) fn bytes(&self) -> usize {
        let own = match self {
            Self::Add(pieces) => pieces.iter().map(Piece::bytes).sum(),
            Self::Bring { name, pieces, deck } => {
                text_bytes(name) + pieces.iter().map(Piece::bytes).chain(deck.iter().map(Deck::bytes)).sum::<usize>()
            }
            Self::Move(moves) => 110 * moves.len(),
            Self::Put(moves) => 125 * moves.len(),
            Self::Fly { template, flights } => text_bytes(template) + 360 * flights.len(),
            // An id is short, but the record keeps a piece for each, and so this bounds its memory too.
            Self::Lock(ids, _) | Self::Remove(ids) | Self::Reveal(ids) => 60 * ids.len(),
            Self::Label(ids, label) => text_bytes(label) + 60 * ids.len(),
            Self::Change(_, SheetChange::Counter(name, _)) => 20 + text_bytes(name),
            Self::Change(_, SheetChange::Dial(Some(dial))) => 60 + text_bytes(&dial.template) + text_bytes(&dial.name),
            Self::Change(..) | Self::Deal { .. } | Self::Deck(..) => 200,
            Self::Spread(_) => 1000,
            Self::Roll(pool) | Self::RollMore(pool) => 16 * pool.count(),
            Self::Reroll(dice) => 16 * dice.len(),
            Self::TurnDice(dice) => 16 * dice.len(),
        };
        2 * (60 + own)
    }
}
