//! The things that are counted: crew, threats, turns, phases and seconds.

use std::fmt;
use std::ops::RangeInclusive;

use rangeband_core::Cause;
use serde::{Deserialize, Serialize};

use crate::Element;

/// A legal crew has four or five. The resolution takes one more, for tables that other programs test with.
pub const MOST_CREW: usize = 6;
/// A legal mission has at most eight.
pub const MOST_THREATS: usize = 16;

/// A crew member, counted from the captain at 0. Players come before androids, so seat n plays member n.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MemberId(pub u8);

impl MemberId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A threat, counted from 0 in the order of the time tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct ThreatId(pub(crate) u8);

impl Element for ThreatId {
    const ALL: &'static [Self] = &{
        let (mut all, mut index) = ([Self(0); MOST_THREATS], 0);
        while index < MOST_THREATS {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    #[inline]
    fn index(self) -> usize {
        // The remainder changes nothing, but spares each array of threats its bounds check.
        usize::from(self.0) % MOST_THREATS
    }

    #[inline]
    fn at(index: usize) -> Self {
        Self(index as u8)
    }
}

impl TryFrom<u8> for ThreatId {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(index)).copied().ok_or("no such threat")
    }
}

impl From<ThreatId> for u8 {
    fn from(threat: ThreatId) -> Self {
        threat.0
    }
}

/// A turn, a slot of a board or a time token: all are counted from 1.
pub type Turn = u8;

crate::set::elements! {
    /// The three parts of a board: turns 1 to 3, 4 to 7 and 8 to 12 (S-11).
    pub enum Phase { First, Second, Third }
}

impl Phase {
    pub fn of(turn: Turn) -> Self {
        Self::ALL[usize::from(turn > 3) + usize::from(turn > 7)]
    }

    pub fn turns(self) -> RangeInclusive<Turn> {
        match self {
            Self::First => 1..=3,
            Self::Second => 4..=7,
            Self::Third => 8..=12,
        }
    }

    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }
}

/// A time on the mission clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seconds(pub u16);

impl Seconds {
    #[must_use]
    pub fn plus(self, seconds: u16) -> Self {
        Self(self.0.saturating_add(seconds))
    }

    #[must_use]
    pub fn minus(self, seconds: u16) -> Self {
        Self(self.0.saturating_sub(seconds))
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

pub(crate) fn out_of_range(min: impl Into<i32>, max: impl Into<i32>) -> Cause {
    Cause::new("file-out-of-range").with("min", min.into()).with("max", max.into())
}
