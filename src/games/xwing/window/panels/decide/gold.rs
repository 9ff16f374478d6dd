//! What the gold button offers until the player picks something else.

use rangeband_xwing::{Command, Side};

use super::by_eye;
use crate::games::xwing::window::Table;
use crate::table::PerDecision;

pub struct Gold(Command);

impl PerDecision<Gold> {
    pub(super) fn command(&mut self, table: &Table) -> Command {
        self.get(table, |_| Gold(recommended(table).unwrap_or(Command::Pass))).0.clone()
    }
}

/// A lesson has its own idea of what to do next.
pub fn recommended(table: &Table) -> Option<Command> {
    let ((seat, decision), view, taught) = (table.decision()?, table.view(), table.lesson_example());
    let admits = |command: &Command| match &taught {
        Some(taught) => command == taught,
        None => !table.is_real_table() || by_eye::may_be_offered(view, decision, command),
    };
    Some(view.recommendation(Side::of(seat)?, decision, admits))
}
