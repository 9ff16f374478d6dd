//! The game in play, as the person at the screen may see it.

use std::collections::VecDeque;

use bevy::prelude::Resource;
use rangeband_core::{History, Outcome, Record, Seat, Step, Viewer};

use super::Staged;
use super::dialogs::Open;
use super::review::Review;
use super::saves::Autosave;
use crate::log::{Log, Reason, Telling};
use crate::overlay::top_bar::Wish;

/// How long an event is watched before the next one. Most take no time.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    pub seconds: f32,
    /// How many of those pass before the view and the log give its result away.
    pub suspense: f32,
}

/// An event that is being watched.
pub struct Beat<G: Staged> {
    pub event: G::Event,
    pub before: G::View,
    pub started: f64,
    /// From 0 to 1.
    pub progress: f32,
    /// Whether the view shows its result yet.
    pub is_told: bool,
    pace: Pace,
}

/// Lets Undo and Redo serve what a game is still drafting, such as a set-up, before they reach the record.
#[derive(Default)]
pub struct Draft {
    pub can_undo: bool,
    pub can_redo: bool,
    pub wish: Option<Wish>,
}

#[derive(Resource)]
pub struct Table<G: Staged> {
    /// Private, since it holds every secret. Panels get the view and the decision.
    record: Record<G>,
    viewer: Viewer,
    /// Who has the mouse.
    seat: Option<Seat>,
    decision: Option<G::Decision>,
    telling: Telling<G>,
    waiting: VecDeque<G::Event>,
    beat: Option<Beat<G>>,
    /// How many of the latest events the view leaves out.
    behind: usize,
    revision: u64,
    undone: Option<G::Command>,
    pub draft: Draft,
    pub(super) skipping: bool,
    pub(super) open: Option<Open>,
    pub(super) review: Option<Review<G>>,
    pub(super) autosave: Autosave,
}

impl<G: Staged> Table<G> {
    pub(super) fn new(record: Record<G>, autosave: Autosave) -> Self {
        let telling = Telling::of(record.history(), Viewer::Public, usize::MAX);
        let seat = record.history().steps().last().map(|step| step.seat);
        let mut table = Self {
            record,
            viewer: Viewer::Public,
            seat,
            decision: None,
            telling,
            waiting: VecDeque::new(),
            beat: None,
            behind: 0,
            revision: 0,
            undone: None,
            draft: Draft::default(),
            skipping: false,
            open: None,
            review: None,
            autosave,
        };
        table.settle();
        table
    }

    pub fn view(&self) -> &G::View {
        &self.telling.view
    }

    pub fn log(&self) -> &Log {
        &self.telling.log
    }

    pub fn scenario(&self) -> &G::Scenario {
        self.record.history().scenario()
    }

    pub fn beat(&self) -> Option<&Beat<G>> {
        self.beat.as_ref()
    }

    /// What the seat at the screen must decide, once the curtain is open and nothing is moving.
    pub fn decision(&self) -> Option<(Seat, &G::Decision)> {
        self.seat.zip(self.decision.as_ref()).filter(|_| self.is_still() && self.curtain().is_none())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.record.game().outcome().filter(|_| self.is_still())
    }

    /// Changes whenever the decision may have, so that a panel knows to drop its half-made choices.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The command that was just taken back, for a panel to start from.
    pub fn undone(&self) -> Option<&G::Command> {
        self.undone.as_ref()
    }

    /// Plays a command for the seat at the screen.
    pub fn play(&mut self, command: G::Command) -> Result<(), Reason> {
        let Some(seat) = self.seat.filter(|_| self.review.is_none()) else { return Ok(()) };
        self.record.play(seat, command).map_err(|refusal| G::explain(&self.telling.view, &refusal))?;
        self.show_last_step();
        Ok(())
    }

    /// Passes the mouse to another seat that is due, behind the curtain if it decides in secret.
    pub fn take_seat(&mut self, seat: Seat) {
        let viewer = self.viewer;
        self.seat = Some(seat);
        self.settle();
        if self.viewer != viewer {
            self.retell(usize::MAX);
        }
    }

    /// Shows the table as it was this many events ago, until the next command. The record is left as it is.
    pub fn look_back(&mut self, events: usize) {
        let history = self.record.history();
        let witnessed = Vec::from_iter(history.witnessed(self.viewer, usize::MAX));
        self.telling = Telling { view: history.first_view(self.viewer), log: Log::default() };
        witnessed[..witnessed.len().saturating_sub(events)].iter().for_each(|event| self.telling.tell(event));
        (self.waiting, self.beat, self.behind) = (VecDeque::new(), None, events);
    }

    /// Takes back the latest steps for as long as their commands are of this kind, without asking.
    pub fn undo_while(&mut self, wanted: impl Fn(&G::Command) -> bool) {
        while self.record.history().steps().last().is_some_and(|step| wanted(&step.command)) {
            self.undo();
        }
    }

    pub fn looking_back(&self) -> usize {
        self.behind
    }

    pub(super) fn record(&self) -> &Record<G> {
        &self.record
    }

    pub(super) fn viewer(&self) -> Viewer {
        self.viewer
    }

    pub(super) fn is_playing_back(&self) -> bool {
        self.beat.is_some() || !self.waiting.is_empty()
    }

    fn is_still(&self) -> bool {
        !self.is_playing_back() && self.review.is_none()
    }

    /// The seat that the screen must be passed to.
    pub(super) fn curtain(&self) -> Option<Seat> {
        let hidden = |&seat: &Seat| self.record.game().decides_in_secret(seat) && self.viewer != Viewer::Seat(seat);
        self.seat.filter(hidden).filter(|_| self.is_still())
    }

    pub(super) fn open_curtain(&mut self) {
        if let Some(seat) = self.curtain() {
            self.viewer = Viewer::Seat(seat);
            self.retell(usize::MAX);
            self.revision += 1;
        }
    }

    /// What an undo would take back: the last decision, and any ticks since.
    pub(super) fn undoable(&self) -> &[Step<G>] {
        let steps = self.record.history().steps();
        &steps[steps.iter().rposition(|step| !G::is_tick(&step.command)).unwrap_or(0)..]
    }

    pub(super) fn undo(&mut self) {
        let Some(step) = self.undoable().first() else { return };
        (self.seat, self.undone) = (Some(step.seat), Some(step.command.clone()));
        (0..self.undoable().len()).for_each(|_| _ = self.record.undo());
        self.autosave.is_due = true;
        self.settle();
        self.retell(usize::MAX);
    }

    pub(super) fn redo(&mut self) {
        while let Some(is_tick) = self.record.redo().map(|step| G::is_tick(&step.command)) {
            self.show_last_step();
            if !is_tick {
                break;
            }
        }
    }

    /// Shows a step of a history that today's rules may not agree with.
    pub(super) fn show_history(&mut self, history: &History<G>, steps: usize) {
        self.telling = Telling::of(history, Viewer::Public, steps);
        self.revision += 1;
    }

    pub(super) fn retell(&mut self, steps: usize) {
        self.telling = Telling::of(self.record.history(), self.viewer, steps);
        (self.waiting, self.beat, self.behind) = (VecDeque::new(), None, 0);
    }

    fn show_last_step(&mut self) {
        let (viewer, steps) = (self.viewer, self.record.history().steps().len());
        self.undone = None;
        self.autosave.is_due = true;
        self.settle();
        // A seat's secrets leave the screen before anything moves, since the others will be watching by then.
        if self.viewer != viewer || self.behind > 0 {
            self.retell(steps - 1);
        }
        let events = self.record.history().steps()[steps - 1].events.iter();
        self.waiting.extend(events.filter_map(|event| G::witness(event, self.viewer)));
    }

    /// Finds who decides next. A seat keeps the mouse for as long as it is due.
    fn settle(&mut self) {
        let game = self.record.game();
        self.seat = self.seat.filter(|&seat| game.due().contains(seat)).or(game.due().first());
        self.decision = self.seat.and_then(|seat| game.decision(seat));
        if !self.seat.is_some_and(|seat| self.viewer == Viewer::Seat(seat) && game.decides_in_secret(seat)) {
            self.viewer = Viewer::Public;
        }
        self.open = game.outcome().map(|_| Open::Result);
        self.draft = Draft::default();
        self.revision += 1;
    }

    pub(super) fn play_back(&mut self, now: f64) {
        loop {
            if let Some(beat) = &mut self.beat {
                let seconds = (now - beat.started) as f32;
                beat.progress = seconds / beat.pace.seconds;
                if seconds >= beat.pace.suspense && !std::mem::replace(&mut beat.is_told, true) {
                    self.telling.tell(&beat.event);
                }
                if self.beat.take_if(|beat| beat.is_told && beat.progress >= 1.0).is_none() {
                    return;
                }
            }
            let Some(event) = self.waiting.pop_front() else { return };
            let pace = G::pace(&self.telling.view, &event);
            if pace.seconds > 0.0 {
                let before = self.telling.view.clone();
                self.beat = Some(Beat { event, before, started: now, progress: 0.0, is_told: false, pace });
            } else {
                self.telling.tell(&event);
            }
        }
    }

    pub(super) fn skip(&mut self) {
        let untold = self.beat.take().filter(|beat| !beat.is_told).map(|beat| beat.event);
        untold.into_iter().chain(self.waiting.drain(..)).for_each(|event| self.telling.tell(&event));
    }
}
