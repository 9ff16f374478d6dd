//! Each piece's picture, drawn once by the game that it comes from.

use std::collections::HashMap;

use bevy::prelude::Resource;
use rangeband_free_table::Piece;
use rangeband_mat::{Art, Collage};

use crate::games::free_table::export::lenders;

#[derive(Resource, Default)]
pub struct Looks(HashMap<String, Art>);

impl Looks {
    pub fn of(&mut self, piece: &Piece) -> Art {
        let draw = || {
            let drawn = lenders().filter_map(|game| (game.picture)(piece)).next();
            drawn.unwrap_or_else(|| Collage::new(1.0, 0.0)).finish(piece.shape.span())
        };
        let key = format!("{:?}", (&piece.picture, &piece.shape, piece.colour, piece.reach));
        self.0.entry(key).or_insert_with(draw).clone()
    }
}

#[cfg(test)]
mod tests {
    use egui::vec2;
    use rangeband_core::Game;
    use rangeband_free_table::{FreeTable, Layout, MatSurface, Shape, pictures};
    use rangeband_ui::art;

    use super::*;
    use crate::games::free_table::export::add_lender;

    fn lend_all() {
        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| {
            add_lender::<rangeband_xwing::XWing>();
            add_lender::<rangeband_space_alert::SpaceAlert>();
            add_lender::<rangeband_prisoners::Prisoners>();
        });
    }

    #[test]
    fn every_listed_picture_draws_something() {
        lend_all();
        for picture in pictures() {
            let look = Looks::default().of(&Piece::new("", picture, Shape::square(40.0)));
            let pixmap = art::rasterise(&art::picture(&look.source).expect(picture), art::WHOLE, vec2(32.0, 32.0));
            assert!(pixmap.unwrap().pixels().iter().any(|pixel| pixel.alpha() > 0), "{picture}");
        }
    }

    #[test]
    fn the_table_takes_every_piece_in_the_tray() {
        lend_all();
        let sections = lenders().filter_map(|game| (game.tray)()).flat_map(|(_, sections)| sections);
        let pieces = sections.flat_map(|section| section.pieces).collect();
        assert_eq!(FreeTable::new(&Layout { name: String::new(), mat: MatSurface::default(), pieces }).err(), None);
    }
}
