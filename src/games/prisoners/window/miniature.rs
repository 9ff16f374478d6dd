//! A model's picture, the same on the mat and in the panels: its role on its side's sign, in a ring of life points.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};
use rangeband_prisoners::{Icon, Model, Profile, Side, TerrainKind, Trait};

use crate::overlay::theme::{DANGER, INK, hex, mix};
use crate::overlay::{art, paint};

pub const BONE: Color32 = hex(0xF3E9D2);

pub fn role_art(profile: &Profile) -> &'static str {
    match profile.icon {
        Icon::Officer => "prisoners/role-officer",
        Icon::Independent => "prisoners/role-independent",
        Icon::Melee => "prisoners/role-melee",
        Icon::Guard => "prisoners/role-guard",
        Icon::Missile => "prisoners/role-missile",
        Icon::Beast => "prisoners/role-beast",
        Icon::Brute => "prisoners/role-brute",
        Icon::Minion => "prisoners/role-minion",
    }
}

/// By its traits, so that a player's own kind gets a fitting picture too.
pub fn terrain_art(kind: &TerrainKind) -> &'static str {
    match [Trait::Impassable, Trait::Opaque, Trait::Difficult, Trait::Cover].map(|what| kind.is(what)) {
        [_, true, ..] => "prisoners/terrain-boulder",
        [true, ..] => "prisoners/terrain-pit",
        [.., true, true] => "prisoners/terrain-rubble",
        [.., true, false] => "prisoners/terrain-mire",
        _ => "prisoners/terrain-bone-field",
    }
}

#[derive(Clone, Copy)]
pub struct Miniature<'a> {
    pub profile: &'a Profile,
    pub side: Side,
    pub life: u8,
    /// It has acted, or is out of the game.
    pub spent: bool,
    /// Its Slow weapon has been fired.
    pub unloaded: bool,
}

impl<'a> Miniature<'a> {
    pub fn of(model: &'a Model) -> Self {
        let unloaded = model.profile.ranged.is_some() && !model.loaded;
        Self { profile: &model.profile, side: model.side, life: model.life, spent: false, unloaded }
    }

    pub fn spent(self, spent: bool) -> Self {
        Self { spent, ..self }
    }

    pub fn draw(self, painter: &Painter, centre: Pos2, radius: f32) {
        painter.circle_filled(centre, radius, INK);
        // More notches than this would blur into a plain ring.
        let notches = self.profile.life.clamp(1, 20);
        let full = (u32::from(self.life) * u32::from(notches)).div_ceil(self.profile.life.max(1).into());
        let (width, step) = (radius * 0.15, TAU / f32::from(notches));
        for notch in 0..notches {
            let point = |part: u8| {
                let angle = step * f32::from(notch) + 0.06 + (step - 0.12) * f32::from(part) / 6.0;
                centre + Vec2::angled(angle - TAU / 4.0) * (radius - width * 0.9)
            };
            let lit = if self.spent { mix(BONE, INK, 0.35) } else { BONE };
            let stroke = Stroke::new(width, if u32::from(notch) < full { lit } else { mix(INK, BONE, 0.14) });
            painter.add(Shape::line((0..=6).map(point).collect(), stroke));
        }
        let sign = if self.side == Side::South { "prisoners/side-cool" } else { "prisoners/side-warm" };
        let (shade, ink) = if self.spent { (Color32::from_gray(105), BONE) } else { (Color32::WHITE, INK) };
        art::draw_turned(painter, sign, centre, radius * 1.56, 0.0, shade);
        art::draw_turned(painter, role_art(self.profile), centre, radius * 1.06, 0.0, ink);
        if self.unloaded {
            let at = centre + Vec2::angled(-TAU / 8.0) * (radius + 1.0);
            painter.circle(at, 7.0, DANGER, Stroke::new(1.0, INK));
            paint::icon(painter, at, egui_phosphor::regular::ARROW_CLOCKWISE, 11.0, INK);
        }
    }
}
