//! Whose turn it is at the screen, and through whose eyes the game is shown.

use rangeband_core::{Game, Level, Record, Seat, Seats, Viewer};

#[derive(Clone, Debug)]
pub struct Host<G: Game> {
    pub(crate) record: Record<G>,
    /// The person who has the mouse.
    pub(crate) seat: Option<Seat>,
    viewer: Viewer,
    /// The command that was just taken back, and whose it was.
    pub(crate) undone: Option<(Seat, G::Command)>,
}

impl<G: Game> Host<G> {
    pub fn new(record: Record<G>) -> Self {
        let last = record.history().steps().last().map(|step| step.seat);
        let seat = record.draft().map(|&(seat, _)| seat).or(last);
        let mut host = Self { record, seat, viewer: Viewer::Public, undone: None };
        host.settle();
        host
    }

    /// It holds every secret, so it is for saving and for the computer players, and never for a panel.
    pub fn record(&self) -> &Record<G> {
        &self.record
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

    /// The seat of the only person at the table, who needs no curtain.
    pub fn solo_seat(&self) -> Option<Seat> {
        self.people().first().filter(|&seat| self.people() == Seats::only(seat))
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
        self.if_in_sight(self.record.draft()).or(self.undone())
    }

    fn if_in_sight<'a>(&self, own: Option<&'a (Seat, G::Command)>) -> Option<&'a G::Command> {
        own.filter(|(seat, _)| self.seat == Some(*seat) && self.curtain().is_none()).map(|(_, command)| command)
    }

    /// Keeps the half-made set-up of the seat at the screen. Says whether the save has changed.
    pub fn keep_draft(&mut self, command: G::Command) -> bool {
        let is_new = self.if_in_sight(self.record.draft()) != Some(&command);
        is_new && self.seat.is_some_and(|seat| self.record.set_draft(seat, command))
    }

    pub fn play(&mut self, seat: Seat, command: G::Command) -> Result<(), G::Refusal> {
        self.record.play(seat, command)?;
        self.undone = None;
        self.settle();
        Ok(())
    }

    /// Finds who decides next, and whose secrets may be shown. A seat keeps the mouse for as long as it is due.
    pub(crate) fn settle(&mut self) {
        let (game, people) = (self.record.game(), self.people());
        let due = Seats::from_iter(game.due().iter().filter(|&seat| people.contains(seat)));
        self.seat = self.seat.filter(|&seat| due.contains(seat)).or(due.first());
        if let Some(seat) = self.solo_seat() {
            self.viewer = Viewer::Seat(seat);
        } else if !self.seat.is_some_and(|seat| self.viewer == Viewer::Seat(seat) && game.decides_in_secret(seat)) {
            self.viewer = Viewer::Public;
        }
    }
}
