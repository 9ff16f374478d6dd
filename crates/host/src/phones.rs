//! Seats that keep their secrets on a phone. The screen is never shown those secrets, and never asked to choose them.

use rangeband_core::{Game, Seat, Seats, Viewer};

use crate::Host;

/// What a game leaves to a phone. The seat's other decisions stay at the screen.
#[derive(Clone, Debug)]
pub struct PhoneRules<G: Game> {
    pub is_for_phone: fn(&G::Decision) -> bool,
    pub allows: fn(&G::Command) -> bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PhoneRefusal<Refusal> {
    /// It is not this phone's to do, or not now.
    NotAllowed,
    Rules(Refusal),
}

#[derive(Clone, Debug)]
pub(crate) struct Phones<G: Game> {
    pub seats: Seats,
    /// Those that are due, with a decision that is for the phone.
    pub awaited: Seats,
    rules: PhoneRules<G>,
    /// A record keeps one draft, and only until anyone moves. These last until their own seat does.
    pub drafts: Vec<(Seat, G::Command)>,
}

impl<G: Game> Default for Phones<G> {
    fn default() -> Self {
        let rules = PhoneRules { is_for_phone: |_| false, allows: |_| false };
        Self { seats: Seats::NONE, awaited: Seats::NONE, rules, drafts: Vec::new() }
    }
}

impl<G: Game> Phones<G> {
    pub fn settle(&mut self, game: &G, people: Seats) {
        self.seats = self.seats.iter().filter(|&seat| people.contains(seat)).collect();
        self.awaited = self.seats.iter().filter(|&seat| self.decision(game, seat).is_some()).collect();
        self.drafts.retain(|(seat, draft)| people.contains(*seat) && game.accepts_draft(*seat, draft));
    }

    pub fn decision(&self, game: &G, seat: Seat) -> Option<G::Decision> {
        self.seats.contains(seat).then(|| game.decision(seat))?.filter(self.rules.is_for_phone)
    }

    /// Whether a command is one that this seat's phone makes.
    pub fn makes(&self, seat: Seat, command: &G::Command) -> bool {
        self.seats.contains(seat) && (self.rules.allows)(command)
    }

    fn keep_draft(&mut self, seat: Seat, draft: G::Command) {
        self.drafts.retain(|(other, _)| *other != seat);
        self.drafts.push((seat, draft));
    }
}

impl<G: Game> Host<G> {
    pub fn phones(&self) -> Seats {
        self.phones.seats
    }

    /// The seats that must now decide on their phones.
    pub fn awaited_phones(&self) -> Seats {
        self.phones.awaited
    }

    /// The seats that may act now.
    pub fn due(&self) -> Seats {
        self.record.game().due()
    }

    /// Only a person's seat can go. What it has half made goes with it.
    pub fn hand_to_phone(&mut self, seat: Seat, rules: PhoneRules<G>) {
        (self.phones.seats, self.phones.rules) = (self.phones.seats.with(seat), rules);
        if let Some((_, draft)) =
            self.record.draft().filter(|(own, draft)| *own == seat && self.phones.makes(seat, draft))
        {
            self.phones.keep_draft(seat, draft.clone());
        }
        self.settle();
    }

    /// Its secrets are then behind its curtain.
    pub fn take_back(&mut self, seat: Seat) {
        self.phones.seats = self.phones.seats.iter().filter(|&other| other != seat).collect();
        self.settle();
    }

    /// What a seat's phone may be shown: the table, its decision if that is for the phone, and its draft.
    pub fn seen_on_phone(&self, seat: Seat) -> Option<(G::View, Option<G::Decision>, Option<&G::Command>)> {
        let (game, draft) = (self.record.game(), self.phones.drafts.iter().find(|(own, _)| *own == seat));
        let seen = || (game.view(Viewer::Seat(seat)), self.phones.decision(game, seat), draft.map(|(_, draft)| draft));
        self.phones.seats.contains(seat).then(seen)
    }

    /// How many of the steps so far are of a kind that this seat's phone makes.
    pub fn steps_of_phone(&self, seat: Seat) -> usize {
        let steps = self.record.history().steps().iter();
        steps.filter(|step| step.seat == seat && self.phones.makes(seat, &step.command)).count()
    }

    /// In whose name the screen plays a command. A crew's clock must run even when every person is on a phone.
    pub fn seat_to_play(&self, command: &G::Command) -> Option<Seat> {
        let is_the_tables = |&seat: &Seat| !G::IS_DUEL && !self.phones.makes(seat, command);
        self.seat.or(self.phones.awaited.first().filter(is_the_tables))
    }

    fn check_phone(&self, seat: Seat, command: &G::Command) -> Result<(), PhoneRefusal<G::Refusal>> {
        let is_allowed = self.phones.awaited.contains(seat) && self.phones.makes(seat, command);
        if is_allowed { Ok(()) } else { Err(PhoneRefusal::NotAllowed) }
    }

    /// What the seat at the screen has half made is left as it is.
    pub fn play_on_phone(&mut self, seat: Seat, command: G::Command) -> Result<(), PhoneRefusal<G::Refusal>> {
        self.check_phone(seat, &command)?;
        let others = self.record.draft().filter(|(own, _)| *own != seat).cloned();
        self.play(seat, command).map_err(PhoneRefusal::Rules)?;
        if let Some((other, draft)) = others {
            self.record.set_draft(other, draft);
        }
        Ok(())
    }

    pub fn keep_phone_draft(&mut self, seat: Seat, draft: G::Command) -> Result<(), PhoneRefusal<G::Refusal>> {
        self.check_phone(seat, &draft)?;
        if !self.record.game().accepts_draft(seat, &draft) {
            return Err(PhoneRefusal::NotAllowed);
        }
        // The save has room for one draft, and the screen's comes first.
        if self.record.draft().is_none_or(|(own, _)| *own == seat) && self.record.set_draft(seat, draft.clone()) {
            self.note_decision();
        }
        self.phones.keep_draft(seat, draft);
        Ok(())
    }
}
