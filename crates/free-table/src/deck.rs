//! A deck whose cards are dealt to pieces. It has no order: each card is picked as it is dealt.

use std::sync::Arc;

use rangeband_core::Chance;
use serde::{Deserialize, Serialize};

use crate::limits::{LARGEST_DECK, is_fit_text, text_bytes};
use crate::piece::is_default;
use crate::{Card, Colour, PieceId, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deck {
    pub name: String,
    /// Pieces of this colour are dealt from it before any other deck.
    #[serde(default, skip_serializing_if = "is_default")]
    pub colour: Colour,
    /// The counter that loses one for each card that a piece is dealt, and gains one for each that it discards.
    #[serde(default, skip_serializing_if = "is_default")]
    pub counter: String,
    /// How many copies there are of each card, wherever they are.
    pub cards: Arc<[(u8, Card)]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dealt: Vec<Dealt>,
    /// Places in `cards`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub discards: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dealt {
    /// A place in [`Deck::cards`].
    pub card: u8,
    pub piece: PieceId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub face_up: bool,
}

/// A card is named by its place in [`Deck::dealt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeckChange {
    TurnOver(u8),
    Discard(u8),
    /// Puts the discards back.
    Reshuffle,
    /// Takes the deck off the table, with the cards that it has dealt.
    PutAway,
}

impl Deck {
    /// Every card that is yet to be dealt, as a place in `cards`.
    pub fn left(&self) -> impl Iterator<Item = u8> {
        let copies_left = |(&(copies, _), card): (&(u8, Card), u8)| {
            std::iter::repeat_n(card, usize::from(copies).saturating_sub(self.out(card)))
        };
        self.cards.iter().zip(0..=u8::MAX).flat_map(copies_left)
    }

    pub fn card(&self, place: u8) -> Option<&Card> {
        self.cards.get(usize::from(place)).map(|(_, card)| card)
    }

    fn places_out(&self) -> impl Iterator<Item = u8> {
        self.dealt.iter().map(|dealt| dealt.card).chain(self.discards.iter().copied())
    }

    fn out(&self, card: u8) -> usize {
        self.places_out().filter(|&other| other == card).count()
    }

    pub(crate) fn pick(&self, chance: &mut Chance) -> Result<u8, Refusal> {
        let left = Vec::from_iter(self.left());
        Refusal::DeckEmpty.unless(!left.is_empty())?;
        Ok(left[chance.below(left.len() as u32) as usize])
    }

    pub(crate) fn check(&self, has_piece: impl Fn(PieceId) -> bool) -> Result<(), Refusal> {
        let size: usize = self.cards.iter().map(|&(copies, _)| usize::from(copies)).sum();
        Refusal::BadText.unless(is_fit_text(&self.name) && is_fit_text(&self.counter))?;
        Refusal::BadDeck
            .unless((1..=LARGEST_DECK).contains(&size) && self.cards.iter().all(|&(copies, _)| copies > 0))?;
        Refusal::BadCards.unless(self.cards.iter().all(|(_, card)| card.is_sound()))?;
        let has_copies =
            |card| self.cards.get(usize::from(card)).is_some_and(|&(copies, _)| self.out(card) <= copies.into());
        Refusal::NoSuchCard.unless(self.places_out().count() <= size && self.places_out().all(has_copies))?;
        Refusal::NoSuchPiece.unless(self.dealt.iter().all(|dealt| has_piece(dealt.piece)))
    }

    /// The most bytes that it takes in a save.
    pub(crate) fn bytes(&self) -> usize {
        let cards: usize = self.cards.iter().map(|(_, card)| card.bytes()).sum();
        120 + text_bytes(&self.name) + text_bytes(&self.counter) + cards + 40 * self.places_out().count()
    }
}
