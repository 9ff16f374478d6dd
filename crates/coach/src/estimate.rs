//! A win chance with its margin.

use rangeband_core::Seat;

use crate::playout::for_seat;
use crate::rating::margin_of;

/// One seat's chance, with a draw as half a win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub chance: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
}

impl Estimate {
    /// From the seat's share of each game. `None` if there were none.
    pub(crate) fn of(shares: impl IntoIterator<Item = f64>) -> Option<Self> {
        let (won, games) = shares.into_iter().fold((0.0, 0.0), |(won, games), share| (won + share, games + 1.0));
        (games > 0.0).then(|| Self { chance: won / games, margin: margin_of(won, games) })
    }

    /// Turns one seat's chance into that of a seat which may be the other.
    #[must_use]
    pub fn turned(self, from: Seat, to: Seat) -> Self {
        Self { chance: for_seat(to, for_seat(from, self.chance)), ..self }
    }

    /// Whether it is higher by more than luck explains.
    pub fn beats(&self, other: &Self) -> bool {
        self.chance - other.chance > self.margin.hypot(other.margin)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        (self.chance - other.chance).abs() <= self.margin + other.margin
    }
}
