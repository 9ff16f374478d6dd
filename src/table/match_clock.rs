//! A match clock. It runs while the game is on the screen, and calls time once.

use std::time::Duration;

use bevy::prelude::{Res, ResMut};
use egui_phosphor::regular as icon;
use rangeband_host::Clock;
use rangeband_mat::Canvas;
use rangeband_text::{Tone, tr};
use rangeband_ui::Button;

use super::panels::toast::Toast;
use super::{GameUi, Table};

/// Wide enough for any time, so that the bar keeps still.
const WIDTH: f32 = 96.0;

/// With more seconds left than this, a running clock shows only minutes, so that the window can sleep in between.
const COUNTDOWN: u32 = 120;

/// What a game says of its match clock.
pub struct TimeLimit<Command> {
    pub seconds: u32,
    pub has_begun: bool,
    /// The command that calls time, until it has been played.
    pub call: Option<Command>,
}

#[derive(Default)]
pub(super) struct MatchClock {
    time: Clock,
    /// How many steps had been played when a player paused it. The next one sets it going again.
    paused_at: Option<usize>,
    /// How many seconds will be left when the window is next woken.
    wakes_at: Option<u32>,
}

impl<G: GameUi> Table<G> {
    /// Only a game that is really being played has one.
    fn time_limit(&self) -> Option<TimeLimit<G::Command>> {
        let is_played = self.replay.is_none() && self.editor_mode.is_none() && !self.is_reviewing;
        G::time_limit(self.view()).filter(|_| is_played && !self.is_analysing() && !self.is_puzzle() && !self.is_lab())
    }

    fn is_clock_paused(&self) -> bool {
        self.match_clock.paused_at == Some(self.host.steps())
    }

    pub(super) fn pause_clock(&mut self) {
        self.match_clock.paused_at = (!self.is_clock_paused()).then(|| self.host.steps());
    }

    pub(super) fn clock_button(&self) -> Option<Button> {
        let limit = self.time_limit()?;
        let left = limit.seconds.saturating_sub(self.host.seconds_played());
        let time = tr!("clock-left", minutes = left / 60, seconds = format!("{:02}", left % 60));
        let rough = if left > COUNTDOWN { tr!("clock-minutes", minutes = left.div_ceil(60)) } else { time.clone() };
        let (words, sign, help) = match limit.call {
            None => (tr!("clock-called"), icon::ALARM, "clock-called-help"),
            Some(_) if self.host.outcome().is_some() => (time, icon::TIMER, "clock-over-help"),
            Some(_) if !limit.has_begun => (rough, icon::TIMER, "clock-waits-help"),
            Some(_) if self.is_clock_paused() => (time, icon::PAUSE, "clock-paused-help"),
            Some(_) => (rough, icon::TIMER, "clock-help"),
        };
        let can_pause = limit.has_begun && limit.call.is_some() && self.host.outcome().is_none();
        let button = Button::new(words).icon(sign).help(tr!(help)).min_width(WIDTH).ticking();
        Some(button.chosen(can_pause && self.is_clock_paused()).enabled(can_pause))
    }

    /// Counts the time up to `now`, and says whether it has just been called.
    fn keep_time(&mut self, now: f64, is_held: bool) -> bool {
        let is_held = is_held || self.open.is_some() || self.pace.is_paused || self.is_clock_paused();
        let limit = self.time_limit().filter(|it| it.has_begun && self.host.outcome().is_none());
        let Some(TimeLimit { seconds, call: Some(call), .. }) = limit else {
            self.match_clock.time.hold();
            return false;
        };
        // What passed while the window slept counts, even if this is the frame that holds the clock.
        let left = seconds.saturating_sub(self.host.seconds_played());
        let fallen = u32::from(self.match_clock.time.fallen_after_rest(now, 60)).min(left);
        self.host.count_seconds(fallen);
        if is_held {
            self.match_clock.time.hold();
        }
        let is_called = !is_held && fallen == left && self.host.call_time(call);
        if is_called {
            self.playback.queue_last_step(&self.host);
            self.follow_host();
        }
        is_called
    }
}

pub(super) fn run_clock<G: GameUi>(canvas: Res<Canvas>, mut table: ResMut<Table<G>>, mut toast: ResMut<Toast>) {
    if table.keep_time(canvas.now(), !canvas.has_keys()) {
        toast.show(&canvas, Tone::Objective, tr!("clock-called-help"));
        canvas.animate();
    }
    let left = table.time_limit().map(|it| it.seconds.saturating_sub(table.host.seconds_played()));
    let running = table.match_clock.time.due().zip(left);
    let wakes_at = running.map(|(_, left)| next_shown(left));
    if std::mem::replace(&mut table.match_clock.wakes_at, wakes_at) != wakes_at
        && let Some((due, left)) = running
    {
        let later = left.saturating_sub(next_shown(left) + 1);
        canvas.wake_after(Duration::from_secs_f64((due + f64::from(later) - canvas.now()).max(0.0)));
    }
}

/// The seconds that will be left when a running clock next shows something new.
fn next_shown(left: u32) -> u32 {
    if left > COUNTDOWN { (left - 1) / 60 * 60 } else { left.saturating_sub(1) }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Document, Loaded, Record};
    use rangeband_host::Host;
    use rangeband_xwing::{Bearing, Command, Manoeuvre, ShipId, XWing};

    use super::*;
    use crate::playable::Playable;

    const FILE: &str = r#"(game: "xwing", name: "Timed", dogfight: (), tournament: (obstacles: false, minutes: 1),
        initiative: Rebel, rebel: Squad((ships: [(pilot: "rookiepilot")])), imperial: Squad((ships: [(pilot: "academypilot")])),
        positions: (rebel: [(x: 450, y: 850, heading: 180)], imperial: [(x: 450, y: 50, heading: 0)]))"#;

    fn table_of(record: Record<XWing>) -> Table<XWing> {
        let mut table = Table::new(Host::new(record));
        table.playback.skip();
        table
    }

    fn timed() -> Table<XWing> {
        table_of(XWing::start(&Document::parse("timed.ron", FILE).unwrap(), 1).unwrap())
    }

    /// Has a frame in each of these seconds, and says how often time was called.
    fn run(table: &mut Table<XWing>, seconds: std::ops::RangeInclusive<u32>, is_held: bool) -> usize {
        seconds.filter(|&now| table.keep_time(now.into(), is_held)).count()
    }

    fn reloaded(table: Table<XWing>) -> Table<XWing> {
        let loaded = Loaded::<XWing>::from_save("", &table.host.into_record().to_save()).unwrap();
        assert!(loaded.save_faults.is_empty());
        table_of(loaded.record)
    }

    #[test]
    fn x_l52_the_time_is_kept_across_a_save_and_is_called_once_by_a_step_that_replays() {
        let mut table = timed();
        assert_eq!((run(&mut table, 0..=40, false), table.host.steps()), (0, 0));
        let mut table = reloaded(table);
        assert_eq!((run(&mut table, 500..=519, false), table.host.seconds_played()), (0, 59));
        assert_eq!((run(&mut table, 520..=530, false), table.host.steps()), (1, 1));
        assert!(!table.host.can_undo(), "it is nobody's decision");
        let table = reloaded(table);
        assert!(table.view().is_time_called && table.host.seconds_played() == 60);
    }

    #[test]
    fn a_long_match_wakes_the_window_once_a_minute_and_loses_no_time_by_it() {
        assert_eq!([4500, 4441, 121, 120, 1].map(next_shown), [4440, 4440, 120, 119, 0]);
        let mut table = timed();
        for (now, is_held) in [(0.0, false), (45.0, true), (500.0, true)] {
            table.keep_time(now, is_held);
        }
        assert_eq!(table.host.seconds_played(), 45);
    }

    #[test]
    fn it_stands_still_behind_a_dialog_and_from_a_pause_to_the_next_step() {
        let mut table = timed();
        run(&mut table, 0..=100, true);
        table.pause_clock();
        run(&mut table, 101..=200, false);
        assert_eq!(table.host.seconds_played(), 0);
        table.play(Command::SetDial { ship: ShipId(0), manoeuvre: Manoeuvre::new(Bearing::Straight, 2) }).unwrap();
        run(&mut table, 201..=206, false);
        assert_eq!(table.host.seconds_played(), 5);
    }
}
