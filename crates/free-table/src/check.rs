//! Whether an event keeps the table within its limits.

use rangeband_geometry::Pose;

use crate::limits::{MOST_DECKS, MOST_DICE, MOST_PIECES, is_fit_text};
use crate::{Deck, DeckChange, Die, Event, Face, Piece, PieceId, Refusal, View};

impl View {
    /// An event from a damaged save may not pass.
    pub fn check(&self, event: &Event) -> Result<(), Refusal> {
        match event {
            Event::Added(pieces) => {
                Refusal::NoSuchPiece.unless(!pieces.is_empty())?;
                self.check_arrivals(pieces)
            }
            Event::Brought { name, pieces, deck } => {
                Refusal::BadText.unless(is_fit_text(name))?;
                Refusal::NoSuchPiece.unless(!pieces.is_empty() || deck.is_some())?;
                Refusal::BadDeck.unless(deck.is_none() || self.decks.len() < MOST_DECKS)?;
                deck.iter().try_for_each(|deck| deck.check(|id| self.pieces.get(id).is_some()))?;
                self.check_arrivals(pieces)
            }
            Event::Moved(moves) => self.check_moves(moves.iter().copied()),
            Event::Put(moves) => {
                self.check_moves(moves.iter().map(|&(id, to, _)| (id, to)))?;
                moves.iter().filter_map(|&(id, _, figure)| Some((id, figure?))).try_for_each(|(id, figure)| {
                    Refusal::CannotRide.unless(self.piece(id)?.can_ride_with(self.piece(figure).ok()))
                })
            }
            Event::Flown { template, flights } => {
                Refusal::BadText.unless(is_fit_text(template))?;
                self.check_moves(flights.iter().map(|flight| (flight.piece, flight.to)))?;
                Refusal::BadTemplate.unless(flights.iter().all(|flight| flight.has_sound_template()))
            }
            Event::Locked(ids, _) => self.check_ids(ids.iter().copied(), false),
            Event::Labelled(ids, label) => {
                Refusal::BadText.unless(is_fit_text(label))?;
                self.check_ids(ids.iter().copied(), false)
            }
            Event::Removed(ids) => self.check_ids(ids.iter().copied(), true),
            Event::Changed(id, change) => self.piece(*id)?.sheet.changed(change).map(drop),
            Event::Revealed(ids) => {
                self.check_ids(ids.iter().copied(), false)?;
                ids.iter().try_for_each(|&id| Refusal::NoDial.unless(self.piece(id)?.sheet.dial.is_some()))
            }
            &Event::Dealt(deck, dealt) => {
                self.piece(dealt.piece)?;
                Refusal::NoSuchCard.unless(self.deck(deck)?.left().any(|card| card == dealt.card))
            }
            &Event::Deck(deck, DeckChange::TurnOver(card) | DeckChange::Discard(card)) => {
                Refusal::NoSuchCard.unless(usize::from(card) < self.deck(deck)?.dealt.len())
            }
            &Event::Deck(deck, _) => self.deck(deck).map(drop),
            Event::Spread(mat) => {
                Refusal::BadMat.unless(mat.is_sound())?;
                self.pieces.iter().try_for_each(|(_, piece)| mat.check(piece.pose))
            }
            Event::Rolled(dice) => check_dice(dice),
            Event::RolledMore(more) => check_dice(&[&self.last_roll[..], more].concat()),
            Event::Rerolled(faces) | Event::TurnedDice(faces) => {
                let dice = self.dice_at(faces.iter().map(|&(place, _)| place))?;
                Refusal::NoSuchDie.unless(dice.iter().zip(faces).all(|(die, (_, face))| die.faces().contains(face)))
            }
        }
    }

    pub(crate) fn piece(&self, id: PieceId) -> Result<&Piece, Refusal> {
        self.pieces.get(id).map(|piece| &**piece).ok_or(Refusal::NoSuchPiece)
    }

    pub(crate) fn deck(&self, place: u8) -> Result<&Deck, Refusal> {
        self.decks.get(usize::from(place)).ok_or(Refusal::NoSuchCard)
    }

    /// The dice at these places in the last roll.
    pub(crate) fn dice_at(&self, places: impl ExactSizeIterator<Item = u8>) -> Result<Vec<Die>, Refusal> {
        Refusal::NoSuchDie.unless((1..=self.last_roll.len()).contains(&places.len()))?;
        places.map(|place| self.last_roll.get(usize::from(place)).map(|it| it.0).ok_or(Refusal::NoSuchDie)).collect()
    }

    fn check_arrivals(&self, pieces: &[(PieceId, Piece)]) -> Result<(), Refusal> {
        Refusal::TooManyPieces.unless(pieces.len() <= MOST_PIECES)?;
        let arriving = |wanted| pieces.iter().rfind(|(id, _)| *id == wanted).map(|(_, piece)| piece);
        pieces.iter().try_for_each(|(id, piece)| {
            Refusal::TooManyPieces.unless(usize::from(id.0) < MOST_PIECES && self.pieces.get(*id).is_none())?;
            let figure = piece.rides.and_then(|figure| self.piece(figure).ok().or_else(|| arriving(figure)));
            let mut faults = piece.faults(self.mat, figure).chain(piece.sheet.faults());
            faults.next().map_or(Ok(()), |(_, fault)| Err(fault))
        })
    }

    fn check_ids(&self, mut ids: impl ExactSizeIterator<Item = PieceId>, shifts: bool) -> Result<(), Refusal> {
        Refusal::NoSuchPiece.unless((1..=self.pieces.count()).contains(&ids.len()))?;
        ids.try_for_each(|id| Refusal::Locked.unless(!(self.piece(id)?.locked && shifts)))
    }

    fn check_moves(&self, mut moves: impl ExactSizeIterator<Item = (PieceId, Pose)> + Clone) -> Result<(), Refusal> {
        self.check_ids(moves.clone().map(|(id, _)| id), true)?;
        moves.try_for_each(|(_, pose)| self.mat.check(pose))
    }
}

fn check_dice(dice: &[(Die, Face)]) -> Result<(), Refusal> {
    let is_few = |kind| dice.iter().filter(|&&(die, _)| die == kind).count() <= MOST_DICE.into();
    Refusal::BadDice
        .unless(Die::ALL.into_iter().all(is_few) && dice.iter().all(|(die, face)| die.faces().contains(face)))
}
