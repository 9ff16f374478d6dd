//! Each piece's picture and each card's words, made once by the game that they come from.

use std::collections::HashMap;

use bevy::prelude::Resource;
use egui_phosphor::regular as icon;
use rangeband_free_table::{Card, Piece};
use rangeband_mat::{Art, Collage};
use rangeband_text::{name_of, plain};

use crate::games::free_table::export::{CardFace, lenders};

#[derive(Resource, Default)]
pub struct Looks {
    pictures: HashMap<String, Art>,
    cards: HashMap<String, Option<CardFace>>,
}

impl Looks {
    pub fn of(&mut self, piece: &Piece) -> Art {
        let draw = || {
            let drawn = lenders().filter_map(|game| (game.picture)(piece)).next();
            drawn.unwrap_or_else(|| Collage::new(1.0, 0.0)).finish(piece.shape.span())
        };
        let key = format!(
            "{:?}",
            (&piece.picture, &piece.shape, piece.colour, piece.reach, &piece.stands_for, &piece.sheet.counters)
        );
        self.pictures.entry(key).or_insert_with(draw).clone()
    }

    /// A card that has a text of its own keeps it, even if its game knows its id.
    pub fn card(&mut self, card: &Card) -> CardFace {
        let word = || lenders().find_map(|game| (game.card_face)(&card.id));
        let shipped = self.cards.entry(card.id.clone()).or_insert_with(word).as_ref();
        match shipped {
            Some(face) if card.text.is_empty() => CardFace { text: plain(&face.text), ..face.clone() },
            _ => CardFace {
                name: name_of(&card.name),
                text: plain(&card.text),
                icon: shipped.map_or(icon::CARDS, |face| face.icon),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::vec2;
    use rangeband_core::Game;
    use rangeband_free_table::{FreeTable, Layout, Shape, pictures};
    use rangeband_ui::art;

    use super::*;
    use crate::games::free_table::window::panels::tests::lend_all;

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
        let sections = lenders().filter_map(|game| (game.tray)()).flat_map(|game| game.sections);
        let pieces = sections.flat_map(|section| section.pieces).collect();
        assert_eq!(FreeTable::new(&Layout { pieces, ..Layout::default() }).err(), None);
    }
}
