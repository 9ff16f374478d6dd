//! Whose turn it is at the screen, and through whose eyes the game is shown.

use rangeband_core::{Game, Guess, History, Level, Outcome, Record, Seat, Seats, Viewer};
use rangeband_storage::saves::Autosave;
use serde::Serialize;

use crate::computers::Computers;
use crate::phones::Phones;

#[derive(Clone, Debug)]
pub struct Host<G: Game> {
    /// It holds every secret, so it leaves the host only through [`Host::open_record`].
    pub(crate) record: Record<G>,
    /// The person who has the mouse.
    pub(crate) seat: Option<Seat>,
    viewer: Viewer,
    /// The command that was just taken back, and whose it was.
    pub(crate) undone: Option<(Seat, G::Command)>,
    /// `None` for a game that is not kept, such as a lesson.
    pub(crate) autosave: Option<Autosave>,
    pub(crate) computers: Computers,
    /// See [`Host::last_lone_seat`].
    pub(crate) handed_over: Option<Seat>,
    pub(crate) phones: Phones<G>,
    /// Whether the game began in the set-up lab, which it is in for as long as it is being set up.
    pub(crate) began_in_lab: bool,
    /// Whether one person plays every seat, and so is shown whatever the seat that decides knows.
    is_open_handed: bool,
    /// Whether people's obvious answers are played for them.
    pub(crate) autoplays: bool,
    /// How many of the latest steps came of one command.
    pub(crate) latest_steps: usize,
    /// For each step that a redo could bring back, the next one last: whether it had played itself.
    pub(crate) undone_by_itself: Vec<bool>,
}

/// All that one viewer has been told of a game. Showing the events to the first view gives the table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(bound = "")]
pub struct Witnessed<G: Game> {
    pub first_view: G::View,
    pub events: Vec<G::Event>,
}

impl<G: Game> Witnessed<G> {
    pub fn of(history: &History<G>, viewer: Viewer, steps: usize) -> Self {
        Self { first_view: history.first_view(viewer), events: history.witnessed(viewer, steps).collect() }
    }

    pub fn view(&self) -> G::View {
        let mut view = self.first_view.clone();
        for event in self.events.iter() {
            G::show(&mut view, event);
        }
        view
    }
}

impl<G: Game> Host<G> {
    /// A game that is not saved. See [`Host::saved`].
    pub fn new(record: Record<G>) -> Self {
        let last = record.history().steps().last().map(|step| step.seat);
        let seat = record.draft().map(|&(seat, _)| seat).or(last);
        let computers = Computers::new(&record.notes.players);
        let mut host = Self {
            record,
            seat,
            viewer: Viewer::Public,
            undone: None,
            autosave: None,
            computers,
            handed_over: None,
            phones: Phones::default(),
            began_in_lab: false,
            is_open_handed: false,
            autoplays: true,
            latest_steps: 1,
            undone_by_itself: Vec::new(),
        };
        host.settle();
        host
    }

    /// Makes it the set-up lab, which is the computer's help from start to end, and so practice and no real table.
    #[must_use]
    pub fn in_lab(mut self) -> Self {
        self.record.mark_as_practice();
        self.record.notes.real_table = false;
        self.began_in_lab = self.record.game().is_setting_up();
        self
    }

    /// Lets one person try moves for every seat, with no curtain. That is practice.
    #[must_use]
    pub fn open_handed(mut self) -> Self {
        self.record.mark_as_practice();
        self.is_open_handed = true;
        self.settle();
        self
    }

    pub fn is_open_handed(&self) -> bool {
        self.is_open_handed
    }

    pub fn is_lab(&self) -> bool {
        self.began_in_lab && self.record.game().is_setting_up()
    }

    /// Whether the game was started as [a real table](rangeband_core::Notes::real_table). It may be over since.
    pub fn is_real_table(&self) -> bool {
        self.record.notes.real_table
    }

    /// Both sides' guesses at a real table. Whoever shows them must leave out those that are still secret.
    pub fn guesses(&self) -> &[Guess] {
        &self.record.notes.guesses
    }

    /// Saves them with the game.
    pub fn keep_guesses(&mut self, guesses: Vec<Guess>) {
        if guesses != self.guesses() && self.is_real_table() {
            self.record.notes.guesses = guesses;
            self.note_decision();
        }
    }

    /// The whole game, once nothing in it can be misused: when it is practice, or over. The coach works from it.
    pub fn open_record(&self) -> Option<&Record<G>> {
        (self.check_help().is_ok() || self.outcome().is_some()).then_some(&self.record)
    }

    /// Ends the hosting, for whoever owns the game.
    pub fn into_record(self) -> Record<G> {
        self.record
    }

    pub fn scenario(&self) -> &G::Scenario {
        self.record.history().scenario()
    }

    /// How many steps have been played.
    pub fn steps(&self) -> usize {
        self.record.history().steps().len()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.record.game().outcome()
    }

    /// What the screen may show of the first `steps` steps.
    pub fn witnessed(&self, steps: usize) -> Witnessed<G> {
        Witnessed::of(self.record.history(), self.viewer, steps)
    }

    /// What the screen may show of all that came before [`Host::last_events`].
    pub fn before_last_events(&self) -> Witnessed<G> {
        self.witnessed(self.steps().saturating_sub(self.latest_steps))
    }

    /// What the screen may show of the last command, and of the obvious answers that followed it.
    pub fn last_events(&self) -> impl Iterator<Item = G::Event> {
        let steps = self.record.history().steps();
        let events = steps[steps.len().saturating_sub(self.latest_steps)..].iter().flat_map(|step| &step.events);
        events.filter_map(|event| G::witness(event, self.viewer))
    }

    /// Each seat's player: the computer's level, or `None` for a person.
    pub fn players(&self) -> Vec<Option<Level>> {
        self.seats().map(|seat| self.level(seat)).collect()
    }

    pub fn seat_count(&self) -> u8 {
        self.record.game().seat_count()
    }

    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The level at which the computer plays this seat. `None` for a person.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.record.notes.players.get(seat.index()).copied().flatten()
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        (0..self.record.game().seat_count()).map(Seat)
    }

    /// The seats that people play.
    pub fn people(&self) -> Seats {
        self.seats().filter(|&seat| self.level(seat).is_none()).collect()
    }

    /// The seat of the only person at the table, who needs no curtain, unless that seat is on a phone.
    pub fn solo_seat(&self) -> Option<Seat> {
        self.people().first().filter(|&seat| self.people() == Seats::only(seat) && self.phones().is_empty())
    }

    /// The seat of the only person at the table, or else of the last who played there alone.
    pub fn last_lone_seat(&self) -> Option<Seat> {
        self.people().first().filter(|&seat| self.people() == Seats::only(seat)).or(self.handed_over)
    }

    /// The seat that the screen must be passed to.
    pub fn curtain(&self) -> Option<Seat> {
        self.seat.filter(|&seat| self.record.game().decides_in_secret(seat) && self.viewer != Viewer::Seat(seat))
    }

    pub fn open_curtain(&mut self) {
        self.viewer = self.curtain().map_or(self.viewer, Viewer::Seat);
    }

    /// Takes a seat's secrets off the screen until the curtain is opened again.
    pub fn draw_curtain(&mut self) {
        self.viewer = Viewer::Public;
        self.settle();
    }

    /// Passes the mouse to another seat that is due, behind the curtain if it decides in secret.
    pub fn take_seat(&mut self, seat: Seat) {
        self.seat = Some(seat);
        self.settle();
    }

    /// What the seat at the screen must decide, once the curtain is open.
    pub fn decision(&self) -> Option<G::Decision> {
        self.record.game().decision(self.seat.filter(|_| self.curtain().is_none())?)
    }

    /// The command that the seat at the screen has just taken back.
    pub fn undone(&self) -> Option<&G::Command> {
        self.if_in_sight(self.undone.as_ref())
    }

    /// The set-up that the seat at the screen has begun, or else taken back.
    pub fn unconfirmed(&self) -> Option<&G::Command> {
        let from_phone = || self.phones.drafts.iter().find_map(|draft| self.if_in_sight(Some(draft)));
        self.if_in_sight(self.record.draft()).or_else(from_phone).or(self.undone())
    }

    fn if_in_sight<'a>(&self, own: Option<&'a (Seat, G::Command)>) -> Option<&'a G::Command> {
        own.filter(|(seat, _)| self.seat == Some(*seat) && self.curtain().is_none()).map(|(_, command)| command)
    }

    /// Saves the half-made set-up of the seat at the screen with the game. Says whether that is a change.
    pub fn keep_draft(&mut self, command: G::Command) -> bool {
        let is_new = self.if_in_sight(self.record.draft()) != Some(&command);
        let is_kept = is_new && self.seat.is_some_and(|seat| self.record.set_draft(seat, command));
        if is_kept {
            self.phones.drafts.retain(|(own, _)| Some(*own) != self.seat);
            self.note_decision();
        }
        is_kept
    }

    /// Plays the command, and then every obvious answer that follows.
    pub fn play(&mut self, seat: Seat, command: G::Command) -> Result<(), G::Refusal> {
        self.play_part(seat, command, true)
    }

    /// Nothing may come between the commands of a computer's plan.
    pub(crate) fn play_part(&mut self, seat: Seat, command: G::Command, is_last: bool) -> Result<(), G::Refusal> {
        let before = self.steps();
        self.record.play(seat, command)?;
        self.phones.drafts.retain(|(own, _)| *own != seat);
        if self.level(seat).is_none() {
            self.note_decision();
        }
        if is_last {
            self.play_obvious();
        }
        self.undone_by_itself.clear();
        self.went_on_from(before);
        Ok(())
    }

    /// The game had this many steps, and now has more.
    pub(crate) fn went_on_from(&mut self, steps: usize) {
        (self.latest_steps, self.undone) = (self.steps() - steps, None);
        self.save_again();
        self.settle();
    }

    /// Finds who decides next, and whose secrets may be shown. A seat keeps the mouse for as long as it is due.
    pub(crate) fn settle(&mut self) {
        let (game, people) = (self.record.game(), self.people());
        self.phones.settle(game, people);
        let is_at_screen = |&seat: &Seat| people.contains(seat) && !self.phones.awaited.contains(seat);
        let due = Seats::from_iter(game.due().iter().filter(is_at_screen));
        self.seat = self.seat.filter(|&seat| due.contains(seat)).or(due.first());
        if let Some(seat) = self.solo_seat().or(self.seat.filter(|_| self.is_open_handed)) {
            self.viewer = Viewer::Seat(seat);
        } else if !self.seat.is_some_and(|seat| self.viewer == Viewer::Seat(seat) && game.decides_in_secret(seat)) {
            self.viewer = Viewer::Public;
        }
    }
}
