//! The real-time clock. Each second is a command in the record, so a save holds the time.

use std::time::Duration;

use bevy::prelude::{Res, ResMut, Resource};
use rangeband_core::Seats;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Command, Seconds, SpaceAlert};

use super::transfer;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::{PanelState, at_screen};
use crate::table::Hint;

#[derive(Resource, Default)]
pub struct Clock {
    pub running: bool,
    /// Whether to go on to the next announcement, once the crewmates have planned.
    pub(super) skipping: bool,
    pub time: rangeband_host::Clock,
    revision: u64,
    /// Whether the players have told the open data transfer to wait no longer.
    pub(super) ends_transfer: bool,
    /// How many announcements have been sounded, and at what time. `None` until the first frame.
    pub(super) heard: Option<(usize, Seconds)>,
}

pub fn is_real_time(table: &Table) -> bool {
    table.scenario().briefing().is_some_and(|briefing| briefing.clock == rangeband_space_alert::Clock::RealTime)
}

/// Whom the open data transfer waits for.
pub fn awaited_givers(table: &Table, panel_state: &PanelState, clock: &Clock) -> Seats {
    let planning = table.view().being_planned().filter(|_| !clock.ends_transfer);
    planning.map_or(Seats::NONE, |planning| transfer::awaited(planning, at_screen(table), panel_state))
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
    clock.ends_transfer &= table.view().being_planned().is_some_and(|planning| planning.transfer_open);
    // A command of this frame may have given the crewmates news, so time waits for the next.
    if now.is_some() && table.is_playing_back() {
        return;
    }
    let now = now.filter(|_| panel_state.is_in_play && panel_state.thinker.is_none());
    if now.is_some() && std::mem::take(&mut clock.skipping) {
        _ = table.play(Command::Listen);
        return clock.time.hold();
    }
    let is_carrying = table.view().being_planned().is_some_and(|it| transfer::is_gift_on_its_way(it, &panel_state));
    let is_held =
        !canvas.has_keys() || hint.plan().is_some() || !awaited_givers(&table, &panel_state, &clock).is_empty();
    // A phone does not say that the clock has stopped for the moment that a crewmate thinks or a card is carried.
    let is_planning = panel_state.is_in_play && table.view().being_planned().is_some();
    table.is_clock_running = clock.running && is_planning && !is_held;
    let Some(now) = now.filter(|_| table.is_clock_running && !is_carrying) else {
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
