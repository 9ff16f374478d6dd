//! The list of pieces on the table, which is cheap to copy.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Piece;
use crate::limits::MOST_PIECES;

const DRAWER: usize = 32;

/// A piece's place in the list. It is given out again once the piece is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PieceId(pub u16);

/// The pieces on the table. The record keeps a copy after each step, so copies share all that a step leaves alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Pieces {
    drawers: Vec<Arc<[Option<Arc<Piece>>; DRAWER]>>,
    count: usize,
}

impl Pieces {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn get(&self, id: PieceId) -> Option<&Arc<Piece>> {
        self.drawers.get(usize::from(id.0) / DRAWER)?[usize::from(id.0) % DRAWER].as_ref()
    }

    /// In the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = (PieceId, &Arc<Piece>)> {
        let places = self.drawers.iter().flat_map(|drawer| drawer.iter()).zip(0..);
        places.filter_map(|(piece, id)| Some((PieceId(id), piece.as_ref()?)))
    }

    /// Whether it is a copy of the other that has not changed since. It is far quicker than `==`.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.drawers.len() == other.drawers.len()
            && self.drawers.iter().zip(&other.drawers).all(|(a, b)| Arc::ptr_eq(a, b))
    }

    /// The ids that the next pieces will get.
    pub fn free_ids(&self) -> impl Iterator<Item = PieceId> {
        (0..MOST_PIECES as u16).map(PieceId).filter(|&id| self.get(id).is_none())
    }

    pub(crate) fn set(&mut self, id: PieceId, piece: Option<Piece>) {
        let (drawer, place) = (usize::from(id.0) / DRAWER, usize::from(id.0) % DRAWER);
        self.drawers.resize_with(self.drawers.len().max(drawer + 1), Arc::default);
        self.count += usize::from(piece.is_some());
        let old = std::mem::replace(&mut Arc::make_mut(&mut self.drawers[drawer])[place], piece.map(Arc::new));
        self.count -= usize::from(old.is_some());
    }

    pub(crate) fn change(&mut self, id: PieceId, change: impl FnOnce(&mut Piece)) {
        if let Some(mut piece) = self.get(id).map(|piece| Piece::clone(piece)) {
            change(&mut piece);
            self.set(id, Some(piece));
        }
    }
}
