//! Each piece's picture, drawn once by the game that it comes from.

use std::collections::HashMap;

use bevy::prelude::Resource;
use rangeband_free_table::Piece;

use crate::games::each_game;
use crate::mat::{Art, Collage};
use crate::table::loose::Loose;

#[derive(Resource, Default)]
pub struct Looks(HashMap<String, Art>);

impl Looks {
    pub fn of(&mut self, piece: &Piece) -> Art {
        let draw = || {
            let drawn = each_game!(G => G::picture(piece)).into_iter().flatten().next();
            drawn.unwrap_or_else(|| Collage::new(1.0, 0.0)).finish(piece.shape.span())
        };
        let key = format!("{:?}", (&piece.picture, &piece.shape, piece.colour, piece.reach));
        self.0.entry(key).or_insert_with(draw).clone()
    }
}

/// Whether one entity can stand for both.
pub fn look_alike(one: &Piece, other: &Piece) -> bool {
    (&one.picture, &one.shape, one.colour, one.reach) == (&other.picture, &other.shape, other.colour, other.reach)
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::vec2;
    use rangeband_core::Game;
    use rangeband_free_table::{Cloth, FreeTable, Layout, Shape, pictures};

    use super::*;
    use crate::overlay::art;

    #[test]
    fn every_listed_picture_draws_something() {
        for picture in pictures() {
            let look = Looks::default().of(&Piece::new("", picture, Shape::square(40.0)));
            let pixmap = art::rasterise(&art::picture(&look.source).expect(picture), art::WHOLE, vec2(32.0, 32.0));
            assert!(pixmap.unwrap().pixels().iter().any(|pixel| pixel.alpha() > 0), "{picture}");
        }
    }

    #[test]
    fn the_table_takes_every_piece_in_the_tray() {
        let shelves = each_game!(G => G::tray()).into_iter().flatten().flat_map(|(_, shelves)| shelves);
        let pieces = shelves.flat_map(|shelf| shelf.pieces).collect();
        assert_eq!(FreeTable::new(&Layout { name: String::new(), mat: Cloth::default(), pieces }).err(), None);
    }
}
