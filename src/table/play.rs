//! The game in play, as the person at the screen may see it.

use std::collections::VecDeque;

use bevy::prelude::Resource;
use rangeband_core::{History, Level, Outcome, Record, Seat, Seats, Viewer};

use super::Staged;
use super::computer::Computers;
use super::desk::Draft;
use super::dialogs::Open;
use super::lesson::Course;
use super::playback::Beat;
use super::review::Review;
use super::saves::Autosave;
use crate::log::{Log, Reason, Telling};

#[derive(Resource)]
pub struct Table<G: Staged> {
    /// It holds every secret, so a game's panels get only the view and the decision.
    pub(super) record: Record<G>,
    viewer: Viewer,
    /// Who has the mouse.
    pub(super) seat: Option<Seat>,
    decision: Option<G::Decision>,
    pub(super) telling: Telling<G>,
    pub(super) waiting: VecDeque<G::Event>,
    pub(super) beat: Option<Beat<G>>,
    /// How many of the latest events the view leaves out.
    behind: usize,
    revision: u64,
    pub(super) undone: Option<G::Command>,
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
    pub(super) review: Option<Review<G>>,
    pub(super) autosave: Autosave,
    /// In a guided game, how far the learner has come.
    pub(super) course: Option<Course<G>>,
}

impl<G: Staged> Table<G> {
    pub(super) fn new(record: Record<G>, autosave: Autosave) -> Self {
        let telling = Telling::of(record.history(), Viewer::Public, 0);
        let seat = record.history().steps().last().map(|step| step.seat);
        let mut table = Self {
            computers: Computers::new(&record.notes.players),
            lab: false,
            was_lab: false,
            debriefing: false,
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
            from_file: false,
            skipping: false,
            open: None,
            review: None,
            autosave,
            course: None,
        };
        table.settle();
        table.retell(usize::MAX);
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
        self.check_course(&command)?;
        self.play_for(seat, command).map_err(|refusal| G::explain(&self.telling.view, &refusal))?;
        self.play_script();
        Ok(())
    }

    pub(super) fn play_for(&mut self, seat: Seat, command: G::Command) -> Result<(), G::Refusal> {
        self.record.play(seat, command)?;
        self.autosave.has_decision |= self.level(seat).is_none();
        self.show_last_step();
        Ok(())
    }

    /// The level at which the computer plays this seat. `None` for a person.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.record.notes.players.get(seat.index()).copied().flatten()
    }

    /// The seats that people play.
    pub fn people(&self) -> Seats {
        (0..self.record.game().seat_count()).map(Seat).filter(|&seat| self.level(seat).is_none()).collect()
    }

    /// The seat of the only person at the table, who needs no curtain.
    pub(super) fn solo_seat(&self) -> Option<Seat> {
        self.people().first().filter(|&seat| self.people() == Seats::only(seat))
    }

    pub fn is_lab(&self) -> bool {
        self.lab
    }

    pub fn is_practice(&self) -> bool {
        self.record.is_practice()
    }

    /// Marks the game as practice, for help that a real table would not give.
    pub fn mark_as_practice(&mut self) {
        self.autosave.is_due |= !self.record.is_practice();
        self.record.mark_as_practice();
    }

    pub(super) fn set_players(&mut self, players: Vec<Option<Level>>) {
        self.computers = Computers::new(&players);
        self.record.notes.players = players;
        self.autosave.is_due |= !self.record.history().steps().is_empty();
        self.settle();
        self.retell(usize::MAX);
    }

    /// Leaves this game's save as it is, and plays on from after `steps` steps as a new game with new dice.
    pub(super) fn branch(&mut self, steps: usize) {
        self.record = self.record.branch(steps, rand::random());
        (self.autosave, self.debriefing, self.undone) = (Autosave::fresh(G::ID), false, None);
        self.set_players(self.record.notes.players.clone());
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
        self.telling = Telling::starting_at(history.first_view(self.viewer));
        witnessed[..witnessed.len().saturating_sub(events)].iter().for_each(|event| self.telling.tell(event));
        (self.waiting, self.beat, self.behind) = (VecDeque::new(), None, events);
    }

    pub fn looking_back(&self) -> usize {
        self.behind
    }

    pub(super) fn viewer(&self) -> Viewer {
        self.viewer
    }

    pub fn is_playing_back(&self) -> bool {
        self.beat.is_some() || !self.waiting.is_empty()
    }

    fn is_still(&self) -> bool {
        !self.is_playing_back() && self.review.is_none() && !self.debriefing
    }

    /// The seat that the screen must be passed to.
    pub(super) fn curtain(&self) -> Option<Seat> {
        let hidden = |&seat: &Seat| self.record.game().decides_in_secret(seat) && self.viewer != Viewer::Seat(seat);
        self.seat.filter(hidden).filter(|_| self.is_still())
    }

    /// Takes a seat's secrets off the screen until the curtain is opened again.
    pub(super) fn draw_curtain(&mut self) {
        self.viewer = Viewer::Public;
    }

    pub(super) fn open_curtain(&mut self) {
        if let Some(seat) = self.curtain() {
            self.viewer = Viewer::Seat(seat);
            self.retell(usize::MAX);
            self.revision += 1;
        }
    }

    /// Shows a step of a history that today's rules may not agree with.
    pub(super) fn show_history(&mut self, history: &History<G>, viewer: Viewer, steps: usize) {
        self.telling = Telling::of(history, viewer, steps);
        (self.waiting, self.beat, self.behind) = (VecDeque::new(), None, 0);
        self.revision += 1;
    }

    /// Shows the table as a seat saw it after this many steps.
    pub(super) fn show_step(&mut self, viewer: Viewer, steps: usize) {
        self.telling = Telling::of(self.record.history(), viewer, steps);
        self.revision += 1;
    }

    pub(super) fn retell(&mut self, steps: usize) {
        self.telling = Telling::of(self.record.history(), self.viewer, steps);
        (self.waiting, self.beat, self.behind) = (VecDeque::new(), None, 0);
    }

    pub(super) fn show_last_step(&mut self) {
        let (viewer, steps) = (self.viewer, self.record.history().steps().len());
        self.undone = None;
        self.autosave.is_due = true;
        self.settle();
        if self.lab && !self.record.game().is_setting_up() {
            (self.lab, self.was_lab) = (false, true);
            // Whoever placed both sides has yet to say which to play.
            self.open = self.solo_seat().is_none().then_some(Open::Players);
        }
        // A seat's secrets leave the screen before anything moves, since the others will be watching by then.
        if self.viewer != viewer || self.behind > 0 {
            self.retell(steps - 1);
        }
        let events = self.record.history().steps()[steps - 1].events.iter();
        self.waiting.extend(events.filter_map(|event| G::witness(event, self.viewer)));
    }

    /// Finds who decides next. A seat keeps the mouse for as long as it is due.
    pub(super) fn settle(&mut self) {
        let (game, people) = (self.record.game(), self.people());
        let due = Seats::from_iter(game.due().iter().filter(|&seat| people.contains(seat)));
        self.seat = self.seat.filter(|&seat| due.contains(seat)).or(due.first());
        self.decision = self.seat.and_then(|seat| game.decision(seat));
        if let Some(seat) = self.solo_seat() {
            self.viewer = Viewer::Seat(seat);
        } else if !self.seat.is_some_and(|seat| self.viewer == Viewer::Seat(seat) && game.decides_in_secret(seat)) {
            self.viewer = Viewer::Public;
        }
        self.open = game.outcome().map(|_| Open::Result);
        self.course.iter_mut().for_each(|course| course.follow(&self.record));
        self.draft = Draft::default();
        self.revision += 1;
    }
}
