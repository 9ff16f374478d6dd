//! The replay of a game, from any seat, with a way to play on. A save with a fault opens here too, with its whole
//! history.

mod controls;
mod rounds;
mod scrubber;

use std::path::PathBuf;

use rangeband_core::Viewer;
use rangeband_host::Replay;

use super::Table;
use crate::table::GameUi;

/// Where a replay was opened from, which is where closing it leads.
pub enum Origin {
    Table,
    SavedGames,
    /// A save that is damaged, or that today's rules disagree with.
    Faulty {
        path: PathBuf,
        save_faults: String,
        has_earlier: bool,
    },
}

pub struct ReplayScreen<G: GameUi> {
    replay: Replay<G>,
    rounds: Vec<(usize, String)>,
    origin: Origin,
    step: usize,
    viewer: Viewer,
    /// While it plays by itself: when the next step is due.
    playing: Option<f64>,
}

impl<G: GameUi> ReplayScreen<G> {
    pub fn begin(table: &mut Table<G>, replay: Replay<G>, origin: Origin) {
        let starts_at_the_top = table.host.outcome().is_some() && !matches!(origin, Origin::Faulty { .. });
        let step = if starts_at_the_top { 0 } else { replay.last_step() };
        let viewer = table.host.solo_seat().map_or(Viewer::Public, Viewer::Seat);
        let mut screen = Self { rounds: rounds::rounds_of(&replay), replay, origin, step, viewer, playing: None };
        screen.go_to(table, step);
        (table.replay, table.open, table.is_reviewing) = (Some(screen), None, false);
    }

    fn last(&self) -> usize {
        self.replay.last_step()
    }

    fn go_to(&mut self, table: &mut Table<G>, step: usize) {
        self.step = step;
        table.show_earlier(self.replay.witnessed(self.viewer, step));
    }

    /// Goes to a later step at the pace of play.
    fn play_to(&mut self, table: &mut Table<G>, step: usize) {
        let mut before = self.replay.witnessed(self.viewer, step);
        let events = before.events.split_off(before.events.len() - self.replay.events(self.viewer, step).count());
        table.show_earlier(before);
        table.playback.queue(events);
        self.step = step;
    }

    fn step_back(&self) -> Option<usize> {
        (0..self.step).rfind(|&step| self.replay.is_stop(step))
    }

    fn step_on(&self) -> Option<usize> {
        (self.step + 1..=self.last()).find(|&step| self.replay.is_stop(step))
    }
}

impl<G: GameUi> Table<G> {
    pub(super) fn can_replay(&self) -> bool {
        self.replay.is_none() && !self.is_lab() && !self.draft.can_undo && self.host.steps() > 0
    }

    pub(super) fn leave_replay_of_table(&mut self) {
        self.replay.take_if(|replay| matches!(replay.origin, Origin::Table));
    }

    pub(super) fn open_replay(&mut self) {
        let replay = self.host.replay();
        ReplayScreen::begin(self, replay, Origin::Table);
    }
}
