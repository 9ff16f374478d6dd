//! Seats, and whose eyes a game is seen through.

use serde::{Deserialize, Serialize};

/// A place at the table, counted from 0 in the order that the game lists its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of up to eight seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Seats(u8);

impl Seats {
    pub const NONE: Self = Self(0);

    pub fn only(seat: Seat) -> Self {
        Self::NONE.with(seat)
    }

    #[must_use]
    pub fn with(self, seat: Seat) -> Self {
        Self(self.0 | Self::bit(seat))
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.0 & Self::bit(seat) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<Seat> {
        self.iter().next()
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        (0..8).map(Seat).filter(move |&seat| self.contains(seat))
    }

    /// A seat number from a damaged file is simply in no set.
    fn bit(seat: Seat) -> u8 {
        1u8.checked_shl(seat.0.into()).unwrap_or(0)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

/// Whose eyes a view or a log is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// An onlooker, who knows no side's secrets.
    Public,
    Seat(Seat),
}
