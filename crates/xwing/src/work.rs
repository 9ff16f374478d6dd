//! A count of the work that is left for one job, so that no file can make a step slow.
//!
//! It counts tests and measurements, and not time, so a game comes out alike on every machine.

use std::sync::atomic::{AtomicU32, Ordering};

/// What each thing counts for. A unit is about ten nanoseconds.
pub(crate) mod cost {
    /// Passing over one ability of a card.
    pub const ABILITY: u32 = 1;
    pub const TEST: u32 = 3;
    /// For each letter of a name that is looked up.
    pub const LETTER: u32 = 4;
    pub const RANGE: u32 = 10;
    pub const ARC: u32 = 40;
    /// For each pair of corners of two outlines that are measured to each other.
    pub const CORNERS: u32 = 2;
    /// Measuring from a base to one object or asteroid.
    pub const OUTLINE: u32 = 4 * 32 * CORNERS;
    /// Whether an effect would do anything.
    pub const EFFECT: u32 = 40;
    pub const WAITING_ABILITY: u32 = 100;
    pub const SHOT: u32 = 300;
    /// For the odds: one state of the dice or one move from it, and playing a part of an attack on a copy of the table.
    pub const ROLL: u32 = 30;
    pub const DICE_CHANGES: u32 = 1500;
    /// Whether a ship has any action to take.
    pub const ACTIONS: u32 = 3000;
    /// Trying a piece at one spot, besides the pieces that it is measured to.
    pub const SPOT: u32 = 100;
    /// Finding where another piece of a set-up stands.
    pub const PIECE: u32 = 10;
}

const UNLIMITED: u32 = u32::MAX;

/// It is spent through `&self`, as tests change nothing else. Without a limit it is never written to.
#[derive(Debug)]
pub(crate) struct Work(AtomicU32);

impl Work {
    pub fn of(units: u32) -> Self {
        Self(units.into())
    }

    pub fn left(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }

    pub fn is_limited(&self) -> bool {
        self.left() != UNLIMITED
    }

    pub fn is_spent(&self) -> bool {
        self.left() == 0
    }

    /// Says whether any is left. If not, the caller gives up, and whoever set the limit throws its answer away.
    #[inline]
    pub fn spend(&self, units: u32) -> bool {
        let left = self.left();
        if left != UNLIMITED {
            self.0.store(left.saturating_sub(units), Ordering::Relaxed);
        }
        left > units
    }

    /// Goes on counting, but lets nothing give up until [`Work::settle`] is given what this returns.
    pub fn overdraw(&mut self) -> u32 {
        let left = self.0.get_mut();
        std::mem::replace(left, (*left).max(UNLIMITED - 1))
    }

    pub fn settle(&mut self, before: u32) {
        let left = self.0.get_mut();
        if before != UNLIMITED {
            *left = before.saturating_sub(UNLIMITED - 1 - *left);
        }
    }
}

impl Default for Work {
    fn default() -> Self {
        Self::of(UNLIMITED)
    }
}

impl Clone for Work {
    fn clone(&self) -> Self {
        Self::of(self.left())
    }
}

impl PartialEq for Work {
    fn eq(&self, other: &Self) -> bool {
        self.left() == other.left()
    }
}
