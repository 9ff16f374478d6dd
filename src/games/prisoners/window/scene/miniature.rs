//! Paints a model, the same on the mat and in the panels: a figure on a base whose rim shows its life.

use egui::{Align2, Color32, Painter, Stroke, Vec2, vec2};
use rangeband_prisoners::{Model, Profile, Side};
use rangeband_ui::theme::{self, INK};
use rangeband_ui::{art, paint};

use super::crowd::Disc;
use super::kit::{base_art, figure_art};
use crate::games::prisoners::window::{colour, tone};

/// The tint of a figure that has acted.
pub const DIMMED: Color32 = Color32::from_gray(150);
/// A higher number is written as a numeral, on a larger stud.
pub const MOST_PIPS: u8 = 6;
/// A stud must be this large for a numeral.
const LEGIBLE_RADIUS: f32 = 7.5;

#[derive(Clone, Copy)]
pub struct Miniature<'a> {
    pub profile: &'a Profile,
    pub side: Side,
    /// `None` for a plain rim.
    pub life: Option<u8>,
}

impl<'a> Miniature<'a> {
    pub fn of(model: &'a Model) -> Self {
        Self { profile: &model.profile, side: model.side, life: Some(model.life) }
    }

    pub fn without_life(self) -> Self {
        Self { life: None, ..self }
    }

    /// Upright, for the panels.
    pub fn draw(self, painter: &Painter, disc: Disc, tint: Color32) {
        self.draw_base(painter, disc);
        self.draw_figure(painter, disc, 0.0, tint);
    }

    pub fn draw_base(self, painter: &Painter, disc: Disc) {
        let (life, most) = self.life.map_or((0, 0), |life| (life, self.profile.life));
        let base = base_art(self.side, life, most, disc.radius.into());
        art::draw(painter, &base.source, disc.centre, base.width);
    }

    /// `turn` is clockwise, in radians. The shadow falls the same way however the figure is turned.
    pub fn draw_figure(self, painter: &Painter, disc: Disc, turn: f32, tint: Color32) {
        let figure = figure_art(self.profile, disc.radius.into());
        let draw = |by: Vec2, tint| {
            art::draw_turned(painter, &figure.source, disc.centre + by * disc.radius / 30.0, figure.width, turn, tint);
        };
        // Two faint copies give it a soft edge.
        for by in [vec2(1.8, 3.0), vec2(3.2, 5.0)] {
            draw(by, Color32::from_black_alpha(tint.a() / 3));
        }
        draw(Vec2::ZERO, tint);
    }
}

/// The side's sign, with a pip for each count of a duplicate's number.
pub fn draw_stud(painter: &Painter, Disc { centre, radius }: Disc, side: Side, number: Option<u8>) {
    paint::emblem(painter, centre, radius * 0.85, tone(side), colour(side), Stroke::new(radius * 0.15, INK));
    match number {
        Some(1) => _ = painter.circle_filled(centre, radius * 0.22, INK),
        Some(pips @ 2..=MOST_PIPS) => {
            let turn =
                egui::emath::Rot2::from_angle(if pips % 2 == 0 { std::f32::consts::PI / f32::from(pips) } else { 0.0 });
            for pip in paint::polygon_round(centre, radius * (0.28 + 0.035 * f32::from(pips)), pips) {
                painter.circle_filled(centre + turn * (pip - centre), radius * 0.18, INK);
            }
        }
        Some(number) if radius >= LEGIBLE_RADIUS => {
            paint::text(painter, centre, Align2::CENTER_CENTER, &number.to_string(), theme::bold(12.0), INK);
        }
        _ => {}
    }
}
