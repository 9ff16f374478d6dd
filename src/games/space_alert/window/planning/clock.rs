//! The real-time clock. Each second is a command in the record, so a save holds the time.

use std::time::Duration;

use bevy::prelude::{Res, ResMut, Resource};
use rangeband_space_alert::{Command, Seconds, SpaceAlert};

use super::super::Table;
use super::super::desk::Desk;
use crate::table::Hint;
use crate::window::Canvas;

const SPEEDS: [f64; 5] = [1.0, 1.5, 2.0, 0.5, 0.75];

#[derive(Resource, Default)]
pub struct Clock {
    pub running: bool,
    /// Whether to go on to the next announcement, once the crewmates have planned.
    pub(super) skipping: bool,
    speed: usize,
    /// When the next second falls, by the window's time.
    due: Option<f64>,
    revision: u64,
    /// How many announcements have been sounded, and at what time. `None` until the first frame.
    pub(super) heard: Option<(usize, Seconds)>,
}

impl Clock {
    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// How many of the mission's seconds have fallen by now. A long stall, as when a laptop sleeps, counts as few.
    fn fallen(&mut self, now: f64) -> u16 {
        let second = 1.0 / self.speed();
        let due = self.due.unwrap_or(now + second).max(now - 2.0 * second);
        let fallen = ((now - due) / second + 1.0).floor().max(0.0);
        self.due = Some(due + fallen * second);
        fallen as u16
    }
}

pub fn is_real_time(table: &Table) -> bool {
    table.scenario().briefing().is_some_and(|briefing| briefing.clock == rangeband_space_alert::Clock::RealTime)
}

pub fn run_clock(
    canvas: Res<Canvas>,
    desk: Res<Desk>,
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
    let now = now.filter(|_| desk.seat.is_some() && desk.thinker.is_none());
    if now.is_some() && std::mem::take(&mut clock.skipping) {
        _ = table.play(Command::Listen);
        return clock.due = None;
    }
    let Some(now) = now.filter(|_| clock.running && canvas.has_keys() && hint.plan().is_none()) else {
        return clock.due = None;
    };
    let (was_due, seconds) = (clock.due, clock.fallen(canvas.now()));
    if seconds > 0 {
        _ = table.play(Command::Wait(now.plus(seconds)));
    }
    if let Some(due) = clock.due.filter(|_| clock.due != was_due) {
        canvas.wake_after(Duration::from_secs_f64((due - canvas.now()).max(0.0)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uneven_frames_keep_true_time_at_every_speed() {
        let mut clock = Clock::default();
        for speed in SPEEDS {
            clock.due = None;
            let seconds: u16 = (0..=162).map(|frame| clock.fallen(f64::from(frame) * 0.371)).sum();
            assert_eq!(f64::from(seconds), 60.0 * speed);
            clock.change_speed();
        }
    }

    #[test]
    fn a_long_stall_costs_only_a_few_seconds() {
        let mut clock = Clock::default();
        assert_eq!([0.0, 3600.0].map(|now| clock.fallen(now)), [0, 3]);
    }
}
