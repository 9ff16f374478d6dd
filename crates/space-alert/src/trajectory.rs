//! The seven trajectory boards (S-7).

use serde::{Deserialize, Serialize};

use crate::set::elements;
use crate::{Element, Zone};

elements! {
    /// Where a threat comes from: one of the zones, or inside the ship.
    #[serde(rename_all = "kebab-case")]
    pub enum Lane { Red, White, Blue, Internal }
}

impl Lane {
    pub fn zone(self) -> Option<Zone> {
        Zone::ALL.get(self.index()).copied()
    }

    /// As files write it.
    pub fn word(self) -> &'static str {
        ["red", "white", "blue", "internal"][self.index()]
    }
}

impl From<Zone> for Lane {
    fn from(zone: Zone) -> Self {
        Self::ALL[zone.index()]
    }
}

elements! {
    /// A square on which a threat acts.
    pub enum Mark { X, Y, Z }
}

/// A board, by its printed number. Its squares are counted from Z at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Trajectory(u8);

impl Trajectory {
    pub const ALL: [Self; 7] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    const X: [u8; 7] = [5, 8, 8, 9, 11, 10, 12];
    /// One bit for each Y square.
    const Y: [u32; 7] = [0, 0, 1 << 3, 1 << 5, 1 << 7, 1 << 7 | 1 << 3, 1 << 8 | 1 << 5];

    /// By number.
    const MARKS: &[u32; 8] = &{
        let (mut marks, mut board) = ([0; 8], 0);
        while board < 7 {
            marks[board + 1] = 1 << Self::X[board] | Self::Y[board] | 1 << 1;
            board += 1;
        }
        marks
    };

    pub fn number(self) -> u8 {
        self.0
    }

    /// The highest square, where threats appear.
    pub fn length(self) -> u8 {
        9 + self.0
    }

    pub fn mark(self, square: u8) -> Option<Mark> {
        (self.marks().unbounded_shr(square.into()) & 1 == 1).then(|| self.mark_of(square))
    }

    /// One bit for each X, Y and Z square.
    #[inline]
    fn marks(self) -> u32 {
        Self::MARKS[usize::from(self.0) % 8]
    }

    /// The next square with a mark on the way in from this one, or 0.
    #[inline]
    pub(crate) fn next_marked(self, square: u8) -> u8 {
        const NEXT: &[[u8; 32]; 8] = &{
            let (mut next, mut index) = ([[0; 32]; 8], 0);
            while index < 8 * 32 {
                let (board, square) = (index / 32, index % 32);
                next[board][square] = (Trajectory::MARKS[board] & !(u32::MAX << square) | 1).ilog2() as u8;
                index += 1;
            }
            next
        };
        NEXT[usize::from(self.0) % 8][usize::from(square) % 32]
    }

    /// The mark of a square that has one.
    #[inline]
    pub(crate) fn mark_of(self, marked: u8) -> Mark {
        Mark::ALL[usize::from(self.marks() >> (marked % 32) > 1) + usize::from(marked == 1)]
    }

    /// How many X and Y squares a threat on this square has reached or passed.
    pub(crate) fn marks_passed(self, square: u8) -> u8 {
        self.marks().unbounded_shr(square.max(2).into()).count_ones() as u8
    }
}

impl TryFrom<u8> for Trajectory {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (1..=7).contains(&number).then_some(Self(number)).ok_or("no such trajectory")
    }
}

impl From<Trajectory> for u8 {
    fn from(trajectory: Trajectory) -> Self {
        trajectory.0
    }
}

/// The board of each [`Lane`], in order.
pub type Trajectories = [Trajectory; 4];

/// Distance 1, 2 or 3.
pub fn distance(square: u8) -> u8 {
    u8::from(square > 0) + u8::from(square > 5) + u8::from(square > 10)
}
