//! The free table as a game for one seat.

use std::collections::BTreeSet;

use rangeband_core::{Chance, Events, FieldFault, Game, Outcome, PlayerRng, Seat, Seats, Viewer};

use crate::limits::{LONGEST_RECORD, MOST_PIECES};
use crate::{Command, Dealt, Deck, Event, Kind, Layout, Piece, PieceId, Pieces, Pool, Refusal, View, sample};

const SEAT: Seat = Seat(0);

#[derive(Clone, Debug, PartialEq)]
pub struct FreeTable {
    view: View,
    /// The most bytes that its save takes so far.
    recorded: usize,
}

impl FreeTable {
    fn event(&self, command: &Command, chance: &mut Chance) -> Result<Event, Refusal> {
        Ok(match command.clone() {
            Command::Add(pieces) => Event::Added(self.numbered(pieces)?),
            Command::Bring { name, pieces, deck } => Event::Brought { name, pieces: self.numbered(pieces)?, deck },
            Command::Move(moves) => Event::Moved(moves),
            Command::Put(moves) => Event::Put(moves),
            Command::Change(id, change) => Event::Changed(id, change),
            Command::Reveal(ids) => Event::Revealed(ids),
            Command::Deal { deck, piece, face_up } => {
                self.view.piece(piece)?;
                Event::Dealt(deck, Dealt { card: self.view.deck(deck)?.pick(chance)?, piece, face_up })
            }
            Command::Deck(deck, change) => Event::Deck(deck, change),
            Command::Fly { template, flights } => Event::Flown { template, flights },
            Command::Lock(ids, locked) => Event::Locked(ids, locked),
            Command::Label(ids, label) => Event::Labelled(ids, label),
            Command::Remove(ids) => Event::Removed(ids),
            Command::Spread(mat) => Event::Spread(mat),
            Command::Roll(pool) => Event::Rolled(pool.roll(chance)?),
            Command::RollMore(pool) => {
                Refusal::BadDice.unless(pool.fits_with(Pool::of(&self.view.last_roll)))?;
                Event::RolledMore(pool.roll(chance)?)
            }
            Command::Reroll(places) => {
                let dice = self.view.dice_at(places.iter().copied())?;
                Event::Rerolled(places.into_iter().zip(dice).map(|(place, die)| (place, die.roll(chance))).collect())
            }
            Command::TurnDice(faces) => Event::TurnedDice(faces),
        })
    }

    fn numbered(&self, pieces: Vec<Piece>) -> Result<Vec<(PieceId, Piece)>, Refusal> {
        Refusal::TooManyPieces.unless(self.view.pieces.count() + pieces.len() <= MOST_PIECES)?;
        Ok(self.view.pieces.free_ids().zip(pieces).collect())
    }

    /// The record keeps a copy of each rider and each sheet that a step changes, though its save does not name them.
    /// Counting those as bytes bounds its memory.
    fn unnamed_bytes(&self, command: &Command) -> usize {
        let sheet = |id| self.view.pieces.get(id).map_or(0, |piece| piece.sheet.bytes() / 4);
        let riders = |figures: BTreeSet<PieceId>| {
            120 * self.view.pieces.iter().filter_map(|(_, it)| it.rides).filter(|it| figures.contains(it)).count()
        };
        match command {
            Command::Move(moves) => riders(moves.iter().map(|it| it.0).collect()),
            Command::Put(moves) => riders(moves.iter().map(|it| it.0).collect()),
            Command::Fly { flights, .. } => riders(flights.iter().map(|it| it.piece).collect()),
            Command::Change(id, _) | Command::Deal { piece: id, .. } => sheet(*id),
            Command::Reveal(ids) => ids.iter().copied().map(sheet).sum(),
            _ => 0,
        }
    }
}

impl Game for FreeTable {
    const ID: &'static str = "free-table";
    const IS_DUEL: bool = false;
    const HAS_RULES: bool = false;
    /// Format 3 only adds to format 1, which is read as it is. The number 2 stands for a draft in every game.
    const SAVE_FORMAT: u32 = 3;
    const RECORD_FULL: Option<Refusal> = Some(Refusal::RecordFull);

    type Scenario = Layout;
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type Decision = ();
    type Kind = Kind;

    fn new(layout: &Layout) -> Result<Self, Vec<FieldFault>> {
        let field_faults = layout.field_faults();
        if !field_faults.is_empty() {
            return Err(field_faults);
        }
        let mut pieces = Pieces::default();
        layout.pieces.iter().zip(0..).for_each(|(piece, id)| pieces.set(PieceId(id), Some(piece.clone())));
        let view = View { mat: layout.mat, pieces, decks: layout.decks.clone().into(), last_roll: [].into() };
        Ok(Self {
            view,
            recorded: layout.pieces.iter().map(Piece::bytes).chain(layout.decks.iter().map(Deck::bytes)).sum(),
        })
    }

    fn begin(&mut self, _: &mut Chance, _: &mut Events<Event>) {}

    fn seat_count(&self) -> u8 {
        1
    }

    fn due(&self) -> Seats {
        Seats::only(SEAT)
    }

    fn decision(&self, seat: Seat) -> Option<()> {
        (seat == SEAT).then_some(())
    }

    fn decides_in_secret(&self, _: Seat) -> bool {
        false
    }

    fn apply(
        &mut self,
        seat: Seat,
        command: &Command,
        chance: &mut Chance,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        Refusal::NoSuchSeat.unless(seat == SEAT)?;
        let recorded = self.recorded + command.bytes() + self.unnamed_bytes(command);
        Refusal::RecordFull.unless(recorded <= LONGEST_RECORD)?;
        let event = self.event(command, chance)?;
        self.view.check(&event)?;
        self.view.show_unchecked(&event);
        self.recorded = recorded;
        events.push(event);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn view(&self, _: Viewer) -> View {
        self.view.clone()
    }

    fn witness(event: &Event, _: Viewer) -> Option<Event> {
        Some(event.clone())
    }

    fn show(view: &mut View, event: &Event) {
        if view.check(event).is_ok() {
            view.show_unchecked(event);
        }
    }

    fn reveals(_: &Event) -> bool {
        false
    }

    fn kinds(&self, _: Seat, kinds: &mut Vec<Kind>) {
        kinds.extend(sample::kinds(&self.view));
    }

    fn is_sweeping(command: &Command) -> bool {
        matches!(command, Command::Remove(pieces) if pieces.len() > 1)
    }

    fn sample(&self, _: Seat, kind: Kind, rng: &mut PlayerRng) -> Command {
        sample::command(&self.view, kind, rng)
    }
}
