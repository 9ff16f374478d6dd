//! The table, in which the game keeps its state. Its one seat owns every dial and card, so it has those that lie face
//! down too, and whoever shows it must leave them out.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;

use crate::limits::HIGHEST_COUNT;
use crate::{Colour, Dealt, Deck, DeckChange, Die, Event, Face, MatSurface, Piece, PieceId, Pieces, Sheet};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub mat: MatSurface,
    pub pieces: Pieces,
    pub decks: Arc<Vec<Deck>>,
    /// In the order of [`Die::ALL`].
    pub last_roll: Arc<[(Die, Face)]>,
}

impl View {
    /// The deck that a piece of this colour is dealt from: its own, or else the first.
    pub fn deck_for(&self, colour: Colour) -> Option<u8> {
        let own = self.decks.iter().position(|deck| deck.colour == colour);
        own.or((!self.decks.is_empty()).then_some(0)).map(|place| place as u8)
    }

    /// The cards that a piece has been dealt, each with its deck and its place among that deck's dealt cards.
    pub fn dealt_to(&self, piece: PieceId) -> impl Iterator<Item = (u8, u8, Dealt)> {
        let decks = self.decks.iter().zip(0..);
        let all =
            decks.flat_map(|(it, deck)| it.dealt.iter().zip(0..).map(move |(&dealt, place)| (deck, place, dealt)));
        all.filter(move |(.., dealt)| dealt.piece == piece)
    }

    /// The event has passed [`View::check`].
    pub(crate) fn show_unchecked(&mut self, event: &Event) {
        match event {
            Event::Added(pieces) => self.add(pieces),
            Event::Brought { pieces, deck, .. } => {
                self.add(pieces);
                Arc::make_mut(&mut self.decks).extend(deck.clone());
            }
            Event::Moved(moves) => self.shift(moves.iter().copied()),
            Event::Put(moves) => {
                self.shift(moves.iter().map(|&(id, to, _)| (id, to)));
                moves.iter().for_each(|&(id, _, figure)| self.pieces.change(id, |piece| piece.rides = figure));
            }
            Event::Flown { template, flights } => {
                self.shift(flights.iter().map(|flight| (flight.piece, flight.to)));
                for id in flights.iter().map(|flight| flight.piece) {
                    if self.pieces.get(id).and_then(|it| it.sheet.revealed()).is_some_and(|it| it.name == *template) {
                        self.change_sheet(id, |sheet| sheet.dial = None);
                    }
                }
            }
            Event::Locked(ids, locked) => {
                ids.iter().for_each(|&id| self.pieces.change(id, |piece| piece.locked = *locked));
            }
            Event::Labelled(ids, label) => {
                ids.iter().for_each(|&id| self.pieces.change(id, |piece| piece.label.clone_from(label)));
            }
            Event::Removed(ids) => self.remove(&ids.iter().copied().collect()),
            Event::Changed(id, change) => self.change_sheet(*id, |sheet| {
                if let Ok(changed) = sheet.changed(change) {
                    *sheet = changed;
                }
            }),
            Event::Revealed(ids) => {
                for &id in ids {
                    self.change_sheet(id, |sheet| sheet.dial.iter_mut().for_each(|dial| dial.face_up = true));
                }
            }
            &Event::Dealt(deck, dealt) => {
                Arc::make_mut(&mut self.decks)[usize::from(deck)].dealt.push(dealt);
                self.count_card(deck.into(), dealt.piece, -1);
            }
            &Event::Deck(deck, change) => self.change_deck(deck.into(), change),
            Event::Spread(mat) => self.mat = *mat,
            Event::Rolled(dice) => self.last_roll = dice.as_slice().into(),
            Event::RolledMore(more) => {
                let mut dice = [&self.last_roll[..], more].concat();
                dice.sort_by_key(|&(die, _)| die as u8);
                self.last_roll = dice.into();
            }
            Event::Rerolled(faces) | Event::TurnedDice(faces) => {
                let dice = Arc::make_mut(&mut self.last_roll);
                faces.iter().for_each(|&(place, face)| dice[usize::from(place)].1 = face);
            }
        }
    }

    /// The table as an event that it takes would leave it.
    pub fn after(&self, event: &Event) -> Self {
        let mut view = self.clone();
        if self.check(event).is_ok() {
            view.show_unchecked(event);
        }
        view
    }

    fn add(&mut self, pieces: &[(PieceId, Piece)]) {
        pieces.iter().for_each(|(id, piece)| self.pieces.set(*id, Some(piece.clone())));
    }

    fn remove(&mut self, ids: &BTreeSet<PieceId>) {
        let riders = self.pieces.iter().filter(|(_, piece)| piece.rides.is_some_and(|figure| ids.contains(&figure)));
        let (staying, going): (Vec<_>, Vec<_>) = riders.map(|(id, piece)| (id, piece.locked)).partition(|it| it.1);
        staying.into_iter().for_each(|(id, _)| self.pieces.change(id, |piece| piece.rides = None));
        let gone = BTreeSet::from_iter(going.into_iter().map(|(id, _)| id).chain(ids.iter().copied()));
        gone.iter().for_each(|&id| self.pieces.set(id, None));
        if self.decks.iter().flat_map(|deck| &deck.dealt).any(|dealt| gone.contains(&dealt.piece)) {
            for Deck { dealt, discards, .. } in Arc::make_mut(&mut self.decks) {
                discards.extend(dealt.extract_if(.., |dealt| gone.contains(&dealt.piece)).map(|dealt| dealt.card));
            }
        }
    }

    fn change_sheet(&mut self, id: PieceId, change: impl FnOnce(&mut Sheet)) {
        self.pieces.change(id, |piece| change(Arc::make_mut(&mut piece.sheet)));
    }

    fn change_deck(&mut self, place: usize, change: DeckChange) {
        let decks = Arc::make_mut(&mut self.decks);
        match change {
            DeckChange::TurnOver(card) => decks[place].dealt[usize::from(card)].face_up ^= true,
            DeckChange::Discard(card) => {
                let Dealt { card, piece, .. } = decks[place].dealt.remove(card.into());
                decks[place].discards.push(card);
                self.count_card(place, piece, 1);
            }
            DeckChange::Reshuffle => decks[place].discards.clear(),
            DeckChange::PutAway => drop(decks.remove(place)),
        }
    }

    /// A discard never takes a counter past its full value.
    fn count_card(&mut self, deck: usize, piece: PieceId, by: i8) {
        let name = self.decks[deck].counter.clone();
        self.change_sheet(piece, |sheet| {
            for counter in sheet.counters.iter_mut().filter(|counter| counter.name == name) {
                let most = if counter.full > 0 { counter.full.max(counter.value) } else { HIGHEST_COUNT };
                counter.value = counter.value.saturating_add_signed(by).min(most);
            }
        });
    }
}
