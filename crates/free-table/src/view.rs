//! The table. It has no secrets, so the game keeps its state in one.

use std::sync::Arc;

use rangeband_geometry::Pose;
use serde::Serialize;

use crate::limits::{MOST_DICE, MOST_PIECES, is_fit_text};
use crate::{Die, Event, Face, MatSurface, PieceId, Pieces, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub mat: MatSurface,
    pub pieces: Pieces,
    pub last_roll: Arc<[(Die, Face)]>,
}

impl View {
    /// Whether the event keeps the table within its limits. One from a damaged save may not.
    pub fn check(&self, event: &Event) -> Result<(), Refusal> {
        match event {
            Event::Added(pieces) => {
                Refusal::NoSuchPiece.unless(!pieces.is_empty())?;
                pieces.iter().try_for_each(|(id, piece)| {
                    Refusal::TooManyPieces.unless(usize::from(id.0) < MOST_PIECES && self.pieces.get(*id).is_none())?;
                    piece.faults(self.mat).next().map_or(Ok(()), |(_, fault)| Err(fault))
                })
            }
            Event::Moved(moves) => self.check_moves(moves.iter().copied()),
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
            Event::Spread(mat) => {
                Refusal::BadMat.unless(mat.is_sound())?;
                self.pieces.iter().try_for_each(|(_, piece)| mat.check(piece.pose))
            }
            Event::Rolled(dice) => Refusal::BadDice.unless(
                dice.len() <= Die::ALL.len() * usize::from(MOST_DICE)
                    && dice.iter().all(|(die, face)| die.faces().contains(face)),
            ),
        }
    }

    fn check_ids(&self, mut ids: impl ExactSizeIterator<Item = PieceId>, shifts: bool) -> Result<(), Refusal> {
        Refusal::NoSuchPiece.unless((1..=self.pieces.count()).contains(&ids.len()))?;
        ids.try_for_each(|id| {
            let piece = self.pieces.get(id).ok_or(Refusal::NoSuchPiece)?;
            Refusal::Locked.unless(!(shifts && piece.locked))
        })
    }

    fn check_moves(&self, mut moves: impl ExactSizeIterator<Item = (PieceId, Pose)> + Clone) -> Result<(), Refusal> {
        self.check_ids(moves.clone().map(|(id, _)| id), true)?;
        moves.try_for_each(|(_, pose)| self.mat.check(pose))
    }

    /// The event has passed [`View::check`].
    pub(crate) fn show_unchecked(&mut self, event: &Event) {
        let pieces = &mut self.pieces;
        match event {
            Event::Added(added) => added.iter().for_each(|(id, piece)| pieces.set(*id, Some(piece.clone()))),
            Event::Moved(moves) => moves.iter().for_each(|&(id, to)| pieces.change(id, |piece| piece.pose = to)),
            Event::Flown { flights, .. } => {
                flights.iter().for_each(|flight| pieces.change(flight.piece, |piece| piece.pose = flight.to));
            }
            Event::Locked(ids, locked) => ids.iter().for_each(|&id| pieces.change(id, |piece| piece.locked = *locked)),
            Event::Labelled(ids, label) => {
                ids.iter().for_each(|&id| pieces.change(id, |piece| piece.label.clone_from(label)));
            }
            Event::Removed(ids) => ids.iter().for_each(|&id| pieces.set(id, None)),
            Event::Spread(mat) => self.mat = *mat,
            Event::Rolled(dice) => self.last_roll = dice.as_slice().into(),
        }
    }
}
