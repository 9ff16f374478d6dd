//! What a player can ask to do, and the events that follow.

use rangeband_geometry::{Path, Pose, Template};
use serde::{Deserialize, Serialize};

use crate::limits::{LENGTHS, text_bytes};
use crate::{Die, Face, MatSurface, Piece, PieceId, Pool};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Command {
    /// From the tray, or as copies of others.
    Add(Vec<Piece>),
    Move(Vec<(PieceId, Pose)>),
    /// `template` is its name, for the log.
    Fly {
        template: String,
        flights: Vec<Flight>,
    },
    Lock(Vec<PieceId>, bool),
    Label(Vec<PieceId>, String),
    Remove(Vec<PieceId>),
    /// Changes the mat under the pieces.
    Spread(MatSurface),
    Roll(Pool),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Event {
    Added(Vec<(PieceId, Piece)>),
    Moved(Vec<(PieceId, Pose)>),
    Flown { template: String, flights: Vec<Flight> },
    Locked(Vec<PieceId>, bool),
    Labelled(Vec<PieceId>, String),
    Removed(Vec<PieceId>),
    Spread(MatSurface),
    Rolled(Vec<(Die, Face)>),
}

/// One piece's move along a template.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flight {
    pub piece: PieceId,
    pub template: Template,
    pub to: Pose,
}

impl Flight {
    pub(crate) fn has_sound_template(&self) -> bool {
        let Template { start, path, width } = self.template;
        let is_gentle = match path {
            Path::Straight { .. } => true,
            Path::Curve { radius, degrees } => LENGTHS.contains(&radius) && degrees.abs() <= 90.0,
        };
        let is_near = start.centre().distance(self.to.centre()) <= 2.0 * LENGTHS.end() && start.heading.abs() <= 360.0;
        is_gentle && is_near && LENGTHS.contains(&path.length()) && LENGTHS.contains(&width)
    }
}

impl Command {
    /// The most bytes that its step takes in a save, where the event says it all again.
    pub(crate) fn bytes(&self) -> usize {
        let own = match self {
            Self::Add(pieces) => pieces.iter().map(Piece::bytes).sum(),
            Self::Move(moves) => 110 * moves.len(),
            Self::Fly { template, flights } => text_bytes(template) + 360 * flights.len(),
            // An id is short, but the record keeps a piece for each, and so this bounds its memory too.
            Self::Lock(ids, _) | Self::Remove(ids) => 60 * ids.len(),
            Self::Label(ids, label) => text_bytes(label) + 60 * ids.len(),
            Self::Spread(_) => 1000,
            Self::Roll(pool) => 16 * pool.count(),
        };
        2 * (60 + own)
    }
}
