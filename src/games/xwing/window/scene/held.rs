//! The tokens that a ship holds, and how they share the places in its tabs.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};
use rangeband_ui::theme::{self, INK, TEXT};
use rangeband_ui::{art, paint};
use rangeband_xwing::{MarkerId, Ship, ShipId, Token, View};

use crate::games::xwing::window::{number, pictures};

/// A token's picture is this much wider than its face.
const MARGIN: f32 = 26.0 / 22.0;

/// Tokens of one kind, or one end of a lock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pile {
    art: &'static str,
    count: usize,
    /// The ship at the lock's other end, and the ink for its number.
    other_end: Option<(ShipId, Color32)>,
    /// How many tokens of other kinds lie under it, for want of room.
    hidden: usize,
}

/// What lasts or harms comes first, since the last are the ones that a crowd may hide.
pub fn piles(view: &View, ship: &Ship, markers: &[(MarkerId, u8)]) -> Vec<Pile> {
    let pile = |art, count| Pile { art, count, other_end: None, hidden: 0 };
    let token = |token| pile(pictures::of_token(token), ship.tokens[token].into());
    let lock = |art, other, ink| Pile { other_end: Some((other, ink)), ..pile(art, 1) };
    let holders = view.ships.iter().flat_map(|other| std::iter::repeat_n(other, other.locks_on(ship.id).into()));
    let all = (markers.iter().map(|&(marker, count)| pile(pictures::of_marker(view, marker), count.into())))
        .chain([pile("xwing/crit", ship.faceup.len()), pile("xwing/condition", ship.conditions.len())])
        .chain(Token::ALL.into_iter().rev().filter(|&kind| ship.tokens[kind] > 0).map(token))
        .chain(ship.each_lock().map(|target| lock("xwing/lock", target, INK)))
        .chain(holders.map(|holder| lock("xwing/locked", holder.id, Color32::WHITE)));
    all.filter(|pile| pile.count > 0).collect()
}

/// A pair lies side by side if there is room. What has no place lies under the last that has.
pub fn spread(piles: &[Pile], places: usize) -> Vec<Pile> {
    let apart = |&pile: &Pile| if pile.count == 2 { vec![Pile { count: 1, ..pile }; 2] } else { vec![pile] };
    let loose = Vec::from_iter(piles.iter().flat_map(apart));
    if loose.len() <= places {
        return loose;
    }
    let (shown, rest) = piles.split_at(places.min(piles.len()));
    let mut shown = shown.to_vec();
    if let Some(last) = shown.last_mut().filter(|_| !rest.is_empty()) {
        last.hidden = rest.iter().map(|pile| pile.count).sum::<usize>() + std::mem::replace(&mut last.count, 1) - 1;
    }
    shown
}

impl Pile {
    /// With no figure, for a size at which none could be read.
    pub fn paint_face(&self, painter: &Painter, centre: Pos2, face: f32) {
        art::draw(painter, self.art, centre, face * MARGIN);
    }

    pub fn paint(&self, painter: &Painter, centre: Pos2, face: f32) {
        self.paint_face(painter, centre, face);
        let font = theme::bold((face * 0.56).round().max(12.0));
        let figure = match (self.hidden, self.count, self.other_end) {
            (1.., ..) => format!("+{}", self.hidden),
            (_, 2.., _) => self.count.to_string(),
            (.., Some((other, ink))) => {
                paint::text(painter, centre, Align2::CENTER_CENTER, &number(other), font, ink);
                return;
            }
            _ => return,
        };
        let figure = paint::line(painter, &figure, font.clone(), INK, f32::INFINITY);
        let size = vec2((figure.size().x + 2.0).max(font.size), font.size);
        let plate = Rect::from_center_size(centre + (vec2(face, face) - size).max(vec2(0.0, 0.0)) * 0.55, size);
        painter.rect(plate, 6, TEXT, Stroke::new(1.0, INK), StrokeKind::Outside);
        paint::put(painter, plate.center(), Align2::CENTER_CENTER, figure);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::xwing::window::scene::positions;

    #[test]
    fn a_lock_is_marked_at_both_ends_and_tokens_without_a_place_are_counted() {
        let mut view = positions::facing_off();
        view.ships[0].locks = [ShipId(1)].into_iter().collect();
        (view.ships[0].tokens[Token::Focus], view.ships[0].tokens[Token::Stress]) = (2, 1);
        let shown = |ship: usize, places| {
            let piles = spread(&piles(&view, &view.ships[ship], &[]), places).into_iter();
            Vec::from_iter(piles.map(|it| (&it.art[6..], it.count, it.other_end.map(|end| end.0.0), it.hidden)))
        };
        let (stress, focus, lock) = (("stress", 1, None, 0), ("focus", 1, None, 0), ("lock", 1, Some(1), 0));
        assert_eq!(shown(1, 3), [("locked", 1, Some(0), 0)]);
        assert_eq!(shown(0, 4), [stress, focus, focus, lock]);
        assert_eq!(shown(0, 3), [stress, ("focus", 2, None, 0), lock]);
        assert_eq!(shown(0, 2), [stress, ("focus", 1, None, 2)]);
        assert_eq!(shown(0, 1), [("stress", 1, None, 3)]);
    }
}
