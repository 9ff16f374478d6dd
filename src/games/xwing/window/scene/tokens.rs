//! The tokens that a ship holds, as they are drawn on its card and behind its base.

use egui::{Align2, Painter, Pos2, Stroke, vec2};
use rangeband_ui::theme::{self, INK, TEXT};
use rangeband_ui::{art, paint};
use rangeband_xwing::{MarkerId, Ship, Token, View};

use crate::games::xwing::window::{colour, number, pictures};

/// Tokens of one kind, or one lock.
#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    pub art: &'static str,
    /// How many there are if several, or the number of the ship that is locked.
    figure: Option<(String, egui::Color32)>,
}

impl Pile {
    pub fn of(art: &'static str, count: usize) -> Option<Self> {
        (count > 0).then(|| Self { art, figure: (count > 1).then(|| (count.to_string(), TEXT)) })
    }

    pub fn draw(&self, painter: &Painter, centre: Pos2, size: f32) {
        art::draw(painter, self.art, centre, size);
        self.draw_figure(painter, centre, size);
    }

    pub fn draw_figure(&self, painter: &Painter, centre: Pos2, size: f32) {
        if let Some((figure, fill)) = &self.figure {
            let corner = centre + vec2(0.28, 0.3) * size;
            painter.circle(corner, 6.5, *fill, Stroke::new(1.0, INK));
            paint::text(painter, corner, Align2::CENTER_CENTER, figure, theme::bold(10.5), INK);
        }
    }
}

/// All but the mission's markers.
pub fn piles(ship: &Ship) -> impl Iterator<Item = Pile> {
    let lock = |target| Pile { art: "xwing/lock", figure: Some((number(target), colour(ship.side.other()))) };
    let tokens =
        Token::ALL.into_iter().filter_map(|token| Pile::of(pictures::of_token(token), ship.tokens[token].into()));
    tokens.chain(Pile::of("xwing/condition", ship.conditions.len())).chain(ship.locks.iter().map(lock))
}

pub fn marker_piles(view: &View, markers: impl Iterator<Item = (MarkerId, u8)>) -> impl Iterator<Item = Pile> {
    markers.filter_map(|(marker, count)| Pile::of(pictures::of_marker(view, marker), count.into()))
}
