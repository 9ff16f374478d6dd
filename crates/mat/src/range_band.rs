//! How far each token is from the piece in focus.

use bevy::prelude::Component;

/// A game's `update_range_bands` asks its rules for it. Chips, highlights and the choice of a target read it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct RangeBand(pub Option<Measure>);

/// What a band measures. A token that is out of reach, or is not being measured to, has none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// Bands of a ruler between the nearest points, counted from 1. `in_arc` goes by the line that a weapon would use.
    Range {
        nearest: u8,
        in_arc: Option<u8>,
    },
    /// What it takes to get there on foot, round whatever is in the way.
    Contact,
    Walk,
    Run,
    /// Bands of a track from the players' ship, counted from 1.
    Distance(u8),
}

impl RangeBand {
    pub fn of_range(nearest: Option<u8>, in_arc: Option<u8>) -> Self {
        Self(nearest.map(|nearest| Measure::Range { nearest, in_arc }))
    }

    pub fn range(self) -> Option<u8> {
        if let Measure::Range { nearest, .. } = self.0? { Some(nearest) } else { None }
    }

    pub fn range_in_arc(self) -> Option<u8> {
        if let Measure::Range { in_arc, .. } = self.0? { in_arc } else { None }
    }

    pub fn distance(self) -> Option<u8> {
        if let Measure::Distance(distance) = self.0? { Some(distance) } else { None }
    }
}
