//! What one ship means to the mission.

use super::exit::WayOut;
use crate::{MarkerId, Ship, View};

#[derive(Clone, Copy, Default)]
pub struct Duty {
    /// Its loss would lose the game, or help to.
    pub vital: bool,
    /// The exit by which it would win the game, or help to.
    pub exit: Option<WayOut>,
}

impl Duty {
    pub fn of(view: &View, ship: &Ship) -> Self {
        Self { vital: view.is_vital(ship), exit: WayOut::of(view, ship) }
    }
}

impl View {
    /// The role that speeds up the objects to be delivered, and from how far.
    pub(in crate::computer) fn helpers(&self) -> Option<(MarkerId, f64)> {
        self.goals.delivery.as_ref()?.helpers
    }
}
