//! Each piece's picture and each card's words, made once by the game that they come from.

use std::collections::HashMap;

use bevy::prelude::Resource;

use rangeband_free_table::{Card, Piece};
use rangeband_mat::{Art, Collage};
use rangeband_text::{name_of, plain};

use crate::games::free_table::export::{CardFace, lenders};

#[derive(Resource, Default)]
pub struct Looks {
    /// Under each picture's name, a piece of every look that has been drawn from it.
    pictures: HashMap<String, Vec<(Piece, Art)>>,
    portraits: HashMap<String, Option<Art>>,
    cards: HashMap<String, Option<CardFace>>,
}

impl Looks {
    pub fn of(&mut self, piece: &Piece) -> Art {
        let mut known = self.pictures.get(&piece.picture).into_iter().flatten();
        if let Some((_, art)) = known.find(|(other, _)| look_alike(piece, other)) {
            return art.clone();
        }
        let drawn = lenders().find_map(|game| (game.picture)(piece));
        let art = drawn.unwrap_or_else(|| Collage::new(1.0, 0.0)).finish(piece.shape.span());
        self.pictures.entry(piece.picture.clone()).or_default().push((piece.clone(), art.clone()));
        art
    }

    /// Its picture for a panel, in which the piece itself is about this wide, whatever room lies round it.
    pub fn sized(&mut self, piece: &Piece, width: f32) -> Art {
        let art = self.of(piece);
        Art { width: width * (0.85 * art.width / piece.shape.span() as f32).clamp(1.0, 1.3), ..art }
    }

    /// Its miniature alone, if its game has that.
    pub fn portrait(&mut self, piece: &Piece, width: f32) -> Art {
        let draw = || lenders().find_map(|game| (game.portrait)(piece)).map(|collage| collage.finish(1.0));
        let alone = self.portraits.entry(piece.picture.clone()).or_insert_with(draw).clone();
        alone.map_or_else(|| self.sized(piece, width), |art| Art { width, ..art })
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
                sign: shipped.and_then(|face| face.sign),
            },
        }
    }
}

fn look_alike(one: &Piece, other: &Piece) -> bool {
    (&one.shape, one.colour, one.reach, &one.stands_for, &one.sheet.counters)
        == (&other.shape, other.colour, other.reach, &other.stands_for, &other.sheet.counters)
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
