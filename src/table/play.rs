//! The game in play, as the person at the screen may see it.

use std::collections::VecDeque;

use bevy::prelude::Resource;
use rangeband_core::{History, Level, Outcome, Record, Seat, Seats, Viewer};
use rangeband_host::{Host, second_line};

use super::computer::Computers;
use super::desk::Draft;
use super::dialogs::Open;
use super::lesson::Course;
use super::playback::Beat;
use super::review::Review;
use super::saves::Autosave;
use super::{PracticeQuestion, Staged};
use crate::log::{Log, Reason, Telling};

#[derive(Resource)]
pub struct Table<G: Staged> {
    /// Its record holds every secret, so a game's panels get only the view and the decision.
    pub(super) host: Host<G>,
    decision: Option<G::Decision>,
    pub(super) telling: Telling<G>,
    pub(super) waiting: VecDeque<G::Event>,
    pub(super) beat: Option<Beat<G>>,
    /// How many of the latest events the view leaves out.
    behind: usize,
    revision: u64,
    pub draft: Draft<G>,
    pub(super) computers: Computers<G>,
    /// Whether this is the set-up lab, which turns into a game when the set-up ends.
    pub(super) lab: bool,
    /// Whether it was the lab, so that undoing back into the set-up opens the lab again.
    pub(super) was_lab: bool,
    /// Whether the coach's review of a finished game has the screen.
    pub(super) debriefing: bool,
    /// Whether it began from a scenario file, and not from the new-game screen.
    pub(super) from_file: bool,
    pub(super) skipping: bool,
    pub(super) open: Option<Open>,
    /// The question that has just been answered with yes, until what it asked about has been done.
    pub(super) agreed: Option<PracticeQuestion>,
    /// Set when a decision was held back, since another running copy has played this game on.
    pub(super) is_overtaken: bool,
    pub(super) review: Option<Review<G>>,
    pub(super) autosave: Autosave,
    /// In a guided game, how far the learner has come.
    pub(super) course: Option<Course<G>>,
}

impl<G: Staged> Table<G> {
    pub(super) fn new(record: Record<G>, autosave: Autosave) -> Self {
        let telling = Telling::of(record.history(), Viewer::Public, 0);
        let mut table = Self {
            computers: Computers::new(&record.notes.players),
            lab: false,
            was_lab: false,
            debriefing: false,
            host: Host::new(record),
            decision: None,
            telling,
            waiting: VecDeque::new(),
            beat: None,
            behind: 0,
            revision: 0,
            draft: Draft::default(),
            from_file: false,
            skipping: false,
            open: None,
            agreed: None,
            is_overtaken: false,
            review: None,
            autosave,
            course: None,
        };
        table.follow_host();
        table.retell(usize::MAX);
        table
    }

    pub(super) fn record(&self) -> &Record<G> {
        self.host.record()
    }

    pub fn view(&self) -> &G::View {
        &self.telling.view
    }

    pub fn log(&self) -> &Log {
        &self.telling.log
    }

    pub fn scenario(&self) -> &G::Scenario {
        self.host.record().history().scenario()
    }

    pub fn beat(&self) -> Option<&Beat<G>> {
        self.beat.as_ref()
    }

    /// What the seat at the screen must decide, once the curtain is open and nothing is moving.
    pub fn decision(&self) -> Option<(Seat, &G::Decision)> {
        self.host.seat().zip(self.decision.as_ref()).filter(|_| self.is_still())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.host.record().game().outcome().filter(|_| self.is_still())
    }

    /// Changes whenever the decision may have, so that a panel knows to drop its half-made choices.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The command that was just taken back, for a panel to start from.
    pub fn undone(&self) -> Option<&G::Command> {
        self.host.undone()
    }

    /// The set-up that was begun and saved, or else just taken back, for a panel to start from.
    pub fn unconfirmed(&self) -> Option<&G::Command> {
        self.host.unconfirmed()
    }

    /// Saves a half-made set-up with the game.
    pub fn keep_unconfirmed(&mut self, command: G::Command) {
        if self.host.keep_draft(command) {
            (self.autosave.is_due, self.autosave.has_decision) = (true, true);
        }
    }

    /// Plays a command for the seat at the screen.
    pub fn play(&mut self, command: G::Command) -> Result<(), Reason> {
        let Some(seat) = self.host.seat().filter(|_| self.review.is_none()) else { return Ok(()) };
        self.is_overtaken = self.host.check_help().is_err() && self.autosave.is_overtaken();
        if self.is_overtaken {
            return Ok(());
        }
        self.check_course(&command)?;
        self.play_for(seat, command).map_err(|refusal| G::explain(&self.telling.view, &refusal))?;
        self.play_script();
        Ok(())
    }

    pub(super) fn play_for(&mut self, seat: Seat, command: G::Command) -> Result<(), G::Refusal> {
        let viewer = self.host.viewer();
        self.host.play(seat, command)?;
        self.autosave.has_decision |= self.level(seat).is_none();
        self.show_last_step(viewer);
        Ok(())
    }

    /// The level at which the computer plays this seat. `None` for a person.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.host.level(seat)
    }

    /// The seats that people play.
    pub fn people(&self) -> Seats {
        self.host.people()
    }

    pub fn is_lab(&self) -> bool {
        self.lab
    }

    /// Leaves this game's save as it is, and plays on from after `steps` steps as a new game with new dice.
    pub(super) fn branch(&mut self, steps: usize) {
        self.host = Host::new(second_line(self.record(), steps, rand::random()));
        (self.autosave, self.debriefing) = (Autosave::fresh(G::ID), false);
        self.computers = Computers::new(&self.record().notes.players);
        self.follow_host();
        self.retell(usize::MAX);
    }

    /// Passes the mouse to another seat that is due, behind the curtain if it decides in secret.
    pub fn take_seat(&mut self, seat: Seat) {
        let viewer = self.host.viewer();
        self.host.take_seat(seat);
        self.follow_host();
        if self.host.viewer() != viewer {
            self.retell(usize::MAX);
        }
    }

    /// Shows the table as it was this many events ago, until the next command. The record is left as it is.
    pub fn look_back(&mut self, events: usize) {
        let history = self.host.record().history();
        let witnessed = Vec::from_iter(history.witnessed(self.host.viewer(), usize::MAX));
        self.telling = Telling::starting_at(history.first_view(self.host.viewer()));
        witnessed[..witnessed.len().saturating_sub(events)].iter().for_each(|event| self.telling.tell(event));
        (self.waiting, self.beat, self.behind) = (VecDeque::new(), None, events);
    }

    pub fn looking_back(&self) -> usize {
        self.behind
    }

    pub fn is_playing_back(&self) -> bool {
        self.beat.is_some() || !self.waiting.is_empty()
    }

    fn is_still(&self) -> bool {
        !self.is_playing_back() && self.review.is_none() && !self.debriefing
    }

    /// The seat that the screen must be passed to.
    pub(super) fn curtain(&self) -> Option<Seat> {
        self.host.curtain().filter(|_| self.is_still())
    }

    pub(super) fn open_curtain(&mut self) {
        self.host.open_curtain();
        self.follow_host();
        self.retell(usize::MAX);
    }

    /// Shows a step of a history that today's rules may not agree with.
    pub(super) fn show_history(&mut self, history: &History<G>, viewer: Viewer, steps: usize) {
        self.telling = Telling::of(history, viewer, steps);
        (self.waiting, self.beat, self.behind) = (VecDeque::new(), None, 0);
        self.revision += 1;
    }

    /// Shows the table as a seat saw it after this many steps.
    pub(super) fn show_step(&mut self, viewer: Viewer, steps: usize) {
        self.telling = Telling::of(self.host.record().history(), viewer, steps);
        self.revision += 1;
    }

    pub(super) fn retell(&mut self, steps: usize) {
        self.telling = Telling::of(self.host.record().history(), self.host.viewer(), steps);
        (self.waiting, self.beat, self.behind) = (VecDeque::new(), None, 0);
    }

    /// `viewer` is through whose eyes the table was shown before that step.
    pub(super) fn show_last_step(&mut self, viewer: Viewer) {
        let steps = self.record().history().steps().len();
        self.autosave.is_due = true;
        self.follow_host();
        if self.lab && !self.host.record().game().is_setting_up() {
            (self.lab, self.was_lab) = (false, true);
            // Whoever placed both sides has yet to say which to play.
            self.open = self.host.solo_seat().is_none().then(|| Open::Players(self.players()));
        }
        // A seat's secrets leave the screen before anything moves, since the others will be watching by then.
        if self.host.viewer() != viewer || self.behind > 0 {
            self.retell(steps - 1);
        }
        let events = self.host.record().history().steps()[steps - 1].events.iter();
        self.waiting.extend(events.filter_map(|event| G::witness(event, self.host.viewer())));
    }

    /// Takes up the decision that the host now has.
    pub(super) fn follow_host(&mut self) {
        self.decision = self.host.decision();
        self.open = self.record().game().outcome().map(|_| Open::Result);
        self.course.iter_mut().for_each(|course| course.follow(self.host.record()));
        self.draft = Draft::default();
        self.revision += 1;
    }
}
