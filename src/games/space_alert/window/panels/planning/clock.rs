//! The real-time clock. Each second is a command in the record, so a save holds the time.

use std::time::Duration;

use bevy::prelude::{Res, ResMut, Resource};
use rangeband_mat::Canvas;
use rangeband_space_alert::{Command, Seconds, SpaceAlert};

use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::table::Hint;

#[derive(Resource, Default)]
pub struct Clock {
    pub running: bool,
    /// Whether to go on to the next announcement, once the crewmates have planned.
    pub(super) skipping: bool,
    pub time: rangeband_host::Clock,
    revision: u64,
    /// How many announcements have been sounded, and at what time. `None` until the first frame.
    pub(super) heard: Option<(usize, Seconds)>,
}

pub fn is_real_time(table: &Table) -> bool {
    table.scenario().briefing().is_some_and(|briefing| briefing.clock == rangeband_space_alert::Clock::RealTime)
}

pub fn run_clock(
    canvas: Res<Canvas>,
    panel_state: Res<PanelState>,
    hint: Res<Hint<SpaceAlert>>,
    mut table: ResMut<Table>,
    mut clock: ResMut<Clock>,
) {
    // An undo turns the clock back too, and it waits there.
    if std::mem::replace(&mut clock.revision, table.revision()) != table.revision() && table.undone().is_some() {
        (clock.running, clock.skipping) = (false, false);
        canvas.animate();
    }
    let now = table.view().being_planned().map(|planning| planning.now);
    clock.skipping &= now.is_some();
    // A command of this frame may have given the crewmates news, so time waits for the next.
    if now.is_some() && table.is_playing_back() {
        return;
    }
    let now = now.filter(|_| panel_state.seat.is_some() && panel_state.thinker.is_none());
    if now.is_some() && std::mem::take(&mut clock.skipping) {
        _ = table.play(Command::Listen);
        return clock.time.hold();
    }
    let Some(now) = now.filter(|_| clock.running && canvas.has_keys() && hint.plan().is_none()) else {
        return clock.time.hold();
    };
    let (was_due, seconds) = (clock.time.due(), clock.time.fallen(canvas.now()));
    if seconds > 0 {
        _ = table.play(Command::Wait(now.plus(seconds)));
    }
    if let Some(due) = clock.time.due().filter(|_| clock.time.due() != was_due) {
        canvas.wake_after(Duration::from_secs_f64((due - canvas.now()).max(0.0)));
    }
}
